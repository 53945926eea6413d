import { PARTICLES, SKIES } from '../lexicon.ts';
import type { Line } from '../typed.ts';
import type { Span, Word } from '../words.ts';
import { isCounting } from './clause.ts';
import { type Mention, type Order, spanOf } from './order.ts';
import { type Draft, ordersIn } from './sentence.ts';
import { stretchesOf } from './tokens.ts';
import { DITTO, PARTED, SAFE, VERBS } from './verbs.ts';

// Where in a list its orders stand: in any sentence, and under a label such as "Plan:".

const PLAN = /^(plans?|planes|orders?|tactics|strategy|orden|ordenes|tacticas?|estrategia)$/;
const OF_PLAN =
  /^(the|for|of|battle|standing|is|my|our|el|las?|los|del?|para|batalla|permanentes|es|mi|nuestro|[ab12])$/;
const LONGEST_LABEL = 7;

interface Plan {
  readonly label: Span;
  readonly scope?: Mention;
  readonly line: Line;
  /** Its label has a line to itself. */
  readonly isHeading: boolean;
}

function planIn(words: readonly Word[], line: Line): Plan | undefined {
  const colon = words.slice(0, LONGEST_LABEL + 1).findIndex(({ key }) => /^(:|-|–|—)$/.test(key));
  const isHeading = words[0] === line.words[0] && (colon < 0 ? words.length : colon + 1) === line.words.length;
  const label = colon >= 0 ? words.slice(0, colon) : isHeading && words.length <= LONGEST_LABEL ? words : [];
  const noun = label.find(({ key }) => PLAN.test(key));
  // "The Order of the Rose" and "Order of battle" head troops.
  if (!noun || (/^orde[nr]$/.test(noun.key) && label.length > 1)) return undefined;
  const scope = label.filter(({ key }) => !PLAN.test(key) && !OF_PLAN.test(key) && /^\p{L}/u.test(key));
  if (colon < 0 && scope.length > 2) return undefined;
  return {
    label: spanOf(words.slice(0, colon < 0 ? undefined : colon + 1)),
    scope: scope[0] && scope,
    line,
    isHeading,
  };
}

export function sentencesIn({ words }: Line): (readonly Word[])[] {
  const sentences: (readonly Word[])[] = [];
  let [start, depth] = [0, 0];
  for (const [at, { key, quoted }] of words.entries()) {
    if (key.length !== 1 || quoted) continue;
    depth = Math.max(0, depth + Number(key === '(') - Number(key === ')'));
    const isShort = key === '.' && /^(\p{L}|vs|st|sgt|capt|lt|sr|sra|approx|aprox)$/u.test(words[at - 1]?.key ?? '');
    if (!'.!?;…'.includes(key) || depth > 0 || isShort) continue;
    sentences.push(words.slice(start, at));
    start = at + 1;
  }
  return [...sentences, words.slice(start)].filter(({ length }) => length > 0);
}

/** Most sentences have no verb of an order, and cost no more than this. */
function mayOrder(words: readonly Word[]): boolean {
  return words.some(
    ({ key }, at) => VERBS.at(words, at) || SAFE.test(key) || (at < 3 && PARTED.some(([opening]) => opening.test(key))),
  );
}

export function countsTroops(words: readonly Word[]): boolean {
  return stretchesOf(words).some(({ tokens }) => isCounting(tokens));
}

/** Under "Plan:" too, a sentence may bring troops, weather or a time limit. */
function isOfTheBattle(words: readonly Word[]): boolean {
  const isKnown = (at: number): boolean =>
    !!SKIES.at(words, at) || /^(arrive|must|against)$/.test(PARTICLES.at(words, at)?.meaning ?? '');
  return words.some((_, at) => isKnown(at)) || countsTroops(words);
}

/** "Reserve (until round 3): 6 knights" heads troops, and so does "attack" on a line between them. */
function isHeading({ follows, subjects, steps }: Draft, line: Line, above?: Line, below?: Line): boolean {
  const { to } = spanOf(steps);
  const rest = line.words.filter(({ from, key }) => from >= to && key !== ')');
  if (rest[0]?.key === ':') return rest.length === 1 || countsTroops(rest.slice(1, 4));
  const isAlone = !follows && !subjects[0] && !rest[0] && steps[0]?.from === line.words[0]?.from && !line.isBulleted;
  return isAlone && line.indent <= (above?.indent ?? 0) && countsTroops(below?.words.slice(0, 3) ?? []);
}

/** The end of a plan's sentence, or all of it, if it is no order and tells nothing else. */
function unreadIn(words: readonly Word[], drafts: readonly Draft[]): Span | undefined {
  const end = Math.max(0, ...drafts.flatMap(({ cuts }) => cuts.map(({ to }) => to)));
  const left = words.filter(({ from, key }) => from >= end && /^[\p{L}\d]/u.test(key));
  const isTold = words.at(-1)?.key === ':' || drafts.some(({ follows }) => follows) || isOfTheBattle(left);
  return left.length > 0 && !isTold ? spanOf(left) : undefined;
}

function dittoIn(words: readonly Word[], { steps }: Order): Draft[] {
  const end = words.findIndex((_, at) => DITTO.at(words, at)?.length === words.length - at);
  if (end < 1 || countsTroops(words)) return [];
  const span = spanOf(words);
  return [{ subjects: [words.slice(0, end)], steps: steps.map((step) => ({ ...step, ...span })), cuts: [span] }];
}

/** Every sentence that may be an order. One of a plan that cannot be read is an order with no steps. */
export function ordersAmong(lines: readonly Line[]): Order[] {
  const orders: Order[] = [];
  let plan: Plan | undefined;
  let after: Mention | undefined;
  for (const [index, line] of lines.entries()) {
    const isFirstUnder = plan?.isHeading && plan.line === lines[index - 1];
    const goesOn = isFirstUnder || (!line.isAfterGap && (plan?.isHeading || line.isBulleted));
    if (!goesOn || line.hashes > 0) plan = undefined;
    for (const whole of sentencesIn(line)) {
      const label = planIn(whole, line);
      plan = label ?? plan;
      const words = label ? whole.filter(({ from }) => from >= label.label.to) : whole;
      if (words.length === 0) continue;
      const drafts = plan || mayOrder(words) ? ordersIn(words) : [];
      const last = orders.at(-1);
      if (drafts.length === 0 && after && last?.steps[0] && last.steps[0].from >= spanOf(after).from)
        drafts.push(...dittoIn(words, last));
      const unread = plan && unreadIn(words, drafts);
      if (unread) drafts.push({ subjects: [], steps: [], cuts: [unread] });
      else if (drafts.length === 0 && !line.isBulleted) plan = undefined;
      for (const draft of drafts) {
        if (!label && draft.steps[0] && isHeading(draft, line, lines[index - 1], lines[index + 1])) continue;
        const cuts = plan ? [...draft.cuts, plan.label] : draft.cuts;
        orders.push({ ...draft, cuts, after, scope: draft.scope ?? plan?.scope, isPlanned: !!plan });
      }
      after = words;
    }
  }
  return orders;
}
