// Whether classes, defeats and levels are spread as they should be.
import { median } from '../../lib/median.js';
import { check, finding } from '../findings.js';
import { RUNS } from '../sizes.js';
import { estimate, share, winPercent } from '../statistics.js';

const WAVES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** As under rules 1, so that the subclass and the ability come with their tiers of talents. */
const LEVELS = [
  { label: 'After Tengu', wave: 5, target: { least: 12, most: 14 } },
  { label: 'After the Dwarf King', wave: 7, target: { least: 20, most: 22 } },
  { label: 'Before the last wave', wave: 9, target: { most: 29 } },
  { label: 'After the last boss', wave: 10, target: { least: 30 } },
];

/** @type {import('../findings.js').Question} */
export function askEvenness(ask, { content }) {
  const cells = ['Normal', 'Hard'].map((name) => {
    return { name, runs: ask(RUNS.greedy, { bot: 'greedy', difficulty: name.toLowerCase() }) };
  });
  return () => {
    const classes = cells.flatMap(({ name, runs }) =>
      content.classes.map((hero) => {
        const lead = estimate(
          [runs],
          (drawn) => winPercent(drawn.filter((run) => run.class === hero.key)) - winPercent(drawn),
        );
        return finding(`${hero.name} on ${name}`, lead, ' points', { least: -15, most: 15 });
      }),
    );
    const defeats = cells.flatMap(({ name, runs }) => {
      const lost = runs.filter((run) => !run.won);
      return WAVES.map((wave) =>
        finding(
          `Wave ${wave} on ${name}`,
          share(lost, (run) => run.wave === wave),
          '%',
          { most: 30 },
        ),
      );
    });
    const levels = LEVELS.map(({ label, wave, target }) => {
      const reached = cells[0].runs.map((run) => run.level_by_wave[wave - 1]).filter(Boolean);
      return finding(label, estimate([reached], median), '', target);
    });
    return [
      check("The greedy bot's wins with each class, less its mean", classes),
      check("Each wave's share of the greedy bot's defeats", defeats),
      check("The hero's median level, for greedy on Normal", levels),
    ];
  };
}
