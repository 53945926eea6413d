import { describe, expect, it, vi } from 'vitest';
import { powersOf } from '../../rules/power.ts';
import { farAway, fight, file, ledBy, patch, table, unit } from '../../rules/testing/battle.ts';
import { carryOut, endTurn, readyPower, regroup, undo } from './commands.ts';
import { handlesOf } from './handles.ts';
import { screenOf } from './testing/screen.ts';

const block = (more = {}) => unit('a', 20, 'soldier', [30, 14, 0], more);
const friend = unit('b', 20, 'soldier', [10, 14, 0]);
const foe = (y, more = {}) => unit('z', 20, 'soldier', [30, y, 180], more);

describe('dragging a unit', () => {
  it('gives a plain move as it is let go', () => {
    const screen = screenOf(fight([block(), friend], [farAway()]));
    screen.drag([30, 12], [30, 17]);
    expect(screen.lastOrder()).toEqual({ type: 'move', unit: 'a', steps: [{ advance: 5 }] });
  });

  it('gives nothing if it is put back where it stood', () => {
    const screen = screenOf(fight([block(), friend], [farAway()]));
    screen.drag([30, 12], [30, 12.3]);
    expect(screen.unit('a').activated).toBe(false);
  });

  it('stops at its allowance, and short of water, which it names', () => {
    const screen = screenOf(fight([block(), friend], [farAway()], [], { terrain: [patch('water', 0, 18, 22, 22)] }));
    screen.drag([30, 12], [30, 40]);
    expect(screen.unit('a').space.y).toBeCloseTo(23, 1);
    screen.hold([10, 12]).move({ x: 10, y: 19 });
    expect(screen.desk.ghost.value.space.y).toBeCloseTo(18, 1);
    expect(screen.desk.remark.value).toMatchObject({ rule: 'clear-path', piece: 0 });
  });

  it('plans afresh when the ghost is pulled back, rather than pay for stepping back', () => {
    const screen = screenOf(fight([block(), friend], [farAway()]));
    screen.tap([30, 12]);
    screen.tap([30, 23]);
    screen.drag([30, 21], [30, 18]);
    expect(screen.lastOrder().steps).toEqual([{ advance: 6 }]);
  });

  it('keeps a shot that was aimed first, and waits for it to be confirmed', () => {
    const screen = screenOf(fight([unit('a', 10, 'bowman', [30, 14, 0]), friend], [foe(36)]));
    screen.tap([30, 13]);
    screen.tap([30, 38]);
    screen.drag([30, 13], [30, 16]);
    expect(screen.desk.draft.value).toEqual({ type: 'shoot', unit: 'a', target: 'z', steps: [{ advance: 3 }] });
    expect(screen.unit('a').activated).toBe(false);
  });

  it('puts the draft back if the drag is cancelled', () => {
    const screen = screenOf(fight([block(), friend], [farAway()]));
    const drag = screen.hold([30, 12]);
    drag.move({ x: 30, y: 18 });
    drag.cancel();
    expect(screen.desk.drafting.value).toBe(false);
    expect(screen.desk.dragging.value).toBe(false);
  });

  it('wheels by a corner handle, about the other corner', () => {
    const screen = screenOf(fight([block(), friend], [farAway()]));
    screen.tap([30, 12]);
    const [{ at, pivot }] = handlesOf(screen.desk, 20);
    expect(pivot).toEqual({ x: 32.5, y: 14 });
    screen.drag([at.x, at.y], [29, 18]);
    expect(screen.desk.draft.value.steps).toEqual([{ wheel: 46 }]);
  });

  it('cannot take an enemy, nor a unit that has acted', async () => {
    const screen = screenOf(fight([block(), friend], [foe(30)]));
    expect(screen.hold([30, 32])).toBeUndefined();
    await screen.desk.give({ type: 'regroup', unit: 'a' });
    expect(screen.hold([30, 12])).toBeUndefined();
  });
});

describe('aiming', () => {
  it('previews a charge under the mouse without drafting it', () => {
    const { desk, tap } = screenOf(fight([block(), friend], [foe(22)]));
    tap([30, 12]);
    desk.hovered.value = 'z';
    expect(desk.preview.value.type).toBe('charge');
    expect(desk.odds.value.attacks).toBe(5);
    expect(desk.confirmable.value).toBe(false);
  });

  it('slides a charge along the side, as far as it may go', () => {
    const screen = screenOf(fight([block(), friend], [foe(22)]));
    screen.drag([30, 12], [30, 24]);
    screen.drag([30, 20], [45, 20]);
    screen.tap([30, 24]);
    expect(screen.lastOrder()).toEqual({ type: 'charge', unit: 'a', target: 'z', offset: 4 });
    expect(screen.unit('a').space.x).toBe(34);
  });

  it('makes one order of steps and a shot, and backs out of it a stage at a time', () => {
    const screen = screenOf(fight([unit('a', 10, 'bowman', [30, 14, 0]), friend], [foe(36)]));
    screen.tap([30, 13]);
    screen.tap([30, 17]);
    screen.tap([30, 38]);
    expect(screen.desk.draft.value).toEqual({ type: 'shoot', unit: 'a', target: 'z', steps: [{ advance: 3 }] });
    screen.desk.cancel();
    expect(screen.desk.draft.value).toEqual({ type: 'move', unit: 'a', steps: [{ advance: 3 }] });
    screen.desk.cancel();
    screen.desk.cancel();
    expect(screen.desk.unit.value).toBeUndefined();
  });

  it('marks only the enemies that can be struck, and says what bars another', () => {
    const behind = unit('y', 20, 'soldier', [30, 25, 180]);
    const { desk, tap } = screenOf(fight([block(), friend], [foe(19), behind]));
    tap([30, 12]);
    expect(desk.targets.value.map(({ unit }) => unit.id)).toEqual(['z']);
    tap([30, 27]);
    expect(desk.verdict.value).toMatchObject({ reason: 'not-in-sight', other: 'z' });
    expect(desk.confirmable.value).toBe(false);
  });

  it('offers an engaged unit its attack, and the odds of breaking off if it is dragged', () => {
    const { desk, tap, drag } = screenOf(fight([block(), friend], [foe(14)]));
    tap([30, 12]);
    expect(desk.draft.value).toEqual({ type: 'attack', unit: 'a', target: 'z' });
    drag([30, 12], [30, 10]);
    expect(desk.verdict.value.parting).toHaveLength(1);
    expect(desk.odds.value.unit).toBe('a');
  });

  it('aims a power at a point, and casts it on a second tap', () => {
    const screen = screenOf(fight([block(ledBy('mage')), friend], [foe(30)]));
    screen.tap([30, 12]);
    readyPower(screen.desk, powersOf(screen.unit('a'))[0]);
    screen.tap([30, 29.5]);
    expect(screen.desk.verdict.value.caught).toMatchObject([{ troops: 1 }]);
    screen.tap([30, 29.5]);
    expect(screen.lastOrder()).toMatchObject({ type: 'power', power: 0, at: { x: 30, y: 29.5 } });
  });

  it('joins a commander that is dropped on a unit', () => {
    const screen = screenOf(fight([block(), unit('c', 1, 'captain', [36, 12, 0])], [farAway()]));
    screen.drag([36, 11.5], [31, 12]);
    expect(screen.lastOrder()).toMatchObject({ type: 'join', target: 'a' });
  });

  it('offers the charge when the steps that were drawn up lead to no attack', () => {
    const { desk, tap } = screenOf(fight([block(), friend], [foe(23)]));
    tap([30, 12]);
    tap([30, 16]);
    expect(desk.targets.value.map(({ draft }) => draft.type)).toEqual(['charge']);
    tap([30, 25]);
    expect(desk.draft.value).toEqual({ type: 'charge', unit: 'a', target: 'z' });
    expect(desk.confirmable.value).toBe(true);
  });

  it('keeps the order through a tap beyond reach, or on a friend that has acted', async () => {
    const { desk, tap } = screenOf(fight([block(), friend], [farAway()]));
    await desk.give({ type: 'regroup', unit: 'b' });
    tap([30, 12]);
    tap([30, 18]);
    const draft = desk.draft.value;
    for (const astray of [
      [60, 30],
      [10, 12],
    ])
      tap(astray);
    expect(desk.draft.value).toBe(draft);
    expect(desk.remark.value()).toContain('already activated');
  });

  it.each([true, false])(
    'regroups facing an enemy that is picked, before Regroup is pressed or after (%s)',
    (before) => {
      const shaken = unit('a', 20, 'soldier', [30, 14, 90], { morale: 'disordered' });
      const { desk, tap } = screenOf(fight([shaken, friend], [unit('z', 20, 'soldier', [28, 30, 180])]));
      tap([28, 14]);
      if (before) tap([28, 32]);
      regroup(desk);
      if (!before) tap([28, 32]);
      expect(desk.draft.value).toEqual({ type: 'regroup', unit: 'a', facing: 0 });
    },
  );
});

describe('deploying', () => {
  const deploying = () =>
    screenOf(
      table(
        file([unit('a', 20, 'soldier'), unit('b', 20, 'soldier')], [unit('z', 20, 'soldier')], { deployment: 'zones' }),
      ),
    );

  it('lays a unit out where it is dropped, held inside the zone, and again until it is sent', async () => {
    const screen = deploying();
    screen.drag([36, 10], [20, 13]);
    expect(screen.desk.placingOf('a').at).toEqual({ x: 20, y: 12, facing: 0 });
    screen.drag([20, 10], [16, 6]);
    expect(screen.unit('a').status).toBe('reserve');
    carryOut(screen.desk);
    await vi.waitFor(() => expect(screen.unit('b').status).toBe('active'), 20_000);
    expect(screen.unit('a').space).toMatchObject({ x: 16, y: 8, facing: 0 });
  });

  it('takes a unit back with undo, and sends only those laid out when the turn is ended', async () => {
    const screen = deploying();
    screen.drag([36, 10], [20, 10]);
    screen.drag([36, 10], [50, 10]);
    await undo(screen.desk);
    await endTurn(screen.desk);
    await vi.waitFor(() => expect(screen.desk.position.toAct).toBe('north'));
    expect([screen.unit('a').status, screen.unit('b').status]).toEqual(['active', 'reserve']);
  });

  it('does not set down a unit that is dropped far from its zone', () => {
    const screen = deploying();
    screen.drag([36, 10], [20, 35]);
    expect(screen.desk.placingOf('a')).toBeUndefined();
  });
});

it('measures between two taps, and gives a picked point to whoever asked', async () => {
  const { view, desk, tap } = screenOf(fight([block(), friend], [farAway()]));
  view.toggleTape();
  tap([30, 12]);
  tap([33, 16]);
  expect(view.tape.value).toEqual([
    { x: 30, y: 12 },
    { x: 33, y: 16 },
  ]);
  const picked = view.pickSpot('Where?');
  tap([30, 12]);
  expect((await picked).point).toEqual({ x: 30, y: 12 });
  expect(desk.unit.value).toBeUndefined();
});

it('a heal starts on the worst wounded in reach, be it a commander, and marks only the wounded', () => {
  const south = [
    unit('mage', 1, 'mage', [30, 14, 0]),
    unit('whole', 5, 'soldier', [30, 11, 0]),
    unit('scratched', 5, 'soldier', [24, 14, 0], { wounds: 2 }),
    unit('led', 4, 'soldier', [36, 14, 0], ledBy('captain', 'front', { wounds: 9 })),
  ];
  const { desk, unit: unitOf } = screenOf(fight(south, [farAway()]));
  desk.select('mage');
  readyPower(desk, powersOf(unitOf('mage'))[3]);
  expect(desk.draft.value).toMatchObject({ type: 'power', target: 'led', commander: true });
  expect(desk.targets.value.map((target) => target.unit.id).sort()).toEqual(['led', 'scratched']);
});
