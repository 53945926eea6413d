import type { Stream } from '../dice/seeded.ts';
import { poseAt, shifted } from '../geometry/point.ts';
import { centredOn, poseOf } from '../geometry/space.ts';
import { waitingUnits } from '../rules/census.ts';
import { unitsToPlace } from '../rules/deployment.ts';
import type { Action, Order, Step } from '../rules/orders.ts';
import { isEnemy, isFriend, type Position, playerOf, type Unit } from '../rules/position.ts';
import { powersOf } from '../rules/power.ts';
import { refusalOf } from '../rules/referee.ts';
import { speedOf } from '../rules/troops.ts';
import { fallbackOrder } from '../tactics/options.ts';
import type { Bot } from './bot.ts';

const TRIES = 40;
/** Past this share of its zone, an army that is dropped at random may never fit. */
const CROWDED = 0.15;

function randomSteps(unit: Unit, chance: Stream): Step[] {
  const inches = (): number => Math.round(chance.fraction() * speedOf(unit) * 100) / 100;
  if (unit.formation === 'unformed') {
    const centre = shifted(poseAt(unit.space.centre, chance.integer(0, 359)), 0, inches() * 1.5);
    return [{ to: poseOf(centredOn(unit.space, centre, chance.integer(0, 359))) }];
  }
  const kinds: (() => Step)[] = [
    (): Step => ({ advance: inches() }),
    (): Step => ({ advance: inches() }),
    (): Step => ({ wheel: chance.integer(-60, 60) }),
    (): Step => ({ sidestep: (inches() - inches()) / 2 }),
    (): Step => ({ back: inches() / 2 }),
    (): Step => ({ aboutFace: true }),
  ];
  return Array.from({ length: chance.integer(1, 3) }, () => chance.pick(kinds)());
}

/** An action of any kind, which may well be illegal. */
export function randomAction(position: Position, unit: Unit, chance: Stream): Action {
  const anyOf = (units: readonly Unit[]): Unit => (units.length > 0 ? chance.pick(units) : unit);
  const enemy = anyOf(position.units.filter((other) => isEnemy(unit, other)));
  const friend = anyOf(position.units.filter((other) => isFriend(unit, other)));
  const steps = chance.integer(0, 2) === 0 ? randomSteps(unit, chance) : [];
  const id = unit.id;
  const striking = {
    unit: id,
    target: enemy.id,
    offset: chance.pick([0, 0, chance.integer(-8, 8) / 2]),
    duel: chance.integer(0, 3) === 0,
  };
  const { works } = position.terrain;
  if (works.length > 0 && chance.integer(0, 3) === 0) {
    const target = chance.pick(works).id;
    return chance.integer(0, 1) === 0
      ? { type: 'climb', unit: id, target }
      : { type: 'batter', unit: id, target, steps };
  }
  const kind = chance.integer(0, 19);
  if (kind < 5) return { type: 'charge', ...striking };
  if (kind < 10) return { type: 'attack', ...striking, steps };
  if (kind < 13) return { type: 'shoot', unit: id, target: enemy.id, steps };
  if (kind < 15) return { type: 'move', unit: id, steps: randomSteps(unit, chance) };
  if (kind < 16) return { type: 'regroup', unit: id, facing: chance.integer(0, 359) };
  if (kind < 18) {
    const power = chance.integer(0, Math.max(0, powersOf(unit).length - 1));
    const aim = chance.pick([
      { at: enemy.space.centre },
      { target: enemy.id },
      { target: friend.id, commander: !!friend.commander },
    ]);
    return { type: 'power', unit: id, power, steps, ...aim };
  }
  if (kind < 19) return { type: 'join', unit: id, target: friend.id, steps, leads: chance.pick(['front', 'rear']) };
  return {
    type: 'leave',
    unit: id,
    steps,
    at: shifted(poseAt(unit.space.centre, chance.integer(0, 359)), 0, chance.integer(3, 12)),
  };
}

function randomDeployment(position: Position, player: string, chance: Stream): Order | undefined {
  const [west, south, east, north] = playerOf(position, player).zone;
  const army = position.units.reduce(
    (sum, unit) => sum + (unit.player === player ? unit.space.width * unit.space.depth : 0),
    0,
  );
  if (army > (east - west) * (north - south) * CROWDED) return undefined;
  const unit = chance.pick(unitsToPlace(position, player));
  const centre = { x: west + chance.fraction() * (east - west), y: south + chance.fraction() * (north - south) };
  const at = poseOf(centredOn(unit.space, centre, chance.integer(0, 359)));
  return chance.integer(0, 3) === 0
    ? { type: 'deploy', unit: unit.id, at, formation: 'unformed' }
    : { type: 'deploy', unit: unit.id, at };
}

/** Gives legal orders of every kind at random: the weakest opponent, and the rules' fuzzer. */
export const random: Bot = {
  name: 'random',
  choose(position: Position, chance: Stream): Order {
    const { stage, toAct } = position;
    for (let attempt = 0; toAct !== null && stage !== 'arrival' && attempt < TRIES; attempt++) {
      const order =
        stage === 'deployment'
          ? randomDeployment(position, toAct, chance)
          : randomAction(position, chance.pick(waitingUnits(position, toAct)), chance);
      if (!order) break;
      if (!refusalOf(position, order)) return order;
    }
    return fallbackOrder(position);
  },
};
