// The results as a page with plots, and as tables for the manual.
import { table } from '../lib/markdown.js';

/**
 * @typedef {import('./findings.js').Check} Check
 * @typedef {import('./findings.js').Finding} Finding
 * @typedef {{title: string, fault: string, failure?: Finding}} Trial a check under a planted fault
 * @typedef {{checks: Check[], trials: Trial[]}} Results
 */

/** In the manual, a longer check shows only its range and what is not met. */
const MOST_ROWS = 12;
const COLOURS = { met: '#3d7a45', missed: '#b3202c', undecided: '#9a6400' };
const HEADINGS = ['', 'Found (95% interval)', 'Runs', 'Target', 'Verdict'];

const STYLE = `body{font:15px/1.4 system-ui;margin:2rem auto;max-width:66rem;color:#231a2e}
table{border-collapse:collapse;width:100%}td,th{padding:2px 8px;text-align:left}
tr:nth-child(even){background:#f4f2f8}svg{display:block}`;

/** @param {number} number */
const rounded = (number) =>
  `${Number(number.toFixed(Math.abs(number) < 3 ? 2 : 1))}`.replace('-', '−');

/** @param {Finding} finding */
const figureOf = ({ found, unit }) =>
  `${rounded(found.value)}${unit} (${rounded(found.low)} to ${rounded(found.high)})`;

/** @param {Finding} finding */
function targetOf({ target = {} }) {
  const { least, most, above } = target;
  if (above !== undefined) return `above ${above}`;
  if (least === undefined) return most === undefined ? '' : `at most ${rounded(most)}`;
  return most === undefined
    ? `at least ${rounded(least)}`
    : `${rounded(least)} to ${rounded(most)}`;
}

/** @param {Finding} finding */
const cellsOf = (finding) => [
  finding.label,
  figureOf(finding),
  finding.found.runs,
  targetOf(finding),
  finding.verdict ?? '',
];

/** @param {Trial} trial */
const trialCells = ({ title, fault, failure }) => [
  title,
  fault,
  failure ? `${failure.label}: ${figureOf(failure)}, missed` : 'NOT CAUGHT',
];
const TRIAL_HEADINGS = ['Check', 'Planted fault', 'What the check then finds'];

/**
 * Each finding's interval against the band of its target, on an axis that the check shares.
 * @param {Finding[]} findings
 */
function plotterFor(findings) {
  const marks = findings.flatMap(({ found, target = {} }) => [
    found.low,
    found.high,
    ...Object.values(target),
  ]);
  const [from, to] = [Math.min(0, ...marks), 1.05 * Math.max(1, ...marks)];
  const x = (/** @type {number} */ value) => (300 * (value - from)) / (to - from);
  return (/** @type {Finding} */ finding) => {
    const { found, target, verdict } = finding;
    const [left, right] = [
      x(target?.least ?? target?.above ?? from),
      x(target ? (target.most ?? to) : from),
    ];
    const colour = verdict ? COLOURS[verdict] : '#231a2e';
    return `<svg width="300" height="16" role="img" aria-label="${figureOf(finding)}">
<rect width="300" height="16" fill="#e3e0ec"/><rect x="${left}" width="${right - left}" height="16" fill="#bfe3c2"/>
<line x1="${x(found.low)}" x2="${x(found.high)}" y1="8" y2="8" stroke="${colour}" stroke-width="3"/>
<circle cx="${x(found.value)}" cy="8" r="4" fill="${colour}"/></svg>`;
  };
}

/**
 * @param {string[]} headings
 * @param {(string | number)[][]} rows
 */
const htmlTable = (headings, rows) =>
  `<table><tr><th>${headings.join('<th>')}${rows.map((row) => `\n<tr><td>${row.join('<td>')}`).join('')}</table>`;

/** @param {Results} results */
export function page({ checks, trials }) {
  const sections = checks.map(({ title, findings }) => {
    const plot = plotterFor(findings);
    const rows = findings.map((finding) => [...cellsOf(finding), plot(finding)]);
    return `<h2>${title}</h2>${htmlTable([...HEADINGS, ''], rows)}`;
  });
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Molehold balance</title>
<style>${STYLE}</style><h1>Molehold balance</h1>
<p>These are the results of bots, not of people. Each plot shows a figure and its 95% interval, with its target in green.</p>
${sections.join('\n')}<h2>Controls</h2>${htmlTable(TRIAL_HEADINGS, trials.map(trialCells))}`;
}

/** @param {Check} check */
function rowsOf({ title, findings }) {
  const values = findings.map(({ found }) => found.value);
  const met = findings.filter(({ verdict }) => verdict === 'met');
  const isLong = findings.length > MOST_ROWS;
  const range = `${rounded(Math.min(...values))} to ${rounded(Math.max(...values))}${findings[0].unit}`;
  const summary = isLong
    ? [range, '', targetOf(findings[0]), `${met.length} of ${findings.length} met`]
    : ['', '', '', ''];
  const shown = isLong ? findings.filter((finding) => !met.includes(finding)) : findings;
  return [[`**${title}**`, ...summary], ...shown.map(cellsOf)];
}

/** @param {Results} results */
export function tables({ checks, trials }) {
  const verdicts = checks.flatMap(({ findings }) =>
    findings.flatMap(({ verdict }) => verdict ?? []),
  );
  const count = (/** @type {string} */ kind) =>
    verdicts.filter((verdict) => verdict === kind).length;
  return [
    `Of ${verdicts.length} targets, ${count('met')} are met, ${count('undecided')} undecided and ${count('missed')} missed. ` +
      'A long check lists only those that are not met.',
    table(HEADINGS, checks.flatMap(rowsOf)),
    ...(trials.length > 0 ? ['### Controls', table(TRIAL_HEADINGS, trials.map(trialCells))] : []),
  ].join('\n\n');
}
