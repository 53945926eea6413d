import { describe, expect, it, vi } from 'vitest';
import { END, farAway, fight, patch, unit } from '../../rules/testing/battle.ts';
import { carryOut, undo } from './commands.ts';
import { handlesOf } from './handles.ts';
import { chooseIntent } from './standing-orders.ts';
import { screenOf } from './testing/screen.ts';

const foot = (id, x, y = 14, more = {}) => unit(id, 10, 'soldier', [x, y, 0], more);
const settled = ({ desk }) => vi.waitFor(() => expect(desk.staff.errands.value.size).toBe(0), 20_000);
const fronts = (screen, ...ids) =>
  ids.map((id) => screen.unit(id).space).map(({ x, y }) => [+x.toFixed(1), +y.toFixed(1)]);

/** The north ends each of its turns at once. */
function againstNobody(game) {
  const screen = screenOf(game);
  const { position, give } = screen.desk.game;
  position.subscribe(({ toAct }) => toAct === 'north' && setTimeout(() => give(END)));
  return screen;
}

describe('a line', () => {
  it('is boxed and dragged, and goes three to a turn, the rear rank after the front', async () => {
    const screen = screenOf(
      fight([foot('d', 20, 12), foot('a', 20), foot('b', 25), foot('c', 30), foot('e', 50)], [farAway()]),
    );
    screen.drag([15, 20], [34, 5]);
    expect(screen.desk.group.units.value.map(({ id }) => id)).toEqual(['d', 'a', 'b', 'c']);
    screen.drag([25, 13], [25.3, 18]);
    await vi.waitFor(() => expect(screen.desk.position.toAct).toBe('north'));
    expect(screen.unit('d').activated).toBe(false);
    await screen.desk.game.give(END);
    await settled(screen);
    expect(fronts(screen, 'a', 'b', 'c', 'd', 'e')).toEqual([
      [20, 19],
      [25, 19],
      [30, 19],
      [20, 17],
      [50, 14],
    ]);
  });

  it('keeps its dressing at the pace of a unit in the woods, and sidesteps shoulder to shoulder', async () => {
    const terrain = [patch('woods', 18, 14, 22, 40)];
    const screen = screenOf(fight([foot('a', 20), foot('b', 25), foot('spare', 60)], [farAway()], [], { terrain }));
    screen.tap([20, 13]);
    screen.tap([25, 13], { adds: true });
    screen.drag([25, 13], [35, 43]);
    await settled(screen);
    const [[ax, ay], [bx, by]] = fronts(screen, 'a', 'b');
    expect([bx - ax, by - ay].map((each) => +each.toFixed(1))).toEqual([5, 0]);
    expect(ax).toBeGreaterThan(20.5);
    expect(ay).toBeLessThan(19);
  });

  it('wheels by a handle, and is still a line', async () => {
    const screen = screenOf(fight([foot('a', 20), foot('b', 25), foot('spare', 60)], [farAway()]));
    screen.drag([15, 20], [30, 5]);
    const [{ at }] = handlesOf(screen.desk, 20);
    screen.drag([at.x, at.y], [at.x, at.y + 4]);
    await settled(screen);
    const [a, b] = [screen.unit('a').space, screen.unit('b').space];
    expect(a.facing).toBeGreaterThan(15);
    expect(b.facing).toBe(a.facing);
    expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(5, 1);
  });

  it('leaves out a unit in melee, says which is stuck, and has an undone move wait again', async () => {
    const terrain = [patch('water', 5, 14, 23, 30)];
    const south = [foot('a', 14), foot('b', 28), foot('c', 40)];
    const screen = screenOf(fight(south, [unit('z', 10, 'soldier', [40, 14, 180])], [], { terrain }));
    screen.drag([5, 10], [45, 13]);
    screen.drag([28, 13], [28, 17]);
    await settled(screen);
    expect(fronts(screen, 'a', 'b', 'c')).toEqual([
      [14, 14],
      [28, 18],
      [40, 14],
    ]);
    expect(screen.desk.remark.value()).toBe('No way forward for Soldier 1.');
    await undo(screen.desk);
    expect(screen.desk.book.marches.value.map((march) => march.unit.id)).toEqual(['b']);
  });
});

describe('standing orders', () => {
  const facing = () => againstNobody(fight([foot('a', 20), foot('b', 26)], [unit('z', 10, 'soldier', [23, 44, 180])]));

  it('are given by pointing: at ground, on from there, at an enemy and at a friend', () => {
    const screen = facing();
    const intent = () => screen.desk.book.intents.value.a;
    screen.tap([20, 13]);
    screen.point([10, 20]);
    screen.point([10, 30], true);
    expect(intent()).toEqual({ kind: 'go', by: [{ x: 10, y: 20 }], to: { x: 10, y: 30 } });
    screen.point([23, 45]);
    expect(intent()).toEqual({ kind: 'attack', target: 'z' });
    screen.point([26, 13]);
    expect(intent()).toEqual({ kind: 'guard', target: 'b' });
  });

  it('are carried out round after round until a charge is on offer, which is drawn up and not given', async () => {
    const screen = facing();
    screen.desk.selectAll(screen.desk.book.own.value);
    chooseIntent(screen.desk, screen.view, 'advance');
    carryOut(screen.desk);
    await settled(screen);
    expect(screen.desk.position.round).toBeGreaterThan(2);
    expect(screen.desk.draft.value).toMatchObject({ type: 'charge', target: 'z' });
    expect(screen.unit('z').figures).toBe(10);
  });

  it('stop once for a unit that cannot obey, and then go on without it', async () => {
    const terrain = [patch('water', 0, 18, 72, 22)];
    const south = [foot('a', 20), foot('b', 40, 4)];
    const screen = againstNobody(fight(south, [unit('z', 10, 'soldier', [23, 44, 180])], [], { terrain }));
    screen.desk.book.setIntents({ a: { kind: 'attack', target: 'z' }, b: { kind: 'go', to: { x: 66, y: 4 } } });
    carryOut(screen.desk);
    await settled(screen);
    expect(screen.desk.remark.value()).toContain('Soldier 1 cannot obey');
    carryOut(screen.desk);
    await settled(screen);
    expect(screen.desk.position.round).toBeGreaterThan(1);
  });

  it('stop for a threatened flank, go on at a second press, and stop for a unit without one', async () => {
    const screen = againstNobody(fight([foot('a', 20), foot('b', 60)], [unit('z', 10, 'soldier', [10, 13, 90])]));
    screen.tap([20, 13]);
    screen.point([20, 20]);
    carryOut(screen.desk);
    await settled(screen);
    expect(screen.desk.remark.value()).toContain('could charge its flank');
    expect(screen.unit('a').activated).toBe(false);
    carryOut(screen.desk);
    await settled(screen);
    expect(screen.unit('a').space.centre.y).toBeCloseTo(20, 0);
    expect(screen.desk.remark.value()).toContain('Awaiting your orders: Soldier 2.');
    expect(screen.desk.book.intents.value).toEqual({});
    await undo(screen.desk);
    expect(screen.desk.book.intents.value.a.kind).toBe('go');
  });
});
