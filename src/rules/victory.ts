import { TOLERANCE } from '../geometry/point.ts';
import { gapToPoint } from '../geometry/space.ts';
import { allHaveUnits } from './census.ts';
import type { OutCause } from './events.ts';
import type { Ending, Position, Side, Unit } from './position.ts';
import { emit, type Run } from './run.ts';
import {
  type Coordinates,
  commanderIdOf,
  roundLimitOf,
  type Scenario,
  sideNamed,
  sideOf,
  type Victory,
} from './scenario.ts';
import { checkTaken, checkWayIn } from './siege/ending.ts';
import { lullAfter, roundsToStalemate } from './stalemate.ts';
import { isInBattle, strengthOf } from './strength.ts';

const EQUAL_SHARES = 1e-9;

export function sidesIn(position: Position): Side[] {
  return position.sides.filter((side) => position.players.some((player) => player.side === side.id && !player.out));
}

/** The side that alone has unrouted units near a marker. */
export function holderOf(position: Position, [x, y]: Coordinates): string | undefined {
  const near = position.units.filter(
    (unit) =>
      unit.status === 'active' &&
      unit.morale !== 'routed' &&
      gapToPoint(unit.space, { x, y }) <= position.rules.objectiveRange + TOLERANCE,
  );
  return near.every((unit) => unit.side === near[0]?.side) ? near[0]?.side : undefined;
}

/** The points on the table that a condition scores. */
export function markersOf(victory: Victory): readonly Coordinates[] {
  if (victory.kind === 'take') return [victory.place];
  return victory.kind === 'objectives' ? victory.markers : [];
}

export interface General {
  /** The id of the commander or lone figure. */
  readonly hero: string;
  readonly side: string;
}

/** Whom a `slay` condition's name means, if anyone. */
export function generalNamed({ players }: Pick<Scenario, 'players'>, name: string): General | undefined {
  for (const player of players) {
    for (const unit of player.units) {
      const hero = unit.commander ? commanderIdOf(unit) : unit.count === 1 ? unit.id : undefined;
      if (hero !== undefined && (name === hero || name === unit.id)) return { hero, side: sideOf(player) };
    }
  }
  return undefined;
}

/** The unit in the battle that a commander or lone figure is, or leads. */
export function unitWithHero(position: Position, hero: string): Unit | undefined {
  return position.units.find((unit) => isInBattle(unit) && (unit.hero === hero || unit.commander?.id === hero));
}

function end(run: Run, winners: readonly Side[], ending: Ending): void {
  emit(run, { type: 'ended', winner: winners.length === 1 ? (winners[0]?.id ?? null) : null, ending });
}

function best(sides: readonly Side[], measure: (side: Side) => number): Side[] {
  const most = Math.max(...sides.map(measure));
  return sides.filter((side) => measure(side) >= most - EQUAL_SHARES);
}

/** If the battle goes on, their units leave. If not, the table stays as it ended. */
export function putOut(run: Run, players: readonly string[], cause: OutCause): void {
  const { position } = run;
  for (const player of players) emit(run, { type: 'out', player, cause });
  const left = sidesIn(position);
  if (left.length <= 1) {
    end(run, left, 'last-side');
    return;
  }
  for (const unit of position.units) {
    if (isInBattle(unit) && players.includes(unit.player)) {
      emit(run, { type: 'gone', unit: unit.id, status: 'fled', cause: 'withdrawn' });
    }
  }
}

function putSidesOut(run: Run, sides: readonly Side[], cause: OutCause): void {
  const players = run.position.players.filter((player) => !player.out && sides.some((side) => side.id === player.side));
  if (players.length > 0)
    putOut(
      run,
      players.map((player) => player.id),
      cause,
    );
}

/** A side with nothing left is out at once. */
export function checkSidesLeft(run: Run): void {
  if (run.position.stage === 'over' || allHaveUnits(run.position)) return;
  if (!run.events.some((event) => event.type === 'gone')) return;
  const { units } = run.position;
  const emptied = sidesIn(run.position).filter(
    (side) => !units.some((unit) => unit.side === side.id && isInBattle(unit)),
  );
  putSidesOut(run, emptied, 'no-units');
}

function dropOut(run: Run, cause: OutCause, isOut: (side: Side) => boolean): void {
  const sides = sidesIn(run.position);
  const out = sides.filter(isOut);
  if (out.length < sides.length) putSidesOut(run, out, cause);
  else
    end(
      run,
      best(sides, (side) => strengthOf(run.position, side)),
      'strongest',
    );
}

function scoreMarkers(run: Run, holders: readonly (string | undefined)[], target: number): void {
  const { position } = run;
  for (const side of sidesIn(position)) {
    const gained = holders.filter((holder) => holder === side.id).length * position.rules.objectiveScore;
    if (gained > 0) emit(run, { type: 'scored', side: side.id, gained, score: side.score + gained });
  }
  const leaders = best(sidesIn(position), (side) => side.score);
  if (leaders.length === 1 && (leaders[0]?.score ?? 0) >= target) end(run, leaders, 'objectives');
}

function endAtRoundLimit(run: Run): void {
  const { position } = run;
  const { victory } = position.scenario;
  const sides = sidesIn(position);
  if ('defender' in victory) {
    const defender = sideNamed(position.scenario, victory.defender);
    const holding = sides.filter((side) => side.id === defender);
    if (holding.length > 0) {
      end(run, holding, 'held');
      return;
    }
  }
  const leaders = best(sides, (side) => side.score);
  end(
    run,
    best(leaders, (side) => strengthOf(position, side)),
    'round-limit',
  );
}

/** At a real table nobody tells the referee of a step, so it must suppose one. */
function checkStalemate(run: Run, unseen: boolean): void {
  const { position } = run;
  const [leader, ...level] = best(sidesIn(position), (side) => side.score);
  const drawsAhead =
    level.length === 0 && run.events.some((event) => event.type === 'scored' && event.side === leader?.id);
  // A place can be taken and lost for ever, so holding it only stays the end, and is no progress.
  const isForAPlace = position.scenario.victory.kind === 'take';
  const lull = lullAfter(position, position.stirred || unseen, drawsAhead && !isForAPlace);
  emit(run, lull);
  if (drawsAhead || roundsToStalemate(lull, position) > 0) return;
  if (isForAPlace) endAtRoundLimit(run);
  else end(run, [], 'stalemate');
}

/** The scenario's condition, at the end of a round. A person at a real table can say who holds each marker. */
export function checkVictory(run: Run, holders?: readonly (string | undefined)[]): void {
  const { position } = run;
  const { victory } = position.scenario;
  if (victory.kind === 'break' || 'defender' in victory) {
    dropOut(run, 'broken', (side) => strengthOf(position, side) <= position.rules.breakShare + EQUAL_SHARES);
  } else if (victory.kind === 'slay') {
    const generals = victory.generals.map((name) => generalNamed(position.scenario, name));
    dropOut(run, 'general-lost', (side) =>
      generals.some((each) => each?.side === side.id && !unitWithHero(position, each.hero)),
    );
  } else if (victory.kind === 'objectives') {
    scoreMarkers(run, holders ?? victory.markers.map((marker) => holderOf(position, marker)), victory.target);
  }
  if (victory.kind === 'take' && !position.result)
    checkTaken(run, victory, holders ? holders[0] : holderOf(position, victory.place));
  if (position.terrain.works.length > 0 && !position.result && !holders) checkWayIn(run);
  if (position.result) return;
  const limit = roundLimitOf(position.scenario);
  if (limit === undefined) checkStalemate(run, holders !== undefined);
  else if (position.round >= limit) endAtRoundLimit(run);
}
