import { expect, test } from 'vitest';
import { attack, END, farAway, fight, ledBy, times, unit } from '../rules/testing/battle.ts';
import { countBattle, emptyNotes, note } from './fates.ts';
import { emptyTally } from './tally.ts';

function countsOf({ battle }) {
  const { position } = battle;
  const notes = emptyNotes();
  for (const event of battle.plays.flatMap(({ events }) => events)) note(notes, event);
  const tally = emptyTally(position.scenario);
  countBattle(tally, 0, position, notes);
  return Object.fromEntries(tally.units.map((counts, place) => [position.units[place].id, counts]));
}

const attackers = unit('a', 20, 'soldier', [36, 20, 0]);
const facing = (id, count, creature, more) => unit(id, count, creature, [36, 20, 180], more);

test('losses, damage and a rout are counted for the units that had them', () => {
  const table = fight([attackers], [facing('b', 10, 'soldier'), farAway()], [15, 15, 15, 2, 2, 1]);
  table.play(attack('a', 'b'));
  expect(countsOf(table)).toMatchObject({
    a: { lost: 0, damageDealt: 15, routed: 0 },
    b: { lost: 3, routed: 1, destroyed: 0, fled: 0 },
  });
});

test('a commander who outlives the troops does not hide their loss', () => {
  const table = fight([attackers], [facing('b', 4, 'soldier', ledBy('captain')), farAway()], times(5, 15));
  table.play(attack('a', 'b'));
  expect(table.units.b).toMatchObject({ creature: 'captain', figures: 1 });
  expect(countsOf(table).b).toMatchObject({ lost: 4, destroyed: 1, commanderSlain: 0 });
});

test('a commander counts as slain in a duel, and after going on alone', () => {
  const led = (leads) => facing('b', 4, 'zealot', ledBy('captain', leads, { wounds: 19 }));
  const duel = fight([attackers], [led('front'), farAway()], [19, 2, 2, 2, 2]);
  duel.play(attack('a', 'b', { duel: true }));
  expect(countsOf(duel).b).toMatchObject({ lost: 0, commanderSlain: 1 });

  const second = unit('c', 20, 'soldier', [36, 26, 180]);
  const alone = fight([attackers, second], [led('rear'), farAway()], times(10, 19));
  alone.play(attack('a', 'b'), attack('c', 'b'));
  expect(countsOf(alone).b).toMatchObject({ lost: 4, destroyed: 1, commanderSlain: 1 });
});

test('a lone hero who joins a unit and falls in it is a loss of its own', () => {
  const south = [unit('hero', 1, 'captain', [30, 10, 0], { wounds: 19 }), unit('a', 9, 'zealot', [36, 10, 0])];
  const table = fight(south, [unit('b', 10, 'soldier', [36, 14, 180])], [19, 2, 2, 2, 2]);
  table.play({ type: 'join', unit: 'hero', target: 'a', leads: 'front' });
  if (table.state.toAct === 'south') table.play(END);
  expect(countsOf(table).hero).toMatchObject({ lost: 0, destroyed: 0 });
  table.play(attack('b', 'a', { duel: true }));
  expect(countsOf(table).hero).toMatchObject({ lost: 1, destroyed: 1 });
});
