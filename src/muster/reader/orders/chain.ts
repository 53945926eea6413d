import type { Text } from '../../../language/language.ts';
import type { Entry } from '../entry.ts';
import { type Duty, isWaiting, type Step } from './order.ts';
import { ORDERS } from './texts.ts';

// A standing order is at most a wait until some round, and then one task. This fits an entry's steps to that.

export interface AimedStep extends Step {
  readonly aims: readonly Entry[];
}

export interface Chain {
  readonly waits?: number;
  readonly duty?: Duty;
  /** What did not fit, and why. */
  readonly misfits: readonly (readonly [Step, Text])[];
}

const STAYING = /^(stay|remain|hang|qued|permanec).* (back|rear|atras|retaguardia)$/;

/** "Advance and attack the orcs" is to attack, "fall back and hold" to withdraw, and "hold and wait" one wait. */
function merged(one: AimedStep, other: AimedStep): AimedStep | undefined {
  const times = { start: one.start ?? other.start, until: other.until ?? one.until };
  if (one.deed === 'withdraw' && other.deed === 'hold') return one;
  if (one.until !== undefined || (other.start !== undefined && other.start !== one.start)) return undefined;
  if (one.deed === 'advance' && other.deed === 'attack') return { ...(other.aims[0] ? other : one), ...times };
  if (one.deed === other.deed && one.aims.every((aim) => other.aims.includes(aim))) return { ...other, ...times };
  if (other.isNext || !isWaiting(one)) return undefined;
  if (isWaiting(other)) return { ...(one.deed === 'hold' ? one : other), ...times };
  return other.deed === 'guard' || other.deed === 'skirmish' ? { ...other, ...times } : undefined;
}

/** `waits` is the round that its heading gives. */
export function chainOf(written: readonly AimedStep[], waits: number | undefined): Chain {
  const steps: AimedStep[] = [];
  for (const step of written) {
    const last = steps.at(-1);
    const both = last && merged(last, step);
    steps.splice(both ? -1 : steps.length, 1, both ?? step);
  }
  // The wait may be written last: "attack the ogres, but stay in reserve until round 3".
  const wait = steps.find((step, at) => isWaiting(step) && !step.isNext && at > 0 && step.until) ?? steps[0];
  const [task, ...others] = steps.filter((step) => step !== wait);
  const isWait =
    !!wait && isWaiting(wait) && (wait.until ?? task?.start ?? (wait.deed === 'reserve' || undefined)) !== undefined;
  const [first, ...later] = isWait ? (task ? [task, ...others] : []) : steps;
  const round = first?.start ?? (isWait ? wait.until : undefined) ?? waits;
  const misfits: [Step, Text][] = [];
  // To "hang back and shoot", with no more to come, is to hold.
  if (
    isWait &&
    round === undefined &&
    STAYING.test(wait.verb) &&
    !wait.rest[0] &&
    !first?.isNext &&
    !first?.targets[0] &&
    !later[0] &&
    (first?.deed ?? 'attack') === 'attack'
  )
    return { duty: { kind: 'hold', targets: [] }, misfits };
  if (isWait && round === undefined)
    return { misfits: [[wait, ORDERS.noRound], ...(first ? [[first, ORDERS.notWhen] as const] : [])] };
  if (isWait && (wait.start ?? 1) > 1) misfits.push([wait, ORDERS.lateWait]);
  if (!first) return { waits: round, misfits };
  if (first.deed === 'reserve') return { waits: first.until ?? round, misfits: [[first, ORDERS.twice]] };
  if (!isWait && waits === undefined && (round ?? 1) > 1) misfits.push([first, ORDERS.holdsTillThen]);
  if (first.until !== undefined && later.length === 0) misfits.push([first, ORDERS.endless]);
  for (const step of later)
    misfits.push([
      step,
      first.deed === 'hold' && step.isNext && !isWait
        ? ORDERS.notWhen
        : step.isNext || step.start
          ? ORDERS.noSequel
          : ORDERS.twice,
    ]);
  const isFree = first.deed === 'attack' && first.aims.length === 0;
  if (isFree && first.targets.length === 0) misfits.push([first, ORDERS.noTarget]);
  const isAimless = isFree || (first.deed === 'guard' && first.aims.length === 0);
  return {
    waits: round === 1 ? undefined : round,
    duty: isAimless ? undefined : { kind: first.deed, targets: first.aims },
    misfits,
  };
}
