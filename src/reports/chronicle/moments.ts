import { gapToPolygon } from '../../geometry/polygon.ts';
import type { Named } from '../../rules/creature.ts';
import type { EventOf, OutCause } from '../../rules/events.ts';
import { copyPosition, type Position, type Unit, unitOf } from '../../rules/position.ts';
import type { BattleRecord } from '../../rules/record.ts';
import type { Edge, TerrainKind } from '../../rules/scenario.ts';
import { isIn } from '../../rules/terrain.ts';
import { follow, type Harm, type Party, partyOf, type Step } from '../follow.ts';

export type Place = TerrainKind | 'centre' | 'west' | 'east';

export type Manner =
  'charge' | 'flank' | 'rear' | 'wall' | 'braced' | 'melee' | 'pursuit' | 'parting' | 'shot' | 'blast';

export type Outcome = 'routed' | 'destroyed' | 'trapped' | 'alone' | 'held';

/** One action's attack, and all that came of it. Its units are as they were before it. */
export interface Fight {
  readonly type: 'fight';
  readonly manner: Manner;
  readonly unit: Unit;
  readonly target: Unit;
  readonly place: Place;
  readonly power?: Named;
  readonly harms: Harm[];
  outcome?: Outcome;
  /** The target is a lone figure, and this took it to half its hit points. */
  bloodied: boolean;
  /** The other units that routed. */
  readonly panicked: Unit[];
}

export type Moment =
  | Fight
  | { readonly type: 'arrived'; readonly unit: Unit; readonly edge: Edge }
  | { readonly type: 'added' | 'removed' | 'broke' | 'rallied' | 'wiped' | 'fled'; readonly unit: Unit }
  | { readonly type: 'struck'; readonly victim: Party; readonly killed: number }
  | { readonly type: 'healed'; readonly by: Party; readonly patient: Party }
  | { readonly type: 'out'; readonly side: string; readonly cause: OutCause }
  | { readonly type: 'terrain' };

export interface Round {
  readonly round: number;
  readonly moments: Moment[];
  readonly start: Position;
  end: Position;
}

const NEAR = 1.5;
const WING = 1 / 8;

function placeOf({ terrain, table }: Position, { space }: Unit): Place {
  const near = (kind: TerrainKind): boolean =>
    terrain.pieces.some((piece) => piece.kind === kind && gapToPolygon(space, piece) <= NEAR);
  const within = terrain.pieces
    .filter((piece) => isIn([piece], space.centre))
    .map(({ kind }) => kind)
    .find((kind) => kind !== 'wall' && kind !== 'fog' && kind !== 'fire');
  const across = space.centre.x / table[2] - 0.5;
  const wing = across < -WING ? 'west' : across > WING ? 'east' : 'centre';
  return within ?? (['wall', 'building', 'water'] as const).find(near) ?? wing;
}

function mannerOf(event: EventOf<'melee'>, target: Unit): Manner {
  if (event.parting) return 'parting';
  if (target.morale === 'routed') return 'pursuit';
  if (event.face !== 'front' && target.formation === 'formed') return event.face;
  if (event.braced) return 'braced';
  if (event.groups.some(({ modifiers }) => modifiers.some(({ name }) => name === 'acrossWall'))) return 'wall';
  return event.charge ? 'charge' : 'melee';
}

function fightOf({ event, position, harms }: Step): Fight | undefined {
  if (event.type !== 'melee' && event.type !== 'shot' && event.type !== 'blast') return undefined;
  const unit = unitOf(position, event.unit);
  const fight = (manner: Manner, target: Unit): Fight => {
    const place = placeOf(position, target);
    return { type: 'fight', manner, unit, target, place, harms: [...harms], bloodied: false, panicked: [] };
  };
  if (event.type !== 'blast') {
    const target = unitOf(position, event.target);
    return fight(event.type === 'shot' ? 'shot' : mannerOf(event, target), target);
  }
  const hitsOn = (id: string): number => event.hits.filter((hit) => hit.unit === id).length;
  const [worst] = event.hits.map((hit) => hit.unit).sort((a, b) => hitsOn(b) - hitsOn(a));
  const power = partyOf(unit, event.who).creature.powers?.[event.power];
  return worst === undefined ? undefined : { ...fight('blast', unitOf(position, worst)), power };
}

/** Adds to a fight what an event after it says, and returns whether it said anything. */
function conclude(fight: Fight, { event, position }: Step): boolean {
  if (!('unit' in event)) return false;
  const isTarget = event.unit === fight.target.id;
  if (event.type === 'save' && event.morale === 'routed' && !isTarget)
    fight.panicked.push(unitOf(position, event.unit));
  else if (!isTarget) return false;
  else if (event.type === 'casualties') fight.bloodied = fight.target.unbloodied && !event.unbloodied;
  else if (event.type === 'wentOnAlone') fight.outcome = 'alone';
  else if (event.type === 'save' && event.morale === 'routed') fight.outcome = 'routed';
  else if (event.type === 'save' && event.passed && event.cause === 'heavy-losses') fight.outcome = 'held';
  else if (event.type === 'gone' && event.status === 'destroyed') {
    fight.outcome = event.cause === 'trapped' ? 'trapped' : 'destroyed';
  } else return false;
  return true;
}

function happeningOf({ event, position }: Step, ruled: boolean): Moment | undefined {
  if (event.type === 'terrain') return { type: 'terrain' };
  if (event.type === 'out') {
    const { side } = position.players.find(({ id }) => id === event.player) ?? { side: event.player };
    const last = position.players.every((player) => player.side !== side || player.out || player.id === event.player);
    return last ? { type: 'out', side, cause: event.cause } : undefined;
  }
  if (!('unit' in event)) return undefined;
  const unit = unitOf(position, event.unit);
  switch (event.type) {
    case 'deployed':
      return unit.setup.arrives && { type: 'arrived', unit, edge: unit.setup.arrives.edge };
    case 'save':
    case 'morale':
      if ((unit.morale === 'routed') === (event.morale === 'routed')) return undefined;
      return { type: event.morale === 'routed' ? 'broke' : 'rallied', unit };
    case 'gone':
      if (event.status === 'destroyed') return event.cause === 'trapped' ? { type: 'wiped', unit } : undefined;
      return { type: event.cause === 'ruling' ? 'removed' : 'fled', unit };
    case 'casualties':
      return ruled && event.lost > 0 ? { type: 'struck', victim: partyOf(unit), killed: event.lost } : undefined;
    case 'commanderHurt':
      return ruled && event.slain ? { type: 'struck', victim: partyOf(unit, 'commander'), killed: 1 } : undefined;
    case 'heal': {
      const patient = partyOf(unitOf(position, event.target));
      return { type: 'healed', by: partyOf(unit, event.who), patient };
    }
    default:
      return undefined;
  }
}

/** What happened in each round, in no language. Whatever was ruled during deployment belongs to the first. */
export function roundsOf(record: BattleRecord): [Round, ...Round[]] {
  const rounds: Round[] = [];
  let moments: Moment[] = [];
  let action: { play: number; ruled: boolean; fight?: Fight; added?: string } = { play: -1, ruled: false };
  const noteAdded = (position: Position): void => {
    if (action.added !== undefined) moments.push({ type: 'added', unit: unitOf(position, action.added) });
    action.added = undefined;
  };
  const final = follow(record, (step) => {
    const { event, position, play } = step;
    noteAdded(position);
    if (play !== action.play) action = { play, ruled: event.type === 'ruling' };
    if (event.type === 'added') action.added = event.setup.id;
    if (event.type === 'round') {
      const start = copyPosition(position);
      const previous = rounds.at(-1);
      if (previous) [previous.end, moments, action.fight] = [start, [], undefined];
      rounds.push({ round: event.round, moments, start, end: start });
    }
    const fight = fightOf(step);
    // Several enemies may strike a unit that breaks off; that is one fight.
    if (fight && action.fight) action.fight.harms.push(...fight.harms);
    else if (fight) {
      action.fight = fight;
      moments.push(fight);
    } else if (!(action.fight && conclude(action.fight, step))) {
      const happening = happeningOf(step, action.ruled);
      if (happening) moments.push(happening);
    }
  });
  noteAdded(final);
  const [first = { round: 1, moments, start: final, end: final }, ...later] = rounds;
  (later.at(-1) ?? first).end = final;
  return [first, ...later];
}
