import { type Stream, seededStream } from '../../dice/seeded.ts';
import { distance, type Pose, shifted } from '../../geometry/point.ts';
import { cos, sin } from '../../geometry/trigonometry.ts';
import { applyEvent } from '../../rules/apply.ts';
import { judgeDeploy } from '../../rules/deployment.ts';
import type { DeployOrder, Order } from '../../rules/orders.ts';
import { copyPosition, findUnit, type Position, playerOf, unitOf } from '../../rules/position.ts';
import { giveOrder } from '../../rules/referee.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { TRAY } from '../../rules/tray.ts';
import { hasWayTo } from '../../tactics/routes.ts';
import { isDefender, nearestEnemy } from '../aims.ts';
import { INTERVAL } from '../battle-line.ts';
import { type Deployment, deployOrder, plansFor, VARIED_ARMY } from '../deploy.ts';
import type { Staff } from '../general.ts';
import { END_TURN } from '../make-bot.ts';
import { ImaginedDice } from './imagined-dice.ts';
import { LineOfPlay } from './line-of-play.ts';
import { Lookout } from './lookout.ts';
import { type Runner, race } from './race.ts';
import { Trial } from './trial.ts';

// Who faces whom decides much. So a general shows as little as it may until the enemy has drawn up, and then tries each
// of its units at the other posts of a captain's line.

/** What is held against any other post than a unit's own, and against each inch from there. */
const STRAYING = 0.1;
const AN_INCH = 0.008;
const MOST_POSTS = 9;
/** About the work, for each unit in the battle, of playing one round from two posts. */
const LEAST_WORK = 2;
/** The share of its work that it does for its first unit, and adds for each next: the engine has yet to be compiled. */
const WARMING = { first: 0.08, next: 0.25 };

function isToPlace(position: Position, { unit }: DeployOrder): boolean {
  return findUnit(position, unit)?.status === 'reserve';
}

/** The rest of a line, after one order. A unit whose post is taken goes to one that another has left. */
function completed(start: Position, line: Deployment, first?: DeployOrder): Deployment | undefined {
  const position = copyPosition(start);
  const orders: DeployOrder[] = [];
  const place = (order: DeployOrder): boolean => {
    const deployed = judgeDeploy(position, unitOf(position, order.unit), order);
    if (isRefusal(deployed)) return false;
    applyEvent(position, deployed);
    orders.push(order);
    return true;
  };
  if (first && !place(first)) return undefined;
  const ousted = line.filter((order) => isToPlace(position, order) && !place(order));
  const posts = (order: DeployOrder): Pose[] =>
    line.map(({ at }) => at).sort((a, b) => distance(a, order.at) - distance(b, order.at));
  return ousted.every((order) => posts(order).some((at) => place({ ...order, at }))) ? orders : undefined;
}

/** The posts of a line, and one more beyond each wing. */
function postsOf(line: Deployment): Pose[] {
  const right = ({ x, y, facing }: Pose): number => x * cos(facing) - y * sin(facing);
  const posts = line.map(({ at }) => at).sort((a, b) => right(a) - right(b));
  const pitch = TRAY + INTERVAL;
  return [...posts, shifted(posts[0] as Pose, -pitch, 0), shifted(posts.at(-1) as Pose, pitch, 0)];
}

/** The battle's first round, if the player follows this deployment and the others draw up as a captain would. */
function drawnUp(start: Position, own: Deployment, future: number): Position | undefined {
  const dice = new ImaginedDice(future, start.players.length);
  // The enemy's way of drawing up is part of the future, and the same for every runner.
  const chance = seededStream(`line-${future}`);
  let position = start;
  while (position.stage === 'deployment') {
    const planned = position.toAct === start.toAct && own.find((order) => isToPlace(position, order));
    const outcome = giveOrder(position, planned || deployOrder(position, chance), dice);
    if (outcome.kind !== 'done') return undefined;
    position = outcome.position;
  }
  return position;
}

/** How many of these units have no way to the enemy nearest to them. */
function countStranded(position: Position, own: Deployment): number {
  return own.filter(({ unit: id }) => {
    const unit = unitOf(position, id);
    const foe = nearestEnemy(position, unit);
    return foe && !hasWayTo(position, unit, foe);
  }).length;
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
  const opening = drawnUp(position, usual, first);
  if (!opening) return next;
  const lookout = new Lookout(opening, playerOf(position, position.toAct ?? '').side, evaluation);
  const halfRound = Math.ceil((opening.phases * opening.players.length) / 2);
  const stranded = countStranded(opening, usual);
  const posts = postsOf(line).sort((a, b) => distance(a, next.at) - distance(b, next.at));
  const runners = posts.slice(0, MOST_POSTS).flatMap((at): Runner<Trial>[] => {
    const order = { ...next, at };
    const own = completed(position, line, order);
    const start = own && drawnUp(position, own, first);
    const apart = distance(at, next.at);
    if (!own || !start || (apart > 0 && countStranded(start, own) > stranded)) return [];
    // In steps of three, the first futures differ in the initiative of both the first rounds.
    const lineIn = (nth: number): LineOfPlay =>
      new LineOfPlay(lookout, [], first + 3 * nth, drawnUp(position, own, first + 3 * nth) ?? start);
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
  const [line] = position.stage === 'deployment' && !leaveAlone?.length ? plansFor(position.scenario, id, 1) : [];
  const holdsGround =
    position.terrain.works.length > 0 || line?.some(({ unit }) => isDefender(position, unitOf(position, unit)));
  if (!line || line.length > VARIED_ARMY || holdsGround) return deployOrder(position, chance, leaveAlone);
  const isEnemyToCome = position.units.some(
    (unit) => unit.side !== side && unit.status === 'reserve' && !unit.setup.arrives,
  );
  if (isEnemyToCome && position.used > 0) return END_TURN;
  const placed = line.filter((order) => !isToPlace(position, order)).length;
  const work = staff.budget.work * Math.min(1, WARMING.first + WARMING.next * placed);
  return bestPost(position, line, 4 * chance.integer(0, 0xffff), work, staff) ?? deployOrder(position, chance);
}
