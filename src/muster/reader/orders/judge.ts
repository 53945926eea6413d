import { ROLES } from '../../vocabulary/roles.ts';
import type { Entry } from '../entry.ts';
import { best } from '../side.ts';
import { READING } from '../texts.ts';
import { groundIn, type Order, type Step, spanOf } from './order.ts';
import type { Roll } from './roll.ts';
import type { Addressed } from './troops.ts';
import { ARTICLE } from './verbs.ts';

// "The orcs attack the guards" may be an order, or only tell who fights whom. The list without it shows which.

const ALLYING = /^(support|follow|apoya|sigue)/;
const OBLIGED = /\b(must|ha(s|ve) to|needs? to|deben?|tienen? que)\b/i;

/** Its words could not well be anything but an order. Not so "40 spearmen hold their ground", which opens a story. */
function isPlain({ isPlanned, steps, follows, isAside }: Order): boolean {
  const isOpening = ({ deed }: Step): boolean => !!follows && !isAside && deed === 'hold';
  const isOrder = (step: Step): boolean =>
    step.isNext || (step.start ?? step.until) !== undefined || (step.isFirm && !isOpening(step));
  return !!isPlanned || steps.some(isOrder);
}

function isWholeSide(roll: Roll, troops: readonly Entry[]): boolean {
  return roll.sidesOf(troops).every(({ entries }) => entries.every((entry) => troops.includes(entry)));
}

/** "The orcs" may mean their ogres too, where "the spearmen" mean no archers. */
function standForSide(roll: Roll, troops: readonly Entry[]): boolean {
  const main = best(roll.sidesOf(troops)[0]?.entries ?? [], ({ count = 1 }) => count);
  const role = main?.figure.role;
  const isArm = role === 'spearman' || (!!role && ROLES[role].rank === 'arm');
  return isWholeSide(roll, troops) || (troops.length === 1 && troops[0] === main && !isArm);
}

/** "The guards must hold for 10 rounds" says how long the battle lasts. */
function isTimeLimit(roll: Roll, source: string, { order, troops }: Addressed): boolean {
  const { steps, follows, isAside, isPlanned } = order;
  const [step, next] = steps;
  if (!step || next || step.deed !== 'hold' || step.until === undefined) return false;
  const isWhole = standForSide(roll, troops);
  if (OBLIGED.test(source.slice(step.from, step.to))) return isWhole || !(step.isFirm || isPlanned);
  return follows ? !isAside : isWhole && !isPlanned && !step.isFirm;
}

function isUnsure({ guesses, question }: Entry): boolean {
  return question?.topic === 'side' || guesses.some(({ text }) => text === READING.assumedSide);
}

/** Without this step, the list does not say who is against whom. */
function tellsSides(roll: Roll, troops: readonly Entry[], step: Step): boolean {
  const targets = step.targets.flatMap((words) => roll.named(words));
  // "The elves support the dwarves" makes allies of two sides.
  if (ALLYING.test(step.verb) && (targets.length === 0 || roll.sidesOf([...troops, ...targets]).length > 1))
    return true;
  const firsts = roll.sides.flatMap(({ entries }) => entries.slice(0, 1));
  return roll.sides.length < 2 || (step.targets.length > 0 && [...troops, ...targets, ...firsts].some(isUnsure));
}

/** It is said of a whole side, or of troops that are only now brought in. */
function isStory(roll: Roll, { order: { follows, isAside }, troops, isGeneral }: Addressed, step: Step): boolean {
  const targets = step.targets.flatMap((words) => roll.named(words));

  if (follows) return targets.length === 0 && (!isAside || !!groundIn(step));
  const isOpening = roll.entries.every(({ from }) => from > step.from);
  if (isOpening || (step.deed === 'reserve' && step.rest.length > 0)) return true;
  if (!standForSide(roll, troops)) return false;
  if (step.deed === 'attack') {
    const foes = roll.entries.filter((entry) => !roll.sidesOf(troops).includes(roll.sideOf(entry)));
    return targets.length === 0 || roll.sides.length > 2 || foes.every((entry) => targets.includes(entry));
  }
  if (step.deed === 'guard') return targets.length === 0;
  return !isGeneral && (step.deed === 'reserve' || !!groundIn(step) || !!step.condition || step.verb.startsWith('def'));
}

/** The words by which an entry tells its side, or corrects itself: "60 orcs (attacking)", "no wait". */
function isLabel({ follows }: Order, { deed, targets, verb, isForbidden }: Step): boolean {
  return !!follows && (isForbidden || (targets.length === 0 && (deed === 'attack' || verb.startsWith('def'))));
}

/** Whether words that could be story are an order. `isAmongOrders`: the same side has been given others. */
function isMeant(roll: Roll, each: Addressed, isAmongOrders: boolean): boolean {
  const { order, troops, unknown = [], isSideless, isGeneral } = each;
  if (unknown.length > 0) return false;
  if (isSideless)
    return (
      order.subjects.length > 0 && order.steps.every(({ rest, deed }) => !rest[0] && !(isGeneral && deed === 'attack'))
    );
  const isOrder = (step: Step): boolean =>
    !tellsSides(roll, troops, step) && !isLabel(order, step) && (isAmongOrders || !isStory(roll, each, step));
  return troops.length > 0 && order.steps.some(isOrder);
}

/** A plain order for troops that the list lacks. If they are named only here, their words go back to it as an entry. */
function strayed(roll: Roll, { order, troops, unknown = [] }: Addressed): Order | undefined {
  const { subjects, steps, follows, isPlanned } = order;
  if (isPlanned || troops.length > 0) return order;
  if (follows) return undefined;
  const isInList = roll.entries.some(({ from }) => from < spanOf(steps).from);
  const saysMore = steps.some(({ rest }) => rest.length > 0);
  if (unknown.length === 0) return isInList && !(saysMore && subjects.length === 0) ? order : undefined;
  const isDefinite = unknown.every((words) => words.some(({ key }) => ARTICLE.test(key)));
  if (isDefinite && !saysMore && isInList && roll.sides.length > 1) return order;
  const named = spanOf(subjects.flat());
  if (saysMore || named.to >= spanOf(steps).to) return undefined;
  const cuts = order.cuts
    .filter(({ to }) => to > named.to)
    .map(({ from, to }) => ({ from: Math.max(named.to, from), to }));
  return { ...order, subjects: [], scope: undefined, follows: named, isAside: false, cuts };
}

/** Those that are orders indeed. */
export function trueOrders(roll: Roll, source: string, found: readonly Addressed[]): Order[] {
  const all = found.filter((each) => !isTimeLimit(roll, source, each));
  const sure = all.filter((each) => isPlain(each.order) || isMeant(roll, each, false));
  const commanded = roll.sidesOf(sure.flatMap(({ troops }) => troops));
  return all.flatMap((each) => {
    if (isPlain(each.order)) return strayed(roll, each) ?? [];
    const isAmongOrders = roll.sidesOf(each.troops).some((side) => commanded.includes(side));
    return sure.includes(each) || (isAmongOrders && isMeant(roll, each, true)) ? each.order : [];
  });
}
