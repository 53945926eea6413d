import { type Stream, seededStream } from '../../dice/seeded.ts';
import { ACTIVATIONS_A_TURN } from '../../rules/initiative.ts';
import type { DeployOrder, Order } from '../../rules/orders.ts';
import { type Position, playerOf } from '../../rules/position.ts';
import { giveOrder } from '../../rules/referee.ts';
import { ALL_BATTLE_LINES } from '../battle-line.ts';
import { type Deployment, deployOrder } from '../deploy.ts';
import type { Staff } from '../general.ts';
import { sergeantsOrder } from '../sergeant.ts';
import { ImaginedDice } from './imagined-dice.ts';
import { LineOfPlay } from './line-of-play.ts';
import { Lookout } from './lookout.ts';
import { race } from './race.ts';

/** A deployment is judged when the lines have met, or after so many turns. */
const ROUNDS = 3;
const MOST_TURNS = 20;
/** Less than an order's work, since it is a bot's first thought and the engine has yet to be compiled. */
const WORK = 0.5;

/** A sergeant's order, counted in a captain's. */
const SERGEANTS_WORK = 0.06;

/** The battle's first round, if the player follows this deployment and the others draw up as a captain would. */
function drawnUp(start: Position, own: Deployment, chance: Stream, future: number): Position | undefined {
  const dice = new ImaginedDice(future, start.players.length);
  let position = start;
  while (position.stage === 'deployment') {
    const isLeft = ({ unit }: DeployOrder): boolean =>
      position.units.some(({ id, status }) => id === unit && status === 'reserve');
    const order = (position.toAct === start.toAct && own.find(isLeft)) || deployOrder(position, chance);
    const outcome = giveOrder(position, order, dice);
    if (outcome.kind !== 'done') return undefined;
    position = outcome.position;
  }
  return position;
}

/** Fights out the first rounds from each way of drawing up, against the enemy as far as it has shown itself. */
export function generalsDeployment(
  position: Position,
  chance: Stream,
  leaveAlone: readonly string[] | undefined,
  { budget, evaluation }: Staff,
): Order {
  const { side } = playerOf(position, position.toAct ?? '');
  const choose = (open: readonly Deployment[]): Deployment => {
    const first = chance.integer(0, 0xffff);
    const runners = open.map((entry) => ({ entry, handicap: 0, glance: 0 }));
    return race(runners, budget.work * WORK, (deployment, heat) => {
      const future = first + heat;
      // The enemy's way of drawing up is part of the future, and the same for every runner.
      const start = drawnUp(position, deployment, seededStream(`line-${future}`), future);
      const placing = position.units.length * SERGEANTS_WORK;
      if (!start) return { marks: [-100], work: placing };
      const turns = Math.min(MOST_TURNS, ROUNDS * start.phases * start.players.length);
      const lookout = new Lookout(start, side, evaluation);
      const worth = new LineOfPlay(lookout, [], future, sergeantsOrder).worthAfter(turns);
      return { marks: [worth], work: lookout.work + placing + turns * ACTIVATIONS_A_TURN * SERGEANTS_WORK };
    });
  };
  return deployOrder(position, chance, leaveAlone, { lines: ALL_BATTLE_LINES, choose });
}
