import { expect, it } from 'vitest';
import { farAway, fight, move, unit } from '../../rules/testing/battle.ts';
import { ghostOf } from './drafts.ts';
import { nudged } from './nudges.ts';

const UP = { right: 0, up: 1 };
const DOWN = { right: 0, up: -1 };

function after(nudges, { formation = 'formed', up = 0 } = {}) {
  const { position } = fight([unit('a', 20, 'soldier', [30, 14, 0], { formation })], [farAway()]).battle;
  const result = nudges.reduce(({ draft }, nudge) => nudged(position, draft, nudge, up), { draft: move('a') });
  return { ...result, space: ghostOf(position, result.draft).space };
}

it('joins steps of one kind, so that the opposite key takes one back', () => {
  expect(after([UP, UP, UP, DOWN, { turn: 15 }, { turn: 15 }, UP]).draft.steps).toEqual([
    { advance: 2 },
    { wheel: 30 },
    { advance: 1 },
  ]);
  expect(after([{ aboutFace: true }, { aboutFace: true }]).draft.steps).toEqual([]);
});

it('takes as much of a step as the allowance leaves, and says why it stopped', () => {
  const { draft, refusal } = after(Array(6).fill(DOWN));
  expect(draft.steps).toEqual([{ back: expect.closeTo(4.5, 1) }]);
  expect(refusal.rule).toBe('allowance');
});

it('moves an unformed unit up the screen in one straight step, whichever way the table is turned', () => {
  const { draft, space } = after([UP, UP, { right: 1, up: 0 }], { formation: 'unformed', up: 180 });
  expect(draft.steps).toHaveLength(1);
  expect(space).toMatchObject({ x: 29, y: 12, facing: 0 });
});
