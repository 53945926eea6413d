import { expect, test } from 'vitest';
import { logLines } from '../language/log.ts';
import { isRescued } from './down.ts';
import { attack, END, farAway, fight, ledBy, move, only, times, unit } from './testing/battle.ts';

const MIRA = { name: 'Mira', wounds: 19 };
const MEND = { type: 'power', unit: 'healer', power: 'Mend' };
const SLAYER = [unit('a', 1, 'captain', [36, 20, 0])];
const fallenIn = ({ battle }) => battle.position.fallen.map(({ hero, carrier }) => [hero, carrier]);

/** Mira stands alone, and has just been struck. */
function struck(more = {}, hero = MIRA) {
  const north = [unit('mira', 1, 'captain', [36, 24, 180], hero), unit('healer', 1, 'mage', [45, 25, 180]), farAway()];
  const game = fight(SLAYER, north, [15, 20, 20, 1], more);
  const before = game.battle.position;
  return Object.assign(game, { said: logLines('en', before, game.play(attack('a', 'mira'))).map(({ text }) => text) });
}

test('a named hero is down where they fell, and counts for no strength', () => {
  const game = struck();
  expect(fallenIn(game)).toEqual([['mira', null]]);
  expect(game.said).toContain('Mira is down, but not yet dead.');
  expect(game.units.mira.status).toBe('destroyed');
});

test.each([
  ['one with no name', {}, { wounds: 19 }],
  ['anyone under the rules of 1.0', { rules: '1.0' }, MIRA],
])('%s is dead', (_, more, hero) => {
  expect(fallenIn(struck(more, hero))).toEqual([]);
});

test('a friend takes them up, and a heal sets them on their feet', () => {
  const game = struck();
  game.play(move('healer', { to: { x: 38, y: 25, facing: 180 } }));
  expect(fallenIn(game)).toEqual([['mira', 'healer']]);
  game.play(END, END, MEND);
  expect(fallenIn(game)).toEqual([]);
  expect(game.units.mira).toMatchObject({ status: 'active', wounds: 10, activated: true, morale: 'steady' });
});

test('a commander is carried by their own unit, and dropped when it is destroyed', () => {
  const north = [unit('b', 5, 'zealot', [36, 24, 180], ledBy('captain', 'front', { ...MIRA, id: 'mira' })), farAway()];
  const game = fight(SLAYER, north, times(3, 15));
  const events = game.play(attack('a', 'b', { duel: true }));
  expect(only(events, 'commanderHurt')).toMatchObject([{ slain: true, down: true }]);
  expect(fallenIn(game)).toEqual([['mira', 'b']]);
  expect(isRescued(game.battle.position, game.battle.position.fallen[0])).toBe(true);
  game.battle.rule({ type: 'wound', unit: 'b', amount: 100 });
  expect(fallenIn(game)).toEqual([['mira', null]]);
  expect(isRescued(game.battle.position, game.battle.position.fallen[0])).toBe(false);
});
