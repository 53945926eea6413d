import type { Entry } from '../entry.ts';
import { GROUNDS, SKIES } from '../lexicon.ts';
import type { Side } from '../side.ts';
import { type Mention, textOf } from './order.ts';
import type { Roll } from './roll.ts';
import { ARTICLE, MANNER, NOT, SOME } from './verbs.ts';

// The troops that an order names: "the knights and the archers", "everyone but the wizard".

export interface Subjects {
  readonly troops: readonly Entry[];
  /** They are "everyone", or "everyone else": those with an order of their own are left out. */
  readonly isGeneral?: boolean;
  /** The words could name troops of another side too. */
  readonly isGuessed?: boolean;
  /** Nothing says which side is meant. */
  readonly isSideless?: boolean;
  /** Words that name nobody, or only some of an entry. */
  readonly unknown?: readonly Mention[];
  /** Words beside a name, which say nothing of who it is. */
  readonly spare?: readonly Mention[];
}

interface Context {
  /** The one to choose, of several. */
  readonly side?: Side;
  readonly isSure: boolean;
  /** Those that the list has so far put in reserve. */
  readonly reserves: readonly Entry[];
}

const EVERYONE =
  /^(a )?(the |el |l[oa]s |my |our |mis? )?(every(one|body|thing)|nobody|nadie|all|rest|others|other (units|troops)|remainder|(whole )?(army|line)|tod[oa]s?|resto|demas|otros|ejercito)( (else|of|the|my|our|them|other|others|rest|army|units|troops|men|el|la|los|las|del?|demas|mundo|ejercito|linea|tropas|unidades))*$/;
const ELSE = /\b(else|rest|others?|remainder|resto|demas|otros)\b/;
const EXCEPT = /^(except|but|save|menos|salvo|excepto)$/;
const RESERVE = /^(the|la|las) reserv[ea]s?$/;

/** "For now the archers", "the knights slowly". */
function amid(roll: Roll, words: Mention): { named: readonly Entry[]; spare: Mention[] } {
  const whole = roll.named(words);
  const isScene = words.some((_, at) => SKIES.at(words, at) ?? GROUNDS.at(words, at));
  if (whole.length > 0 || isScene) return { named: whole, spare: [] };
  const article = words.findIndex(({ key }) => ARTICLE.test(key));
  for (const start of new Set([0, Math.max(0, article)]))
    for (let end = words.length; end > start; end--) {
      const named = roll.named(words.slice(start, end));
      if (named.length === 0) continue;
      const spare = [words.slice(0, start), words.slice(end)].filter(({ length }) => length > 0);
      const isHarmless =
        (end === words.length || MANNER.test(textOf(words.slice(end)))) &&
        !spare.flat().some((word) => NOT.test(word.key) || roll.named([word])[0]);
      return { named: isHarmless ? named : [], spare };
    }
  return { named: [], spare: [] };
}

/** The words that name troops, without the "everyone but" that may open them. */
export function pastExcept(words: Mention): Mention {
  return words.slice(words.findIndex(({ key }) => EXCEPT.test(key)) + 1);
}

export function subjectsOf(roll: Roll, mentions: readonly Mention[], { side, isSure, reserves }: Context): Subjects {
  const [bidden, spared, unknown, spare]: [Entry[], Entry[], Mention[], Mention[]] = [[], [], [], []];
  let [isGeneral, isGuessed, isSideless] = [false, false, false];
  const add = (words: Mention, into: Entry[]): void => {
    const text = textOf(words);
    const isEveryone = EVERYONE.test(text);
    const known = isEveryone ? roll.entries : RESERVE.test(text) ? reserves : SOME.test(text) ? [] : undefined;
    const found = known ? { named: known, spare: [] } : amid(roll, words);
    const isShared = roll.sidesOf(found.named).length > 1;
    const own = found.named.filter((entry) => !isShared || roll.sideOf(entry) === side);
    if (found.named.length === 0) unknown.push(words);
    else spare.push(...found.spare);
    isGeneral ||= isEveryone;
    isGuessed ||= isShared && !isSure && !ELSE.test(text);
    isSideless ||= isShared && own.length === 0;
    into.push(...own);
  };
  let into = bidden;
  for (const words of mentions) {
    const except = words.findIndex(({ key }) => EXCEPT.test(key));
    if (except > 0) add(words.slice(0, except), into);
    if (except >= 0) into = spared;
    add(words.slice(except + 1), into);
  }
  const troops = [...new Set(bidden)].filter((entry) => !spared.includes(entry));
  return { troops, isGeneral, isGuessed, isSideless, unknown, spare };
}
