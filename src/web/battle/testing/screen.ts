import { batch, signal } from '@preact/signals';
import { unitOf } from '../../../rules/position.ts';
import { touchedUnit } from '../../table/unit-at.ts';
import { Desk } from '../desk.ts';
import { Director } from '../director.ts';
import { grab, tap } from '../hands.ts';
import { pointAt } from '../standing-orders.ts';
import { View } from '../view.ts';

/** The smallest game: a real battle, with every seat at this screen. */
export function gameOf(battle) {
  const position = signal(battle.position);
  const entries = signal([...battle.entries]);
  const plans = signal({});
  const publish = () =>
    batch(() => {
      position.value = battle.position;
      entries.value = [...battle.entries];
    });
  return {
    position,
    entries,
    myTurn: signal(true),
    seats: signal(battle.position.players.map(({ id }) => ({ player: id, driver: 'here' }))),
    undoable: signal('free'),
    plans,
    keepPlans: (kept) => {
      plans.value = kept;
    },
    pace: () => undefined,
    give: async (order) => {
      const outcome = battle.give(order);
      publish();
      return outcome;
    },
    undo: async () => {
      battle.takeBack();
      publish();
    },
  };
}

/** A desk worked by a pointer, in inches, with no canvas. */
export function screenOf({ battle }) {
  const game = gameOf(battle);
  const director = new Director(game, () => 0);
  const desk = new Desk(game, director);
  const view = new View();
  view.stage.value = { camera: signal({ scale: 20, up: 0 }) };
  director.start();
  desk.staff.start();
  const touch = ([x, y], more) => {
    const { unit, gap } = touchedUnit(desk.position, { x, y }, 0.25, new Map()) ?? {};
    return { point: { x, y }, unit, slack: 0.25, squarely: gap === 0, ...more };
  };
  const hold = (from) => grab(desk, view, touch(from));
  return {
    desk,
    view,
    hold,
    tap: (at, more) => tap(desk, view, touch(at, more)),
    point: (at, onward) => pointAt(desk, touch(at), onward),
    drag: (from, [x, y]) => hold(from).drop({ x, y }),
    unit: (id) => unitOf(battle.position, id),
    lastOrder: () => battle.plays.at(-1).order,
  };
}
