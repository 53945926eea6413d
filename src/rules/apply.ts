import type { Pose } from '../geometry/point.ts';
import { movedTo, spaceAt } from '../geometry/space.ts';
import { fallenAfter, unitRevived } from './apply-down.ts';
import { setUnit } from './census.ts';
import type { BattleEvent, EventOf, Who } from './events.ts';
import { commanderWith } from './fighter.ts';
import { withPatches } from './patches.ts';
import {
  type Commander,
  copyUnit,
  type Fighter,
  indexOfUnit,
  type Position,
  playerOf,
  type Unit,
  type UnitCopy,
  unitOf,
  unitWith,
} from './position.ts';
import { applyToWork } from './siege/apply.ts';
import { fortified } from './siege/ground.ts';
import { terrainOf } from './terrain.ts';
import { asCommander, commanderAlone, unitFrom } from './troops.ts';

/** Replaces the unit with the same id, or adds it. */
function put(position: Position, unit: Unit): void {
  const { units } = position;
  let index = 0;
  while (index < units.length && units[index]?.id !== unit.id) index++;
  setUnit(position, index, unit);
}

function commanderOf(unit: Unit): Commander {
  if (!unit.commander) throw new RangeError(`No commander in ${unit.id}`);
  return unit.commander;
}

function change(unit: UnitCopy, who: Who, values: Partial<Fighter>): void {
  if (who === 'troops') Object.assign(unit, values);
  else unit.commander = commanderWith(commanderOf(unit), values);
}

function amend(unit: UnitCopy, event: Extract<BattleEvent, { unit: string }>): void {
  switch (event.type) {
    case 'activated':
    case 'helpless':
      unit.activated = true;
      return;
    case 'moved':
      unit.space = movedTo(unit.space, event.path[event.path.length - 1] as Pose);
      return;
    case 'casualties':
      unit.figures = event.figures;
      unit.wounds = event.wounds;
      unit.unbloodied = event.unbloodied;
      return;
    case 'save':
    case 'morale':
      unit.morale = event.morale;
      return;
    case 'reformed':
      unit.formation = event.formation;
      unit.space = spaceAt(unit.space, event.width, event.depth);
      return;
    case 'deployed':
      unit.status = 'active';
      unit.formation = event.formation;
      unit.files = event.files;
      unit.space = spaceAt(event.at, event.width, event.depth);
      return;
    case 'spent':
      change(unit, event.who, { volleysShot: event.volleysShot, powersUsed: event.powersUsed });
      return;
    case 'affected': {
      const { condition, until, pace } = event;
      unit.conditions = [...unit.conditions.filter((each) => each.condition !== condition), { condition, until, pace }];
      return;
    }
    case 'recovered':
      unit.conditions = unit.conditions.filter(({ condition }) => condition !== event.condition);
      return;
    case 'mended':
      change(unit, event.who, { wounds: event.wounds });
      return;
    case 'commanderHurt':
      if (event.slain) unit.commander = null;
      else change(unit, 'commander', { wounds: event.wounds });
      return;
    case 'wentOnAlone':
      Object.assign(unit, commanderAlone(unit, commanderOf(unit), event.files));
      unit.space = spaceAt(event.at, event.width, event.depth);
      return;
    case 'joined':
      unit.status = 'attached';
      return;
    case 'left':
      unit.commander = null;
      return;
    case 'gone':
      unit.status = event.status;
      return;
    default:
  }
}

function unitThatLeft(position: Position, from: Unit, event: EventOf<'left'>): Unit {
  const commander = commanderOf(from);
  const id = event.commander;
  const setup = position.units.find((unit) => unit.id === id)?.setup ?? { id, creature: commander.kind, count: 1 };
  const space = spaceAt(event.at, event.width, event.depth);
  const alone = commanderAlone(from, commander, event.files);
  return unitWith(from, { ...alone, id, morale: 'steady', activated: true, space, setup });
}

function addUnit(position: Position, event: EventOf<'added'>): void {
  const player = playerOf(position, event.player);
  position.scenario = { ...position.scenario, creatures: { ...position.scenario.creatures, ...event.creatures } };
  put(position, unitFrom(position.scenario, { id: player.id, team: player.side }, event.setup));
  const { startingPoints } = event;
  position.sides = position.sides.map((side) => (side.id === player.side ? { ...side, startingPoints } : side));
}

/** Actions that may come to nothing. If they do not, another event says so. */
const IDLE: readonly string[] = ['move', 'regroup'];

function applyToUnit(position: Position, event: Extract<BattleEvent, { unit: string }>): void {
  // Events come in so many shapes that each reading of one's type is a search.
  const { type } = event;
  const index = indexOfUnit(position, event.unit);
  const unit = position.units[index] as Unit;
  const after = copyUnit(unit);
  amend(after, event);
  setUnit(position, index, after);
  position.stirred ||= type !== 'mended' && (type !== 'activated' || !IDLE.includes(event.action));
  if (type === 'activated') position.used = event.used;
  else if (type === 'deployed') position.used++;
  else if (type === 'revived') put(position, unitRevived(position, event));
  else if (type === 'left') put(position, unitThatLeft(position, unit, event));
  else if (type === 'joined') {
    put(
      position,
      unitWith(unitOf(position, event.target), { commander: asCommander(unit, event.leads), activated: true }),
    );
  }
  if (position.fallen.length > 0 || type === 'commanderHurt' || type === 'gone')
    position.fallen = fallenAfter(position, unit, event);
}

/** The only way that a position changes. It judges nothing and rolls nothing. */
export function applyEvent(position: Position, event: BattleEvent): void {
  switch (event.type) {
    case 'round':
      position.round = event.round;
      position.stirred = false;
      position.units.forEach((unit, index) => {
        if (!unit.activated) return;
        const fresh = copyUnit(unit);
        fresh.activated = false;
        setUnit(position, index, fresh);
      });
      return;
    case 'initiative': {
      const initiative: Record<string, number[]> = {};
      for (const id of event.order) initiative[id] = [];
      for (const { player, die } of event.rolls) initiative[player]?.push(die.face);
      position.initiative = initiative;
      position.order = event.order;
      position.phases = event.phases;
      return;
    }
    case 'turn':
      position.stage = event.stage;
      position.phase = event.phase;
      position.toAct = event.player;
      position.used = 0;
      return;
    case 'takenUp':
      for (const { player, side, setup } of event.units.map((id) => unitOf(position, id))) {
        put(position, unitFrom(position.scenario, { id: player, team: side }, setup));
      }
      position.used = 0;
      return;
    case 'scored':
      position.sides = position.sides.map((side) => (side.id === event.side ? { ...side, score: event.score } : side));
      return;
    case 'out':
      position.players = position.players.map((player) =>
        player.id === event.player ? { ...player, out: true } : player,
      );
      return;
    case 'lull':
      position.lull = event;
      return;
    case 'ended':
      position.stage = 'over';
      position.toAct = null;
      position.result = { winner: event.winner, ending: event.ending };
      return;
    case 'added':
      addUnit(position, event);
      return;
    case 'terrain':
      position.scenario = { ...position.scenario, terrain: event.terrain };
      position.terrain = withPatches(fortified(terrainOf(event.terrain), position.terrain.works), position.patches);
      return;
    case 'conjured':
    case 'cleared':
      position.patches = event.type === 'conjured' ? [...position.patches, event.patch] : position.patches.slice(1);
      position.terrain = withPatches(position.terrain, position.patches);
      return;
    case 'workHurt':
    case 'gate':
      applyToWork(position, event);
      return;
    case 'unloaded':
      position.loadedIn = new Map(position.loadedIn).set(event.unit, event.until);
      return;
    // These tell what was rolled; the events after them carry what came of it.
    case 'melee':
    case 'shot':
    case 'battered':
    case 'climbed':
    case 'blast':
    case 'heal':
    case 'hex':
    case 'boon':
    case 'recharge':
    case 'ruling':
      return;
    default:
      applyToUnit(position, event);
  }
}
