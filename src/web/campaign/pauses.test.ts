import { afterEach, expect, test, vi } from 'vitest';
import { Battle } from '../../rules/battle.ts';
import { CREATURES, file, scenarioOf, unit } from '../../rules/testing/battle.ts';
import { handoverText } from '../game/handovers.ts';
import { keepRecord } from '../game/start.ts';
import { closeGames, openGame, SHOOT, saveSkirmish } from '../game/testing/games.ts';
import { pausing } from './pauses.ts';

afterEach(closeGames);

const ATTACK = { type: 'attack', unit: 'ada', target: 'foe' };

/** Ada, face to face with a foe, and to act. */
async function meeting(driver, foe = unit('foe', 1, 'troll', [36, 20, 180], { name: 'Old Moss' })) {
  const ada = unit('ada', 1, 'captain', [36, 20, 0], { name: 'Ada', pronouns: 'she' });
  const { record } = Battle.start(scenarioOf(file([ada], [foe], { creatures: CREATURES })), { d20: [20, 1] });
  const seats = [
    { player: 'south', driver },
    { player: 'north', driver: 'here' },
  ];
  const pauses = [];
  const computer = { choose: async () => ATTACK, close: () => undefined };
  const pauseFor = pausing((pause) => pause && pauses.push(pause));
  const game = await openGame(await keepRecord(record, { seats }), { computer, pauseFor });
  return { game, pauses, kinds: () => game.entries.value.map((entry) => entry.order?.type ?? entry.type) };
}

test('the computer waits before a hero strikes a worthy foe, and then strikes if it is left to', async () => {
  const { pauses, kinds } = await meeting('sergeant');
  await vi.waitFor(() => expect(pauses).toHaveLength(1));
  expect([pauses[0].meeting.map(({ id }) => id), kinds()]).toEqual([['ada', 'foe'], ['start']]);
  pauses[0].resume();
  await vi.waitFor(() => expect(kinds()).toEqual(['start', 'attack']));
  expect(pauses).toHaveLength(1);
});

test('an outcome takes the place of the order that was waiting', async () => {
  const { game, pauses, kinds } = await meeting('here');
  const given = game.give(ATTACK);
  await game.rule({ type: 'singleCombat', fighters: ['ada', 'foe'].map((hero) => ({ hero, hitPoints: 2 })) });
  pauses[0].resume();
  await given;
  expect(kinds()).toEqual(['start', 'ruling']);
});

test('rank and file are no worthy foe', async () => {
  const { game, pauses, kinds } = await meeting('here', unit('foe', 10, 'soldier', [36, 20, 180]));
  await game.give(ATTACK);
  expect([pauses, kinds()]).toEqual([[], ['start', 'attack']]);
});

test('a change of command is kept for the log, unless it is reversed at once', async () => {
  const game = await openGame(await saveSkirmish());
  game.setDriver('north', 'captain');
  game.setDriver('north', 'here');
  await game.give(SHOOT);
  game.setDriver('north', 'sergeant');
  game.setPersonal(['hero']);
  expect(game.handovers.value.map((each) => [each.at, handoverText('en', game.position.value, each)])).toEqual([
    [2, 'Change of command: North, to the computer.'],
    [2, 'Change of command: Captain, to a person.'],
  ]);
});
