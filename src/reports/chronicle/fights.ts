import { gapToPolygon } from '../../geometry/polygon.ts';
import type { Named } from '../../rules/creature.ts';
import type { EventOf } from '../../rules/events.ts';
import { type Position, type Unit, unitOf } from '../../rules/position.ts';
import type { TerrainKind } from '../../rules/scenario.ts';
import { isIn } from '../../rules/terrain.ts';
import { type Harm, partyOf, type Step } from '../follow.ts';

export type Place = TerrainKind | 'centre' | 'west' | 'east';

/** A `received` charge is struck first by those who are braced for it, and then strikes `braced` troops. */
export type Manner =
  'charge' | 'flank' | 'rear' | 'wall' | 'received' | 'braced' | 'melee' | 'pursuit' | 'parting' | 'shot' | 'blast';

export type Outcome = 'routed' | 'destroyed' | 'trapped' | 'alone' | 'held';

/** One attack, and all that came of it. Its units are as they were before it. */
export interface Fight {
  readonly type: 'fight';
  readonly manner: Manner;
  readonly round: number;
  readonly unit: Unit;
  readonly target: Unit;
  readonly place: Place;
  readonly power?: Named;
  readonly harms: Harm[];
  outcome?: Outcome;
  /** The target is a lone figure, and this took it to half its hit points. */
  bloodied: boolean;
  /** What the blows left the target with. */
  affliction?: 'paralysed' | 'drained';
  /** The other units that routed. */
  readonly panicked: Unit[];
}

const NEAR = 1.5;
const WING = 1 / 8;

function placeOf({ terrain, table }: Position, { space }: Unit): Place {
  const near = (kind: TerrainKind): boolean =>
    terrain.pieces.some((piece) => piece.kind === kind && gapToPolygon(space, piece) <= NEAR);
  const within = (['hill', 'woods', 'rough'] as const).find((kind) =>
    terrain.pieces.some((piece) => piece.kind === kind && isIn([piece], space.centre)),
  );
  const across = space.centre.x / table[2] - 0.5;
  const wing = across < -WING ? 'west' : across > WING ? 'east' : 'centre';
  return within ?? (['wall', 'building', 'water'] as const).find(near) ?? wing;
}

function mannerOf(event: EventOf<'melee'>, target: Unit): Manner {
  if (event.first) return 'received';
  if (event.parting) return 'parting';
  if (target.morale === 'routed') return 'pursuit';
  if (event.face !== 'front' && target.formation === 'formed') return event.face;
  if (event.braced) return 'braced';
  if (event.groups.some(({ modifiers }) => modifiers.some(({ name }) => name === 'acrossWall'))) return 'wall';
  return event.charge ? 'charge' : 'melee';
}

export function fightOf({ event, position, harms }: Step): Fight | undefined {
  if (event.type !== 'melee' && event.type !== 'shot' && event.type !== 'blast') return undefined;
  const unit = unitOf(position, event.unit);
  const fight = (manner: Manner, target: Unit, power?: Named): Fight => {
    const [round, place] = [Math.max(1, position.round), placeOf(position, target)];
    return {
      type: 'fight',
      manner,
      round,
      unit,
      target,
      place,
      power,
      harms: [...harms],
      bloodied: false,
      panicked: [],
    };
  };
  if (event.type !== 'blast') {
    const target = unitOf(position, event.target);
    if (event.type === 'melee') return fight(mannerOf(event, target), target);
    const bolt = event.power === undefined ? undefined : harms[0]?.by.creature.powers?.[event.power];
    return fight(bolt ? 'blast' : 'shot', target, bolt);
  }
  const hitsOn = (id: string): number => event.hits.filter((hit) => hit.unit === id).length;
  const [worst] = event.hits.map((hit) => hit.unit).sort((a, b) => hitsOn(b) - hitsOn(a));
  const power = partyOf(unit, event.who).creature.powers?.[event.power];
  return worst === undefined ? undefined : fight('blast', unitOf(position, worst), power);
}

/** Adds to an action's fights what an event after them says, and returns whether it said anything. */
export function conclude(fights: readonly Fight[], { event, position }: Step): boolean {
  if (!('unit' in event)) return false;
  const fight = fights.findLast(({ target }) => target.id === event.unit);
  const routs = (event.type === 'save' || event.type === 'morale') && event.morale === 'routed';
  if (!fight) return routs && fights.at(-1)?.panicked.push(unitOf(position, event.unit)) !== undefined;
  if (routs) fight.outcome = 'routed';
  else if (event.type === 'casualties') fight.bloodied = fight.target.unbloodied && !event.unbloodied;
  else if (event.type === 'wentOnAlone') fight.outcome = 'alone';
  else if (event.type === 'save' && event.passed && event.cause === 'heavy-losses') fight.outcome ??= 'held';
  else if (event.type === 'affected' && (event.condition === 'paralysed' || event.condition === 'drained'))
    fight.affliction = event.condition;
  else if (event.type === 'gone' && event.status === 'destroyed')
    fight.outcome = event.cause === 'trapped' ? 'trapped' : 'destroyed';
  else return false;
  return true;
}

export function killedIn(harms: readonly Harm[]): number {
  return harms.reduce((sum, { killed }) => sum + killed, 0);
}

export function isHandToHand({ manner }: Fight): boolean {
  return manner !== 'shot' && manner !== 'blast';
}

export function felledHeroes({ harms }: { readonly harms: readonly Harm[] }): Harm[] {
  return harms.filter(({ victim, killed }) => victim.hero && killed > 0);
}
