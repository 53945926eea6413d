import { expect, test } from 'vitest';
import { Battle } from '../../rules/battle.ts';
import { verifyRecord } from '../../rules/verify.ts';
import { branchOf } from './branch.ts';
import { ReplayGame } from './replay-game.ts';
import { ADVANCE, SHOOT, SKIRMISH } from './testing/games.ts';

function fought() {
  const battle = Battle.start(SKIRMISH, { d20: [20, 1] });
  battle.give({ type: 'regroup', unit: 'hero' });
  battle.takeBack();
  battle.give(SHOOT);
  const midway = battle.position;
  battle.give(ADVANCE);
  return { battle, midway };
}

test('a replay steps through the plays that stand, and stops at both ends', () => {
  const { battle, midway } = fought();
  const replay = new ReplayGame(battle.record, []);
  replay.goTo(1);
  expect(replay.position.value.units).toEqual(midway.units);
  replay.goTo(99);
  expect([replay.step.value, replay.position.value.units]).toEqual([2, battle.position.units]);
  replay.goTo(-1);
  expect(replay.entries.value).toHaveLength(1);
});

test.each([
  ['seeded dice', { kind: 'seeded', seed: '1' }],
  ['dice that are a server’s secret', { kind: 'provable', commitment: 'c', nonces: [] }],
  ['dice that a server has proved', { kind: 'provable', commitment: 'c', nonces: [], secret: 's' }],
] as const)('a record with %s can be played on from the middle, and still verifies', (_, dice) => {
  const { battle } = fought();
  const branch = new Battle(branchOf({ ...battle.record, dice }, battle.plays.slice(0, 2), 'fresh'));
  for (const order of [{ type: 'endTurn' }, { type: 'endTurn' }] as const) expect(branch.give(order).kind).toBe('done');
  expect(branch.position.round).toBe(2);
  expect(verifyRecord(branch.record)).toMatchObject({ ok: true });
});
