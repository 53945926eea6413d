import { expect, test } from 'vitest';
import { typedD20s } from '../../dice/dice.ts';
import { seededDice } from '../../dice/seeded.ts';
import { unitOf } from '../position.ts';
import { workNamed } from '../siege/ground.ts';
import { only, scenarioOf, unit } from '../testing/battle.ts';
import { GATE, siegeFile, WALL } from '../testing/siege.ts';
import { makeCall, newSheet } from './sheet.ts';

const victory = { kind: 'take', defender: 'north', place: [33, 40], holdFor: 1 };

/** The south is to act, in round 1. */
function refereed(south, d20 = []) {
  const fortifications = [{ ...WALL, damage: 119 }, GATE];
  const dice = typedD20s([20, 1, ...d20], seededDice('1'));
  let sheet = newSheet(scenarioOf(siegeFile(south, [unit('d', 20, 'zealot')], { fortifications, victory })));
  const call = (made) => {
    const outcome = makeCall(sheet, made, dice);
    if (outcome.kind === 'done') sheet = outcome;
    return outcome;
  };
  call({ type: 'round' });
  return call;
}

const facts = { range: 1, stepped: false, inside: false };

test('a section that is battered down takes those who stand on it', () => {
  const call = refereed([unit('a', 1, 'ram')], [10]);
  const { position } = call({ type: 'batter', unit: 'a', work: 'wall-2', facts, on: ['d'] });
  expect([workNamed(position, 'wall-2').fallen, unitOf(position, 'd').figures]).toEqual([true, 15]);
});

test('it refuses what the table would: swords at a gate, horses on ladders, stones from too near', () => {
  const call = refereed([unit('a', 10, 'soldier'), unit('h', 3, 'lancer'), unit('c', 1, 'onager')]);
  const refusals = [
    { type: 'batter', unit: 'a', work: 'gate', facts, on: [] },
    { type: 'climb', unit: 'h', work: 'wall-1', manner: 'ladders' },
    { type: 'batter', unit: 'c', work: 'gate', facts: { ...facts, range: 5 }, on: [] },
  ].map((made) => call(made).refusal.reason);
  expect(refusals).toEqual(['too-hard', 'cannot-climb', 'inside-least-range']);
});

test('ladders disorder a unit, and the players say who holds the place', () => {
  const call = refereed([unit('a', 10, 'soldier')]);
  expect(only(call({ type: 'climb', unit: 'a', work: 'wall-1', manner: 'ladders' }).events, 'morale')).toHaveLength(1);
  expect(call({ type: 'endTurn' }).duties).toEqual([{ type: 'round-end' }]);
  expect(call({ type: 'round-end', holders: ['south'] }).position.result).toEqual({ winner: 'south', ending: 'taken' });
});
