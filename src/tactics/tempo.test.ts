import { expect, it } from 'vitest';
import { END, farAway, fight, regroup, unit } from '../rules/testing/battle.ts';
import { activationsLeft, activationsLostByEnding } from './tempo.ts';

it('counts what ending a turn would lose, which the round’s later phases cannot make up', () => {
  const army = ['a', 'b', 'c', 'd', 'e'].map((id, i) => unit(id, 5, 'soldier', [10 + i * 8, 10, 0]));
  const { battle, play } = fight(army, [farAway()]);
  const tempo = () => [activationsLeft(battle.position), activationsLostByEnding(battle.position)];
  expect(tempo()).toEqual([3, 2]);
  play(regroup('a'), regroup('b'));
  expect(tempo()).toEqual([1, 0]);
  play(END, regroup('far'), regroup('c'));
  expect(tempo()).toEqual([2, 2]);
});
