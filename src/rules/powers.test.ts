import { expect, test } from 'vitest';
import { shifted } from '../geometry/point.ts';
import { CREATURES, END, farAway, fight, ledBy, only, patch, pose, times, unit } from './testing/battle.ts';

const mage = unit('m', 1, 'mage', [36, 20.5]);
const block = (more = {}) => unit('b', 25, 'zealot', [36, 24, 180], more);
const cast = (power, aim, id = 'm') => ({ type: 'power', unit: id, power, ...aim });
const at = (x, y) => ({ at: { x, y } });
const hitsOf = (game, order) => only(game.play(order), 'blast')[0].hits;

test('a burst is rolled once; each figure under it saves for half, and takes at most its hit points', () => {
  const game = fight([mage], [block()], [13, 12, 1, 20, 13, 20, 1]);
  expect(hitsOf(game, cast('fire', at(36, 26.5))).map(({ damage }) => damage)).toEqual([4, 5, 5, 4, 4]);
  expect(game.units.b).toMatchObject({ figures: 21, wounds: 2 });
  game.play(END);
  expect(game.refusal(cast('Fire', { target: 'b' }))).toBe('no-uses');
});

test('a line takes one file, a cone widens, and neither touches the user’s unit', () => {
  expect(hitsOf(fight([mage], [block()]), cast('Bolt', { target: 'b' }))).toHaveLength(5);
  const escort = unit('m', 9, 'soldier', [36, 22], { formation: 'unformed', ...ledBy('mage') });
  const hits = hitsOf(fight([escort], [block()]), cast('Frost', { target: 'b' }));
  expect([hits.length, new Set(hits.map(({ unit: id }) => id))]).toEqual([15, new Set(['b'])]);
});

test('friends are hit too, a commander on its own wounds, and damage reduction does not help', () => {
  const friend = unit('c', 4, 'golem', [36, 30], ledBy('captain', 'front'));
  const game = fight([unit('m', 1, 'mage', [36, 38]), friend], [farAway()], times(3, 1));
  game.play(cast('Fire', at(36, 29.5)));
  expect(game.units.c).toMatchObject({ figures: 3, wounds: 4, commander: { wounds: 8 } });
});

test('a building shelters figures, and blocks the aim', () => {
  const terrain = [patch('building', 35, 22.5, 37, 23)];
  expect(fight([mage], [block()], [], { terrain }).refusal(cast('Bolt', at(36, 23.5)))).toBe('power-no-line');
  expect(hitsOf(fight([mage], [block()], [], { terrain }), cast('Bolt', at(36, 22)))).toEqual([]);
});

test.each([
  [mage, cast('Fire', at(36, 45)), 'power-out-of-range'],
  [mage, cast('Fire', {}), 'no-aim'],
  [mage, cast('Fire', { ...at(36, 25), target: 'b' }), 'no-aim'],
  [mage, cast('Meteor', at(36, 25)), 'no-such-power'],
  [mage, cast('Mend', { target: 'b' }), 'not-a-friend'],
  [unit('m', 2, 'soldier', [36, 20]), cast('Fire', at(36, 25)), 'no-such-power'],
  [unit('m', 9, 'soldier', [36, 20], ledBy('mage')), cast('Fire', at(45, 21)), 'outside-front-arc'],
  [unit('m', 1, 'mage', [36, 24]), cast('Fire', at(36, 25)), 'engaged-cannot'],
])('%j may not %j', (user, order, reason) => expect(fight([user], [block()]).refusal(order)).toBe(reason));

test('a heal takes wounds off troops or a commander, even in melee, and brings no figure back', () => {
  const trolls = unit('c', 2, 'lancer', [31, 24], { wounds: 7, ...ledBy('captain', 'rear', { wounds: 13 }) });
  const game = fight([unit('m', 1, 'mage', [36, 24]), trolls], [block()], [20, 1]);
  game.play(cast('Mend', { target: 'c' }), END, END, cast(3, { target: 'c', commander: true }));
  expect(game.units.c).toMatchObject({ figures: 2, wounds: 0, commander: { wounds: 3 } });
});

test.each([0, 17, 45, 133, 270, 359])('blasts catch the same figures when all is turned by %i°', (facing) => {
  const place = (ahead, turn) => ({ ...shifted(pose(36, 24, facing), 0, ahead), facing: (facing + turn) % 360 });
  const caught = (power) =>
    hitsOf(fight([{ ...mage, at: place(0.5, 0) }], [block({ at: place(1.5, 180) })]), cast(power, { target: 'b' }))
      .length;
  // The rows are 2" to 6" from the eye: the cone's edges pass through the ends of the first, and its reach through the last.
  expect(['Fire', 'Frost', 'Bolt'].map(caught)).toEqual([5, 21, 5]);
});

test('a burst spares the figures behind a building', () => {
  const terrain = [patch('building', 30, 23.9, 36, 24)];
  const beside = (more) =>
    hitsOf(fight([unit('m', 1, 'mage', [26, 23.9])], [block()], [], more), cast('Fire', at(35.5, 23.6)));
  expect([beside({}).length, beside({ terrain }).length]).toEqual([2, 0]);
});

test('real d20s serve for a d20 of damage too', () => {
  const power = { name: 'Doom', kind: 'line', uses: 1, range: 4.5, damage: '1d20', dc: 30 };
  const creatures = { ...CREATURES, mage: { ...CREATURES.mage, powers: [power] } };
  const [blast] = only(fight([mage], [block()], [3, 19], { creatures }).play(cast(0, { target: 'b' })), 'blast');
  expect(blast).toMatchObject({ roll: { total: 3 }, hits: [{ die: { face: 19 }, damage: 3 }] });
});
