// The answers as a page with plots, and as tables for the manual.
import { table } from '../lib/markdown.js';

/**
 * @typedef {import('./findings.js').Answer} Answer
 * @typedef {import('./findings.js').Finding} Finding
 */

/** Longer lists show only their range and their misses in the manual. */
const ANSWERS_IN_FULL = 4;

const STYLE = `body{font:15px/1.4 system-ui;margin:2rem auto;max-width:62rem;color:#231a2e}
table{border-collapse:collapse;width:100%}td,th{padding:2px 8px;text-align:left}
tr:nth-child(even){background:#f4f2f8}svg{display:block}.miss{color:#b3202c;font-weight:600}`;

/** @param {Finding} finding */
function figureOf({ rate, figure }) {
  if (!rate) return `${figure}`;
  return `${rate.value.toFixed(1)}% (${rate.low.toFixed(1)}–${rate.high.toFixed(1)})`;
}

/** @param {Finding} finding */
const verdictOf = ({ met }) => (met === false ? 'missed' : '');

/** @param {Finding} finding */
function plot({ rate, met }) {
  if (!rate) return '';
  const colour = met === false ? '#d8434e' : '#4a8450';
  return `<svg width="300" height="16" role="img" aria-label="${rate.value.toFixed(0)}%">
<rect width="100%" height="16" fill="#e3e0ec"/><rect width="${rate.value}%" height="16" fill="${colour}"/>
<line x1="${rate.low}%" x2="${rate.high}%" y1="8" y2="8" stroke="#231a2e" stroke-width="3"/></svg>`;
}

/** @param {Finding} finding */
function row(finding) {
  const { label, rate, target = '' } = finding;
  const cells = [label, plot(finding), figureOf(finding), rate?.count ?? '', target];
  return `<tr><td>${cells.join('<td>')}<td class="miss">${verdictOf(finding)}`;
}

/** @param {Answer[]} answers */
export function page(answers) {
  const head = '<tr><th><th>0 to 100%<th>Found (95% interval)<th>Of<th>Target<th>';
  const sections = answers.map(
    ({ title, findings }) =>
      `<h2>${title}</h2><table>${head}${findings.map(row).join('\n')}</table>`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Molehold balance</title>
<style>${STYLE}</style><h1>Molehold balance</h1>
<p>Results of bots, not of people. The dark bars are 95% intervals.</p>${sections.join('\n')}`;
}

/** @param {Answer} answer */
function summaryRow({ title, findings }) {
  const values = findings.flatMap(({ rate }) => (rate ? [Math.round(rate.value)] : []));
  const missed = findings.filter(({ met }) => met === false);
  return [
    title,
    values.length > 0 ? `${Math.min(...values)}–${Math.max(...values)}%` : '',
    `${findings.length - missed.length} of ${findings.length}`,
    missed.map((each) => `${each.label} ${figureOf(each)}, target ${each.target}`).join('; '),
  ];
}

/** @param {Answer[]} answers */
export function tables(answers) {
  const inFull = answers.slice(0, ANSWERS_IN_FULL).flatMap(({ title, findings }) => [
    `### ${title}`,
    table(
      ['', 'Found (95% interval)', 'Of', 'Target', ''],
      findings.map((f) => [
        f.label,
        figureOf(f),
        f.rate?.count ?? '',
        f.target ?? '',
        verdictOf(f),
      ]),
    ),
  ]);
  if (answers.length <= ANSWERS_IN_FULL) return inFull.join('\n\n');
  const rest = table(
    ['', 'Range', 'On target', 'Missed'],
    answers.slice(ANSWERS_IN_FULL).map(summaryRow),
  );
  return [...inFull, '### The rest', rest].join('\n\n');
}
