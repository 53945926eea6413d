import type { Pose } from '../geometry/point.ts';
import { movedTo, spaceAt } from '../geometry/space.ts';
import type { BattleEvent, EventOf, Who } from './events.ts';
import { type Commander, type Fighter, type Position, playerOf, type Unit, unitOf } from './position.ts';
import { terrainOf } from './terrain.ts';
import { asCommander, commanderAlone, unitFrom } from './troops.ts';

/** Replaces the unit with the same id, or adds it. */
function put({ units }: Position, unit: Unit): void {
  let index = 0;
  while (index < units.length && units[index]?.id !== unit.id) index++;
  units[index] = unit;
}

function commanderOf(unit: Unit): Commander {
  if (!unit.commander) throw new RangeError(`No commander in ${unit.id}`);
  return unit.commander;
}

function changed(unit: Unit, who: Who, change: Partial<Fighter>): Unit {
  return who === 'troops' ? { ...unit, ...change } : { ...unit, commander: { ...commanderOf(unit), ...change } };
}

function unitAfter(unit: Unit, event: Extract<BattleEvent, { unit: string }>): Unit {
  switch (event.type) {
    case 'activated':
      return { ...unit, activated: true };
    case 'moved':
      return { ...unit, space: movedTo(unit.space, event.path.at(-1) as Pose) };
    case 'deployed': {
      const space = spaceAt(event.at, event.width, event.depth);
      return { ...unit, status: 'active', formation: event.formation, files: event.files, space };
    }
    case 'spent':
      return changed(unit, event.who, { volleysShot: event.volleysShot, powersUsed: event.powersUsed });
    case 'mended':
      return changed(unit, event.who, { wounds: event.wounds });
    case 'casualties':
      return { ...unit, figures: event.figures, wounds: event.wounds, unbloodied: event.unbloodied };
    case 'commanderHurt':
      return event.slain ? { ...unit, commander: null } : changed(unit, 'commander', { wounds: event.wounds });
    case 'reformed':
      return { ...unit, formation: event.formation, space: spaceAt(unit.space, event.width, event.depth) };
    case 'wentOnAlone':
      return {
        ...commanderAlone(unit, commanderOf(unit), event.files),
        space: spaceAt(event.at, event.width, event.depth),
      };
    case 'joined':
      return { ...unit, status: 'attached' };
    case 'left':
      return { ...unit, commander: null };
    case 'save':
    case 'morale':
      return { ...unit, morale: event.morale };
    case 'gone':
      return { ...unit, status: event.status };
    default:
      return unit;
  }
}

function unitThatLeft(position: Position, from: Unit, event: EventOf<'left'>): Unit {
  const commander = commanderOf(from);
  const id = event.commander;
  const setup = position.units.find((unit) => unit.id === id)?.setup ?? { id, creature: commander.kind, count: 1 };
  const space = spaceAt(event.at, event.width, event.depth);
  return { ...commanderAlone(from, commander, event.files), id, morale: 'steady', activated: true, space, setup };
}

function addUnit(position: Position, event: EventOf<'added'>): void {
  const player = playerOf(position, event.player);
  position.scenario = { ...position.scenario, creatures: { ...position.scenario.creatures, ...event.creatures } };
  put(position, unitFrom(position.scenario, { id: player.id, team: player.side }, event.setup));
  const { startingPoints } = event;
  position.sides = position.sides.map((side) => (side.id === player.side ? { ...side, startingPoints } : side));
}

function applyToUnit(position: Position, event: Extract<BattleEvent, { unit: string }>): void {
  const unit = unitOf(position, event.unit);
  const after = unitAfter(unit, event);
  if (after !== unit) position.units[position.units.indexOf(unit)] = after;
  if (event.type === 'activated') position.used = event.used;
  else if (event.type === 'deployed') position.used++;
  else if (event.type === 'left') put(position, unitThatLeft(position, unit, event));
  else if (event.type === 'joined') {
    put(position, { ...unitOf(position, event.target), commander: asCommander(unit, event.leads), activated: true });
  }
}

/** The only way that a position changes. It judges nothing and rolls nothing. */
export function applyEvent(position: Position, event: BattleEvent): void {
  switch (event.type) {
    case 'round':
      position.round = event.round;
      position.units.forEach((unit, index) => {
        if (unit.activated) position.units[index] = { ...unit, activated: false };
      });
      return;
    case 'initiative': {
      const facesOf = (id: string): number[] =>
        event.rolls.filter(({ player }) => player === id).map(({ die }) => die.face);
      position.initiative = Object.fromEntries(event.order.map((id) => [id, facesOf(id)]));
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
      position.terrain = terrainOf(event.terrain);
      return;
    case 'ruling':
      return;
    default:
      applyToUnit(position, event);
  }
}
