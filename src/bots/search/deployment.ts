import type { Stream } from '../../dice/seeded.ts';
import { distance } from '../../geometry/point.ts';
import type { Order } from '../../rules/orders.ts';
import { type Position, playerOf, unitOf } from '../../rules/position.ts';
import { giveOrder } from '../../rules/referee.ts';
import { routeLength } from '../../tactics/routes.ts';
import { isDefender, nearestEnemy } from '../aims.ts';
import { type Deployment, deployOrder, likelyDeployments, VARIED_ARMY } from '../deploy.ts';
import type { Staff } from '../general.ts';
import { END_TURN } from '../make-bot.ts';
import { ImaginedDice } from './imagined-dice.ts';
import { LineOfPlay } from './line-of-play.ts';
import { Lookout } from './lookout.ts';
import { completed, isToPlace, lineFor, postsOf } from './posts.ts';
import { type Runner, race } from './race.ts';
import { Trial } from './trial.ts';

// Who faces whom decides much. So a general shows as little as it may until the enemy has drawn up, and then tries each
// of its units at the other posts of a captain's line.

/** What is held against any other post than a unit's own, and against each inch from there. */
const STRAYING = 0.1;
const AN_INCH = 0.008;
const MOST_POSTS = 9;
/** A post is not tried if it adds more inches than this to the army's detours: the lines end too soon to show their cost. */
const MOST_DETOUR = 6;
const NO_WAY = 1000;
/** About the work, for each unit in the battle, of playing one round from two posts. */
const LEAST_WORK = 2;
/** Its work for a unit, in budgets, since half of its orders only end a turn. It starts low, as in a battle's first round. */
const WORK = { first: 0.15, more: 0.4, most: 1.2 };
/** With more units in the battle than this, its work grows more slowly. */
const FEW = 12;

/** The battle's first round, if every player follows these orders. */
function drawnUp(start: Position, orders: Deployment, future: number): Position | undefined {
  const dice = new ImaginedDice(future, start.players.length);
  let position = start;
  while (position.stage === 'deployment') {
    const order = orders.find(
      (each) => isToPlace(position, each) && unitOf(position, each.unit).player === position.toAct,
    );
    const outcome = order && giveOrder(position, order, dice);
    if (outcome?.kind !== 'done') return undefined;
    position = outcome.position;
  }
  return position;
}

/** The inches that these units must go out of their way, each to the enemy nearest to it. */
function detoursOf(position: Position, own: Deployment): number {
  let inches = 0;
  for (const order of own) {
    const unit = unitOf(position, order.unit);
    const foe = nearestEnemy(position, unit);
    if (foe)
      inches += Math.min(NO_WAY, routeLength(position, unit, foe) - distance(unit.space.centre, foe.space.centre));
  }
  return inches;
}

/** Fights out the first rounds with the next unit at each post. Nothing, if the line can no longer be followed. */
function bestPost(
  position: Position,
  line: Deployment,
  first: number,
  work: number,
  { evaluation }: Staff,
): Order | undefined {
  const usual = completed(position, line);
  const [next] = usual ?? [];
  if (!usual || !next || work < LEAST_WORK * position.units.length) return next;
  // The way that the others draw up is part of the future, and the same for every runner.
  const others = position.players
    .filter(({ id }) => id !== position.toAct)
    .map(({ id }) => likelyDeployments(position, id));
  const startIn = (own: Deployment, future: number): Position | undefined =>
    drawnUp(position, [...own, ...others.flatMap((ways) => ways[future % ways.length] ?? [])], future);
  const opening = startIn(usual, first);
  if (!opening) return next;
  const lookout = new Lookout(opening, playerOf(position, position.toAct ?? '').side, evaluation);
  const halfRound = Math.ceil((opening.phases * opening.players.length) / 2);
  const most = detoursOf(opening, usual) + MOST_DETOUR;
  const posts = postsOf(line).sort((a, b) => distance(a, next.at) - distance(b, next.at));
  const runners = posts.slice(0, MOST_POSTS).flatMap((at): Runner<Trial>[] => {
    const order = { ...next, at };
    const own = completed(position, line, order);
    const start = own && startIn(own, first);
    const apart = distance(at, next.at);
    if (!own || !start || detoursOf(start, own) > most) return [];
    // In steps of three, the first futures differ in the initiative of both the first rounds.
    const lineIn = (nth: number): LineOfPlay =>
      new LineOfPlay(lookout, [], first + 3 * nth, nth === 0 ? start : (startIn(own, first + 3 * nth) ?? start));
    return [
      {
        entry: new Trial(lookout, order, lineIn, halfRound),
        handicap: apart > 0 ? STRAYING + AN_INCH * apart : 0,
        glance: 0,
      },
    ];
  });
  return runners.length > 0 ? race(runners, work, (trial, heat) => trial.run(heat)).order : next;
}

export function generalsDeployment(
  position: Position,
  chance: Stream,
  leaveAlone: readonly string[] | undefined,
  staff: Staff,
): Order {
  const { id, side } = playerOf(position, position.toAct ?? '');
  const line = position.stage === 'deployment' && !leaveAlone?.length ? lineFor(position, id) : undefined;
  const holdsGround =
    position.terrain.works.length > 0 || line?.some(({ unit }) => isDefender(position, unitOf(position, unit)));
  if (!line || line.length > VARIED_ARMY || holdsGround) return deployOrder(position, chance, leaveAlone);
  const isEnemyToCome = position.units.some(
    (unit) => unit.side !== side && unit.status === 'reserve' && !unit.setup.arrives,
  );
  if (isEnemyToCome && position.used > 0) return END_TURN;
  const placed = line.filter((order) => !isToPlace(position, order)).length;
  const more = WORK.more * placed * Math.min(1, FEW / position.units.length);
  const work = staff.budget.work * Math.min(WORK.most, WORK.first + more);
  return bestPost(position, line, 4 * chance.integer(0, 0xffff), work, staff) ?? deployOrder(position, chance);
}
