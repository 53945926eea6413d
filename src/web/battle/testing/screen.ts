import { batch, signal } from '@preact/signals';
import { unitOf } from '../../../rules/position.ts';
import { unitAt } from '../../table/unit-at.ts';
import { Desk } from '../desk.ts';
import { Director } from '../director.ts';
import { grab, tap } from '../hands.ts';
import { View } from '../view.ts';

/** The smallest game: a real battle, with every seat at this screen. */
export function gameOf(battle) {
  const position = signal(battle.position);
  const entries = signal([...battle.entries]);
  const publish = () =>
    batch(() => {
      position.value = battle.position;
      entries.value = [...battle.entries];
    });
  return {
    position,
    entries,
    myTurn: signal(true),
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
  const touch = ([x, y]) => ({ point: { x, y }, unit: unitAt(desk.position, { x, y }, 0.25), slack: 0.25 });
  const hold = (from) => grab(desk, view, touch(from));
  return {
    desk,
    view,
    hold,
    tap: (at) => tap(desk, view, touch(at)),
    drag: (from, [x, y]) => hold(from).drop({ x, y }),
    unit: (id) => unitOf(battle.position, id),
    lastOrder: () => battle.plays.at(-1).order,
  };
}
