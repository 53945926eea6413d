import { expect, it } from 'vitest';
import { musterSummary, rowSummary } from './summary.ts';
import { mustered } from './testing/lists.ts';
import { SHELF } from './testing/reading.ts';
import { understand } from './understand.ts';

const PLAN = `20 spearmen, 10 archers and 6 knights against 20 orcs and an ogre.
  Keep the knights back until round 3, then attack the ogre. The spearmen guard the archers. Everyone else skirmishes.`;

const unitsOf = ({ scenario }) => scenario.players.flatMap(({ units }) => units);
const notesOf = ({ notes }) => notes.map(({ message }) => message.en).join('\n');

it('writes a plan into the scenario', () => {
  expect(unitsOf(mustered(PLAN)).map(({ intent }) => intent)).toEqual([
    { kind: 'guard', target: 'archer' },
    { kind: 'skirmish' },
    { kind: 'reserve', until: 3, next: { kind: 'attack', target: 'ogre' } },
    undefined,
    undefined,
  ]);
});

it('shows the plan in both languages', () => {
  const { scenario } = mustered(PLAN);
  expect(musterSummary('en', scenario).sides[0].lines).toEqual([
    '20 spearmen (guarding the archers)',
    '10 archers (skirmishing)',
    '6 knights (in reserve until round 3, then attacking the ogre)',
  ]);
  expect(musterSummary('es', scenario).sides[0].lines[2]).toBe(
    '6 caballeros (en reserva hasta el asalto 3, y después atacando al ogro)',
  );
  expect(rowSummary('en', PLAN, understand(PLAN, SHELF).hosts[0].rows[0]).facts).toEqual(['guarding 10 archers']);
});

it('shares out the units of a target, and says so', () => {
  const battle = mustered('2 units of 20 spearmen (attack the orcs) against 2 units of 20 orcs');
  const units = unitsOf(battle);
  const targets = units.slice(0, 2).map(({ intent }) => intent.target);
  expect(targets.sort()).toEqual(
    units
      .slice(2)
      .map(({ id }) => id)
      .sort(),
  );
  expect(notesOf(battle)).toContain('are 2 units');
});

it('aims at the unit that a commander leads, and gives that commander no order of its own', () => {
  const battle = mustered(
    '6 knights against 20 orcs led by a chief. The knights attack the chief. The chief withdraws.',
  );
  const [knights, orcs] = unitsOf(battle);
  expect(knights.intent).toEqual({ kind: 'attack', target: orcs.id });
  expect(orcs.intent).toBeUndefined();
  expect(notesOf(battle)).toContain('goes with the troops that it leads');
});

it.each([
  ['The knights guard the knights.', 'no other unit in the battle'],
  ['The knights skirmish.', 'nothing to shoot'],
])('says that %j cannot be obeyed', (order, note) =>
  expect(notesOf(mustered(`6 knights against 20 orcs. ${order}`))).toContain(note),
);
