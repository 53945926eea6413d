import { ROLES, type Role } from '../../vocabulary/roles.ts';
import type { Entry, Stance } from '../entry.ts';
import { type Figure, isLeader, isSomebody, peopleOf } from '../figure.ts';
import { has, type Phrase } from '../phrase.ts';
import { type Side, stemOf } from '../side.ts';
import { keyOf, type Span, type Word } from '../words.ts';
import { type Mention, textOf } from './order.ts';
import { ARTICLE } from './verbs.ts';

// Which of a list's entries an order's words name.

const FILLER = /^(all|both|of|units?|every|enemy|tod[oa]s?|tanto|del?|unidad(es)?|enemig[oa]s?|\d+)$/;
const STANCES: readonly (readonly [RegExp, Stance])[] = [
  [/^(defender|defending|garrison|defensor(e|a)?|guarnicion)$/, 'defends'],
  [/^(attacker|attacking|invader|besieger|atacante|invasor(e|a)?|sitiador(e|a)?)$/, 'attacks'],
];
const WHOLE = /^(army|force|side|horde|host|whole|entire|ejercito|bando|horda|hueste)$/;
const HORSE: readonly (Role | undefined)[] = ['cavalry', 'knight', 'outrider'];
const SHOT: readonly (Role | undefined)[] = ['archer', 'crossbowman', 'slinger'];

function stemsOf(keys: readonly string[]): string[] {
  return keys
    .flatMap((key) => key.split(' '))
    .filter((key) => !ARTICLE.test(key) && !FILLER.test(key))
    .map(stemOf);
}

function rides({ role, mount }: Figure): boolean {
  return HORSE.includes(role) || (!!mount && mount !== 'none');
}

function hasRole(figure: Figure, role: Role): boolean {
  if (role === 'cavalry') return rides(figure);
  if (role === 'soldier') return !rides(figure) && !SHOT.includes(figure.role) && !isLeader(figure) && !figure.hero;
  return (
    role === figure.role ||
    (role === 'mage' && figure.hero === 'wizard') ||
    (role === 'priest' && figure.hero === 'cleric')
  );
}

/** Whether the entry is all that the words say, as "the cavalry" is said of knights. */
function isOfKind(said: Figure, { figure }: Entry, side: Side): boolean {
  const { creature, people, role, hero, quality, weight, army } = said;
  const own = peopleOf(figure) ?? side.figure.people ?? (figure.role && ROLES[figure.role].camp && 'human');
  return (
    (!creature || creature.id === figure.creature?.id || (!!creature.people && creature.people === figure.people)) &&
    (!people || people === own) &&
    (!role || hasRole(figure, role)) &&
    (!hero || (hero === 'any' ? !!figure.hero : hero === figure.hero)) &&
    (!quality || quality === figure.quality) &&
    (!weight || weight === figure.weight) &&
    (!army || army === figure.army)
  );
}

export class Roll {
  /** In the order of the list. */
  readonly entries: readonly Entry[];
  readonly #sides = new Map<Entry, Side>();
  readonly #words = new Map<Entry, { all: string[]; kind: string[] }>();

  readonly #named = new Map<string, readonly Entry[]>();

  constructor(
    readonly sides: readonly Side[],
    readonly phraseIn: (words: readonly Word[]) => Phrase | undefined,
  ) {
    for (const side of sides) for (const entry of side.entries) this.#sides.set(entry, side);
    this.entries = [...this.#sides.keys()].sort((a, b) => a.from - b.from);
  }

  sideOf(entry: Entry): Side {
    return this.#sides.get(entry) as Side;
  }

  sidesOf(entries: readonly Entry[]): Side[] {
    return [...new Set(entries.map((entry) => this.sideOf(entry)))];
  }

  #wordsOf(entry: Entry): { all: string[]; kind: string[] } {
    const { marks } = entry.phrase;
    const words = this.#words.get(entry) ?? {
      all: stemsOf([...marks.map(({ key }) => key), ...entry.names.map(keyOf)]),
      kind: stemsOf(marks.filter(({ tag }) => tag === 'kind').map(({ key }) => key)),
    };
    this.#words.set(entry, words);
    return words;
  }

  #isCalled(side: Side, stem: string): boolean {
    const stance = STANCES.find(([words]) => words.test(stem))?.[1];
    const isOpposed = this.sides.length === 2 && this.sides.some((other) => other.stance && other.stance !== stance);
    return (
      (!!stance && (side.stance ? side.stance === stance : isOpposed)) ||
      side.titles.some((title) => stemsOf([title]).includes(stem))
    );
  }

  #among(entries: readonly Entry[], words: Mention): Entry[] {
    const stems = stemsOf(words.map(({ key }) => key));
    if (stems.length === 0) return [];
    const number = Number(words.find(({ key }) => /^\d+$/.test(key))?.key);
    const worded = entries.filter((entry) => stems.every((stem) => this.#wordsOf(entry).all.includes(stem)));
    // "The orcs" are not the orc archers, if there are plain orcs.
    const plain = worded.filter((entry) => this.#wordsOf(entry).kind.every((stem) => stems.includes(stem)));
    const phrase = plain.length > 0 ? undefined : this.phraseIn(words);
    const isKind = phrase?.unknown.length === 0 && !has(phrase, 'attackers', 'defenders', 'body');
    const said = isKind && isSomebody(phrase.figure) ? phrase.figure : undefined;
    const found =
      plain.length > 0
        ? plain
        : entries.filter((entry) => worded.includes(entry) || (said && isOfKind(said, entry, this.sideOf(entry))));
    return found.some(({ count }) => count === number) ? found.filter(({ count }) => count === number) : found;
  }

  /** The one side that the words are the name of. */
  sideCalled(words: Mention): Side | undefined {
    const stems = stemsOf(words.map(({ key }) => key)).filter((stem) => !WHOLE.test(stem));
    const titled = this.sides.filter((side) => stems.length > 0 && stems.every((stem) => this.#isCalled(side, stem)));
    const troops =
      titled.length > 0
        ? []
        : this.#among(
            this.entries,
            words.filter(({ key }) => !WHOLE.test(key)),
          );
    const [side, other] = new Set([...titled, ...this.sidesOf(troops)]);
    return other ? undefined : side;
  }

  /** Those that the words may name, of those sides. */
  named(words: Mention, sides: readonly Side[] = this.sides): readonly Entry[] {
    const key = `${sides.map((side) => this.sides.indexOf(side))} ${textOf(words)}`;
    const found = this.#named.get(key) ?? this.#find(words, sides);
    this.#named.set(key, found);
    return found;
  }

  /** The first troops that a sentence names. */
  firstIn(words: Mention): readonly Entry[] {
    const at = words.findIndex((word) => this.named([word]).length > 0);
    if (at < 0) return [];
    // "The orc archers".
    const longer = this.named(words.slice(at, at + 2));
    return longer.length > 0 ? longer : this.named(words.slice(at, at + 1));
  }

  within(span: Span | undefined): Entry[] {
    return span ? this.entries.filter(({ from, to }) => to > span.from && from < span.to) : [];
  }

  #find(words: Mention, sides: readonly Side[]): Entry[] {
    const entries = this.entries.filter((entry) => sides.includes(this.sideOf(entry)));
    const isWhole = words.some(({ key }) => WHOLE.test(key));
    const found = isWhole ? [] : this.#among(entries, words);
    if (this.sidesOf(found).length === 1) return found;
    const side = found.length === 0 && this.sideCalled(words);
    if (side) return sides.includes(side) ? [...side.entries] : [];
    // "The defenders' archers", "los arqueros de los orcos".
    for (let at = 1; at < words.length; at++) {
      const [first, second] = [words.slice(0, at), words.slice(at)];
      if (ARTICLE.test(second[0]?.key ?? '') || ARTICLE.test(first.at(-1)?.key ?? '')) continue;
      const [owner, owned] = /^(of|del?)$/.test(second[0]?.key ?? '') ? [second, first] : [first, second];
      const isTitled = stemsOf(second.map(({ key }) => key)).every((stem) => STANCES.some(([each]) => each.test(stem)));
      const theirs = this.sideCalled(isTitled ? second : owner);
      const troops = theirs && sides.includes(theirs) ? this.#among(theirs.entries, isTitled ? first : owned) : [];
      if (troops.length > 0) return troops;
    }
    return found;
  }
}
