import { expect, test } from 'vitest';
import { seededStream } from '../dice/seeded.ts';
import { lastingFrom } from '../rules/conditions.ts';
import { unitWith } from '../rules/position.ts';
import { EVERY_BLOW, fight, ledBy, unit } from '../rules/testing/battle.ts';
import { meleeDamage, shotDamage } from './expected.ts';

const { units, rules } = fight(
  [
    unit('bows', 14, 'bowman', [10, 10, 0], ledBy('warden', 'front')),
    unit('led from behind', 14, 'bowman', [20, 10, 0], ledBy('warden', 'rear')),
    unit('javelins', 15, 'peltast', [30, 10, 0]),
    unit('crossbows', 15, 'crossbowman', [40, 10, 0]),
  ],
  [unit('pikes', 15, 'pikeman', [10, 30, 180]), unit('hero', 1, 'warden', [20, 30, 180])],
  [],
  { rules: EVERY_BLOW },
).battle.position;

const SLOWED = [lastingFrom('slowed', 1, rules)];
const CHANGES = [
  {},
  { figures: 7 },
  { files: 3 },
  { formation: 'unformed' },
  { morale: 'disordered' },
  { morale: 'routed' },
  { quality: 'elite' },
  { conditions: SLOWED },
  { commander: null },
  { hero: null },
  { volleysShot: 2 },
];

test('what is remembered of a matchup is what would be worked out afresh, whatever differs between two questions', () => {
  const chance = seededStream('matchups');
  const answers = new Set();
  for (let round = 0; round < 60; round++) {
    const pair = [chance.pick(units), chance.pick(units)];
    const [face, onset] = [
      chance.pick(['front', 'flank', 'rear']),
      chance.pick(['charge', 'close', 'engaged', 'first']),
    ];
    const facts = { [chance.pick(['cover', 'targetEngaged', 'onHill', 'stepped'])]: true };
    for (const changes of CHANGES) {
      for (const changed of [0, 1]) {
        const [one, other] = pair.map((each, nth) => (nth === changed ? unitWith(each, changes) : each));
        const range = chance.pick([2, 13, 21]);
        const ask = (numbers) => [
          meleeDamage(one, other, face, onset, numbers),
          shotDamage(one, other, range, facts, numbers),
        ];
        const remembered = ask(rules);
        // Nothing is remembered under rules that are new.
        expect(remembered).toEqual(ask({ ...rules }));
        answers.add(remembered.join());
      }
    }
  }
  expect(answers.size).toBeGreaterThan(200);
});
