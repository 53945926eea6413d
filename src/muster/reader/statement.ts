import { Arrivals } from './arrivals.ts';
import { countFrom, type Entry, entryOf, isOnlyName, isUncounted, KINSHIP, kinship, type Stance } from './entry.ts';
import { blended, campOf, type Figure, isLeader, isSomebody } from './figure.ts';
import type { Ground } from './lexicon.ts';
import { isOneOf, type Mark, type Tag } from './mark.ts';
import { apportion, carve, halve, mayBePart, redescribe } from './parts.ts';
import { closeOf, has, isBareNumber, isCounted, isPhrase, type Phrase, type Piece } from './phrase.ts';
import type { Sheet } from './sheet.ts';
import { READING } from './texts.ts';

/** Those who stand together in one sentence: what comes before "against", say, or after it. */
export interface Group {
  readonly entries: Entry[];
  /** The places, names and troops by which it may be known for a side that the list already has. */
  readonly mentions: Phrase[];
  readonly grounds: Ground[];
  /** The verb that set it against the group before. */
  readonly verb?: Mark;
  stance?: Stance;
  isBesieged?: boolean;
  hasLadders?: boolean;
  /** It is "they", or "both". */
  pronoun?: 'they' | 'both';
  /** What is said of it all: "the defenders are exhausted". */
  traits?: Figure;
}

const OPPOSING: Partial<Record<Tag, readonly [Stance?, Stance?]>> = {
  against: [],
  attack: ['attacks', 'defends'],
  besiege: ['attacks', 'defends'],
  attackedBy: ['defends', 'attacks'],
  besiegedBy: ['defends', 'attacks'],
  repel: ['defends', 'attacks'],
};

export function isOpposing(piece: Piece | undefined): boolean {
  return piece !== undefined && piece.tag in OPPOSING;
}

const JOINS: Tag[] = ['and', 'comma', 'with', 'ledBy', 'leading', 'commanding', 'dash', 'or', 'including', 'next'];
/** Of fewer than this, a kind with no number that follows is not a share. */
const LEAST_SHARED = 10;
const ON = /^(on|upon|atop|en|sobre)$/;

function groupAfter(verb?: Mark): Group {
  return { entries: [], mentions: [], grounds: [], verb };
}

/** Reads one sentence into groups of entries. */
export class Statement {
  readonly groups: Group[] = [groupAfter()];
  readonly #arrivals = new Arrivals();
  #group = this.groups[0] as Group;
  /** The entry that is being spoken of. */
  #last: Entry | undefined;
  /** The connecting words since the last phrase. */
  #links: Mark[] = [];
  /** The entries that an arrival told after them would cover. */
  #run: Entry[] | undefined;
  /** The entry whose parts are being named. */
  #whole: Entry | undefined;
  #depth = 0;
  #isDoubtful = false;
  /** The last phrase named no troops. */
  #isInProse = false;
  /** Its group's entries from here on came after "holds the bridge". */
  #held: number | undefined;

  constructor(
    readonly sheet: Sheet,
    readonly line: number,
    readonly pieces: readonly Piece[],
    readonly opening: Entry['follows'],
    /** The side that it stands in has no troops yet. */
    readonly isFirstOfSide: boolean,
  ) {
    this.#walk(pieces);
    if (this.#says('recurring'))
      for (const entry of this.#group.entries)
        if (entry.arrives || has(entry.phrase, 'more')) entry.question = { topic: 'number', text: READING.recurring };
    if (this.#arrivals.isEmpty) this.#withoutTroops();
  }

  #linked(...tags: Tag[]): boolean {
    return this.#links.some(({ tag }) => tags.includes(tag));
  }

  #says(...tags: Tag[]): boolean {
    return this.pieces.some((piece) => isOneOf(piece, ...tags));
  }

  #walk(pieces: readonly Piece[]): void {
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at] as Piece;
      const rest = pieces.slice(at + 1, at + 40);
      const last = this.#last;
      if (isPhrase(piece)) {
        this.#phrase(piece, rest);
        this.#links = [];
      } else if (piece.tag === 'open') {
        const close = closeOf(pieces, at);
        this.#aside(pieces.slice(at + 1, close), false, pieces[close]?.to);
        at = close;
      } else if (last && piece.tag === 'equals' && !isUncounted(last)) {
        this.sheet.skip(pieces.slice(at + 1));
        return;
      } else if (
        last &&
        isOneOf(piece, 'colon', 'dash', 'equals') &&
        !isBareNumber(rest[0]) &&
        !isBareNumber(last.phrase) &&
        this.#depth === 0
      ) {
        const length = pieces
          .slice(at + 1)
          .findIndex((each) => isOpposing(each) && isCounted(pieces[pieces.indexOf(each) + 1]));
        const end = length < 0 ? pieces.length : at + 1 + length;
        this.#aside(pieces.slice(at + 1, end), piece.tag === 'dash' && !isOnlyName(last));
        at = end - 1;
      } else this.#mark(piece, rest);
    }
  }

  /** What is in brackets, or after a dash, is said of the entry before it. */
  #aside(pieces: readonly Piece[], mustAddUp: boolean, end?: number): void {
    const [whole, first] = [this.#last, this.sheet.entries.length];
    if (this.#depth > 3) {
      this.sheet.doubt(pieces, this.line, this.#group);
      return;
    }
    const isMore =
      isOneOf(pieces[0], 'and', 'with') && pieces.some(isCounted) && !pieces.some((piece) => piece.tag === 'ofThem');
    if (whole) this.#links = [];
    this.#depth += Number(!!whole);
    this.#walk(pieces);
    this.#depth -= Number(!!whole);
    this.#whole = undefined;
    if (!whole) return;
    const parts = this.sheet.entries
      .slice(first)
      .filter((part) => part.whole === undefined || part.whole !== part.count);
    if (!isMore) apportion(whole, parts, this.sheet.source, mustAddUp);
    const left = this.sheet.entries.slice(first).filter(({ isGone }) => !isGone);
    const only = left.length === 1 && whole.isGone ? left[0] : undefined;
    if (end !== undefined && (only || left.length === 0)) (only ?? whole).to = end;
    this.#last = whole.isGone ? left.at(-1) : whole;
    this.#run = left.length > 0 && end !== undefined ? [whole, ...left] : this.#run;
    this.#links = [];
  }

  #oppose(verb: Mark, rest: readonly Piece[]): void {
    const [own, other] = OPPOSING[verb.tag] ?? [];
    const group = this.#group;
    const isBare = group.entries.length + group.mentions.length === 0 && !group.pronoun && this.groups.length === 1;
    // "Attacking are 300 orcs", "Atacan 300 orcos".
    if (
      isBare &&
      own === 'attacks' &&
      rest.some(isCounted) &&
      !isOneOf(rest[0], 'a') &&
      (this.opening === 'apart' || this.isFirstOfSide)
    ) {
      group.stance = own;
      return;
    }
    // "100 dwarves hold the bridge and 300 orcs attack".
    const newcomers = own === 'attacks' && this.#held !== undefined ? group.entries.splice(this.#held) : [];
    if (newcomers.length > 0) this.groups.push({ ...groupAfter(verb), entries: newcomers });
    const subject = this.groups.at(-1) as Group;
    if (!this.#arrivals.open?.isLate) subject.stance = own ?? subject.stance;
    subject.isBesieged ||= verb.tag === 'besiegedBy';
    this.#arrivals.close();
    const object = rest.findIndex(isPhrase);
    const isAimless =
      rest.length > 0 &&
      (object < 0
        ? !rest.some((piece) => isOneOf(piece, 'they', 'both'))
        : (isOneOf(rest[0], 'from') || rest.slice(0, object).some(({ tag }) => tag === 'with')) &&
          !rest.some(isOpposing) &&
          !isOneOf(rest[0], 'they'));
    this.#group = isAimless ? subject : { ...groupAfter(verb), stance: other, isBesieged: verb.tag === 'besiege' };
    if (isAimless) return;
    this.groups.push(this.#group);
    [this.#last, this.#whole, this.#run, this.#held, this.#isInProse] = [
      undefined,
      undefined,
      undefined,
      undefined,
      false,
    ];
  }

  /** The troops that an arrival, told now, is said of. */
  #arriving(mark: Mark): Entry[] {
    const [last, { entries }] = [this.#last, this.#group];
    if (entries.length === 0 && this.groups.length > 1) return this.groups.at(-2)?.entries ?? [];
    if (!last) return this.#group.pronoun && this.groups.length === 1 ? this.sheet.spokenOf : [];
    const isSubject = this.groups.length === 1 && !this.isFirstOfSide && entries.includes(last);
    const isEnumerated = !this.#says('comma') || (mark.tag === 'arrive' && !/ing$/.test(mark.key) && this.#says('and'));
    const all =
      this.#depth > 0
        ? [last]
        : isSubject && isEnumerated
          ? entries.filter(({ arrives }) => !arrives)
          : (this.#run ?? [last]);
    const covered = all.includes(last)
      ? all.filter((each) => each === last || each.arrives?.round === undefined)
      : [last];
    return [
      ...new Set([
        ...covered,
        ...entries.filter(
          (each) => covered.some(({ leads }) => leads === each) || (each.leads && covered.includes(each.leads)),
        ),
      ]),
    ];
  }

  #time(mark: Mark, rest: readonly Piece[]): void {
    const [last, isComing] = [this.#last, this.#arrivals.open !== undefined];
    const isSpan = mark.tag === 'until' || mark.tag === 'lasting';
    const waits =
      this.#says('wait') ||
      (mark.tag === 'until' && !isComing && !this.#says('must') && last && !this.#group.entries.includes(last));
    if (waits && last && isOneOf(mark, 'until', 'lasting') && !isComing)
      last.waits = (mark.value ?? 0) + Number(mark.tag === 'lasting');
    else if (mark.value !== undefined && !isComing && (isSpan || this.#says('must')))
      this.sheet.rounds = mark.value - Number(mark.tag === 'round' && /s$/.test(mark.key));
    else if (this.#linked('unless') && mark.value !== undefined) this.sheet.doubt([mark], this.line, this.#group);
    else
      this.#arrivals.tell(
        mark,
        this.#arriving(mark),
        this.#linked('and', 'comma', 'next', 'with') && this.#depth === 0,
        rest,
      );
  }

  #mark(mark: Mark, rest: readonly Piece[]): void {
    const { tag } = mark;
    const [last, group, { sheet }] = [this.#last, this.#group, this];
    if (isOpposing(mark) && this.#depth === 0) this.#oppose(mark, rest);
    else if (tag === 'from' && this.#held === group.entries.length && group.entries.length > 0 && isCounted(rest[0]))
      this.#oppose({ ...mark, tag: 'repel' }, rest);
    else if (tag === 'of' && this.#held === group.entries.length && group.entries.length > 0 && isCounted(rest[0]))
      this.#oppose({ ...mark, tag: 'repel' }, rest);
    else if (tag === 'defend' || tag === 'defendedBy') {
      // "60 pirates board a ship defended by 40 sailors".
      if (
        tag === 'defendedBy' &&
        this.#isInProse &&
        this.groups.length === 1 &&
        group.entries.length > 0 &&
        this.#links.length === 0
      )
        this.#oppose({ ...mark, tag: 'attack' }, rest);
      this.#group = this.#borrowed ?? this.#group;
      if (this.#depth === 0 && !this.#says('wait')) this.#group.stance = 'defends';
      if (tag === 'defend') this.#held = group.entries.length;
    } else if (isOneOf(mark, 'round', 'until', 'lasting', 'arrive', 'later', 'edge')) this.#time(mark, rest);
    else if (tag === 'they' || tag === 'both')
      group.pronoun ??= last || (this.#linked('help') && this.groups.length > 1) ? undefined : tag;
    else if (tag === 'sky' && !this.#linked('not', 'until') && !this.#arrivals.open) sheet.skies.add(mark.sky ?? 'day');
    else if (tag === 'game') sheet.game = mark.game;
    else if (tag === 'ladders') group.hasLadders = !this.#linked('not');
    else if (tag === 'unless') this.#isDoubtful = true;
    else if (tag === 'including') this.#whole = this.#depth > 0 || last?.count !== 1 ? last : undefined;
    else if (last && tag === 'wounds') last.wounds = mark.value;
    else if (last && (tag === 'inFront' || tag === 'atRear') && last.count === 1) {
      last.post = tag === 'inFront' ? 'front' : 'rear';
      last.leads ??= group.entries.findLast((each) => each !== last && !each.isGone && each.count !== 1);
    } else if (last && mark.spell && !this.#linked('not')) last.spells.push(mark.spell);
    else if (tag === 'each' && last) this.#each(last, rest);
    else if (isOneOf(mark, 'spell', 'measure', 'sky', 'wounds')) sheet.skip([mark]);
    if (
      last &&
      (tag === 'wounds' || mark.spell || (isOneOf(mark, 'round', 'edge') && last.arrives)) &&
      this.#depth === 0 &&
      group.entries.includes(last)
    )
      last.to = mark.to;
    if (tag === 'next' || (this.#linked('comma') && isOneOf(mark, 'with', 'and')) || /^(plus|mas)$/.test(mark.key))
      this.#run = [];
    this.#links.push(mark);
  }

  /** "Five ships with 30 raiders each". */
  #each(last: Entry, rest: readonly Piece[]): void {
    const before = this.#group.entries.at(-2);
    const times = before && (before.units ?? before.count);
    if (
      rest.some((piece) => (isPhrase(piece) && piece.count !== undefined) || isCounted(piece)) &&
      !isOneOf(rest[0], 'and', 'comma') &&
      !isOpposing(rest[0])
    )
      return;
    if (last.units !== undefined && last.count !== undefined) return;
    if (!before || times === undefined || last.count === undefined) return;
    this.#multiply(last, before);
  }

  #multiply(entry: Entry, holder: Entry): void {
    const times = holder.units ?? holder.count ?? 1;
    Object.assign(entry, { count: (entry.count ?? 1) * times, numberAt: undefined });
    entry.guesses.push({ topic: 'number', text: READING.each, values: { count: entry.count } });
    if (!isSomebody(holder.figure)) holder.isGone = true;
  }

  /** "Reinforcements arrive on round 3." */
  #withoutTroops(): void {
    const arrival = this.#arrivals.open;
    const waiting = this.sheet.entries.filter(({ arrives }) => arrives?.isLate && arrives.round === undefined);
    for (const { arrives } of waiting) Object.assign(arrives ?? {}, arrival);
    if (waiting.length === 0) this.sheet.doubt(this.pieces, this.line, this.#group, READING.whoArrives);
  }

  /** The entry that "the orcs" are. */
  #meant({ figure, name }: Phrase): Entry | undefined {
    const called = name && this.sheet.source.slice(name.from, name.to);
    const live = this.sheet.entries.filter(({ isGone }) => !isGone);
    const same = live.filter(
      (entry) =>
        kinship(figure, entry.figure) === KINSHIP.same &&
        (!figure.role || figure.role === entry.figure.role || figure.role === 'soldier'),
    );
    return live.find(({ names }) => called && names.includes(called)) ?? (called ? undefined : same.at(-1));
  }

  /** Whether a phrase only says more of the entry before it, and if so says it. */
  #describes(phrase: Phrase, last: Entry, rest: readonly Piece[]): boolean {
    const { figure, count, units, level, name, hasKind, unknown } = phrase;
    const link = this.#links.at(-1);
    const isRidden =
      link?.tag === 'riding' ||
      (link?.tag === 'at' && ON.test(link.key) && (figure.creature ?? figure.mount) !== undefined);
    const isNaming =
      name &&
      (link?.tag === 'named' ||
        (this.#naming === last && !hasKind && count === undefined && last.names.length < (last.count ?? 0)));
    if (isRidden && (count === undefined || count === last.count)) {
      const mount = figure.creature ?? (figure.mount === 'none' ? 'none' : 'any');
      if (!hasKind && !figure.mount) last.guesses.push({ topic: 'creature', text: READING.unknownMount });
      last.figure = { ...last.figure, mount };
    } else if (isNaming || link?.tag === 'named') {
      const { from, to } = has(phrase, 'name') && name ? name : phrase;
      last.names.push(this.sheet.source.slice(from, to));
      this.#naming = last.figure.hero || isLeader(last.figure) || (last.count ?? 0) < 6 ? last : undefined;
    } else if (
      isBareNumber(phrase) &&
      !this.#linked('and', 'including') &&
      !this.#isPart(rest) &&
      this.#numbers(phrase, last, rest)
    )
      return true;
    else if (
      has(phrase, 'units') &&
      !hasKind &&
      unknown.length === 0 &&
      last.count !== undefined &&
      (units ?? count) &&
      !this.#linked('and')
    ) {
      if (!/stand|base|peana/.test(phrase.marks.map(({ key }) => key).join()))
        last.units = units ?? Math.ceil(last.count / (count ?? 1));
    } else if (
      !hasKind &&
      (count ?? units) === undefined &&
      !has(phrase, 'share') &&
      (level !== undefined || has(phrase, 'trait')) &&
      !(name && level !== undefined)
    ) {
      const isOfAll = this.#linked('all');
      const heroes = this.#group.entries.filter(
        (each) => (each.figure.hero || isOnlyName(each)) && each.level === undefined,
      );
      if (level !== undefined)
        for (const each of isOfAll || isOnlyName(last) ? [...heroes, last] : [last]) each.level = level;
      for (const each of isOfAll && level === undefined && !figure.role ? [...this.#group.entries, last] : [last])
        each.figure = blended(each.figure, figure);
      this.sheet.skip(unknown);
    } else return false;
    if (this.#group.entries.includes(last)) last.to = phrase.to;
    return true;
  }

  #naming: Entry | undefined;

  /** A number by itself is the count of the entry before, if that has none. */
  #numbers(phrase: Phrase, last: Entry, rest: readonly Piece[]): boolean {
    const { count = 0 } = phrase;
    last.level = phrase.level ?? last.level;
    if (last.count === undefined && last.units !== undefined)
      last.count = count * (rest[0]?.tag === 'each' || this.#linked('each', 'of') ? last.units : 1);
    else if (
      isUncounted(last) &&
      last.figure.hero &&
      last.figure.hero !== 'any' &&
      !last.phrase.isPlural &&
      last.level === undefined &&
      !has(phrase, 'times') &&
      count > 1
    )
      last.level = count;
    else if (isUncounted(last) || (last.count === undefined && last.phrase.isPlural)) {
      countFrom(last, phrase);
      if (count > 1 && !has(last.phrase, 'name')) last.names = [];
    } else if (has(phrase, 'times') && last.count !== undefined)
      Object.assign(last, {
        count: last.count * count,
        units: last.count > 1 ? count : undefined,
        numberAt: undefined,
      });
    else return count === last.count || has(phrase, 'total');
    if (this.#group.entries.includes(last)) last.to = phrase.to;
    return true;
  }

  /** A number that is followed by "of them", or by "with bows". */
  #isPart(rest: readonly Piece[]): boolean {
    const isCountedAlready = this.#last !== undefined && this.#last.count !== undefined && !isUncounted(this.#last);
    return (
      isCountedAlready &&
      (isOneOf(rest[0], 'with', 'is', 'riding', 'has', 'at', 'arrive', 'round', 'wait') ||
        (rest[0]?.tag === 'ofThem' && (rest[0] as Mark).key !== 'strong'))
    );
  }

  #phrase(phrase: Phrase, rest: readonly Piece[]): void {
    const { sheet } = this;
    const { figure, hasKind, grounds, unknown } = phrase;
    const relief = phrase.marks.find(({ tag }) => tag === 'relief');
    if (relief && !this.#linked('not'))
      this.#arrivals.tell(
        relief,
        this.#arriving(relief),
        !this.#linked('as', 'of', 'is') && (this.#links.length > 0 || this.#depth > 0),
        [phrase, ...rest],
      );
    const isNumbered =
      isCounted(phrase) ||
      (has(phrase, 'share') && !this.#linked('at') && (hasKind || unknown.length === 0)) ||
      phrase.units !== undefined ||
      (phrase.count !== undefined && has(phrase, 'of'));
    const isOwn = this.#group.entries.length > 0 && this.#linked(...JOINS) && !this.#linked('help');
    const meant =
      (isNumbered &&
        !(
          isOneOf(phrase.marks[1], 'of') &&
          isOneOf(phrase.marks[2], 'the', 'their') &&
          isOneOf(phrase.marks[0], 'number', 'share')
        )) ||
      has(phrase, 'more') ||
      (isOwn && !isNumbered && !isOneOf(rest[0], 'arrive', 'wait', 'is', 'has'))
        ? undefined
        : this.#meant(phrase);
    if (this.#links.at(-1)?.tag === 'not' && phrase.count === undefined) {
      sheet.skip([this.#links.at(-1) as Mark, phrase]);
      return;
    }
    if (grounds.length > 0 && !this.#linked('named')) {
      this.#place(phrase);
      return;
    }
    if (!this.#last && isBareNumber(phrase) && isOneOf(rest[0], 'ofThem') && this.groups.length === 1)
      this.#last =
        sheet.entries.findLast((each) => !each.isGone && isUncounted(each) && each.count === undefined) ??
        sheet.spokenOf.at(-1);
    if (this.#last && !(meant && !this.#linked('at', 'riding')) && this.#describes(phrase, this.#last, rest)) return;
    if (isNumbered) {
      this.#enter(phrase, rest, meant);
      return;
    }
    if (this.#last && phrase.isPlural && this.#linked('leading', 'commanding') && this.#meant(phrase))
      this.#last.leads = this.#meant(phrase);
    else if (this.#linked('help') && (hasKind || phrase.name || has(phrase, 'attackers', 'defenders'))) {
      if (!this.#arrivals.help(phrase)) this.#group.mentions.push(phrase);
    } else if (
      meant &&
      this.#depth === 0 &&
      !this.#linked('at', 'from', 'of', 'as') &&
      (phrase.isPlural || !hasKind || phrase.name || isOneOf(phrase.marks[0], 'the')) &&
      (isOneOf(phrase.marks[0], 'the', 'their') ||
        ((rest.length > 0 || this.groups.length > 1) &&
          !rest.slice(0, 2).some(isBareNumber) &&
          !isOneOf(rest[0], 'open', 'dash', 'colon'))) &&
      !isBareNumber(rest[1])
    ) {
      if (this.#group.entries.length === 0) this.#group.mentions.push(phrase);
      if (this.#group.entries.length === 0 || isOwn) this.#last = meant;
      if (has(phrase, 'trait'))
        meant.figure = blended(meant.figure, { ...figure, role: meant.figure.role ?? figure.role });
    } else if (this.#mayBeEntry(phrase, rest)) this.#enter(phrase, rest);
    else {
      const { quality, exhausted } = figure;
      if (!this.#last && !hasKind)
        this.#group.traits = { ...this.#group.traits, ...(quality && { quality }), ...(exhausted && { exhausted }) };
      this.#isInProse = true;
      if (this.#group.entries.length === 0 || has(phrase, 'attackers', 'defenders')) this.#group.mentions.push(phrase);
      if (hasKind) sheet.skip([phrase]);
      else if (!phrase.name || this.#group.entries.length > 0) sheet.skip(unknown);
    }
  }

  #place(phrase: Phrase): void {
    const group = this.#group;
    this.#isInProse = this.#links.length === 0 || this.#linked('at');
    if (this.#linked('help') && this.#arrivals.help(phrase)) return;
    if (this.#linked('from') && group.stance !== 'defends') return;
    if (group.entries.length === 0 || this.#linked('help', 'defend')) group.mentions.push(phrase);
    if (!this.#arrivals.open?.isLate && !this.#isDoubtful && this.#links.at(-1)?.tag !== 'not')
      group.grounds.push(...phrase.grounds);
  }

  /** With no number, words are an entry only where a list would have one. */
  #mayBeEntry(phrase: Phrase, rest: readonly Piece[]): boolean {
    const { hasKind, name, unknown, marks, level } = phrase;
    const link = this.#links.at(-1);
    const isOpening = phrase === this.pieces[0] || (this.#depth > 0 && !link);
    const isAsKind = isOneOf(link, 'as', 'is', 'all') && (this.#last !== undefined || this.#group.entries.length === 0);
    const isListed =
      isOpening ||
      isOpposing(link) ||
      isOneOf(link, ...JOINS, 'defendedBy', 'defend', 'has', 'colon', 'arrive', 'round', 'ofThem');
    const isProse =
      unknown.some(
        ({ isCapital, from }) => !isCapital && from < (marks.find(({ tag }) => tag === 'kind')?.from ?? 0),
      ) && !isOneOf(marks[0], 'the', 'their');
    if (hasKind)
      return (isListed || isAsKind) && !(isProse && this.#depth > 0 && (phrase.isPlural || unknown.length > 1));
    if (unknown.length === 0 && !name) return false;
    const isExplained =
      isOneOf(rest[0], 'open', 'colon', 'dash', 'equals', 'comma', 'is') &&
      rest
        .slice(1, 3)
        .some(
          (piece) =>
            isPhrase(piece) &&
            (isBareNumber(piece) ||
              piece.level !== undefined ||
              (piece.hasKind && (rest[0]?.tag === 'open' || !piece.isPlural))),
        );
    if (
      level !== undefined ||
      (isExplained && (isListed || !!name) && (!!name || isBareNumber(rest[1]) || !this.#last))
    )
      return true;
    if (!isListed || has(phrase, 'body', 'section', 'relief', 'attackers', 'defenders', 'allies')) return false;
    const isAmongOthers =
      isOneOf(link, 'and', 'comma', 'ledBy', 'commanding', 'including') &&
      (this.#last !== undefined || this.#depth > 0);
    const isAlone = this.pieces.length === 1 && this.opening === 'listed';
    const isNoun = isOneOf(marks[0], 'a')
      ? unknown.length <= 3 && this.#depth === 0
      : unknown.length <= 2 && /[^s]s$/.test(unknown.at(-1)?.key ?? '') && this.#depth === 0;
    if (name && unknown.every(({ isCapital }) => isCapital))
      return (
        isAmongOthers ||
        isAlone ||
        this.#depth > 0 ||
        isOneOf(rest[0], 'and', 'leading', 'commanding') ||
        (rest[0]?.tag === 'comma' && isPhrase(rest[1]) && !!rest[1].name && !isCounted(rest[1])) ||
        (isOpposing(link) && link?.tag === 'against' && rest.length === 0)
      );
    return (
      isNoun &&
      !this.#isInProse &&
      (isAlone ||
        isOneOf(link, 'and', 'ledBy', 'against', 'attackedBy') ||
        (link?.tag === 'comma' && isOneOf(marks[0], 'a')) ||
        (isOpening && (isOpposing(rest[0]) || isOneOf(rest[0], 'and', 'comma', 'arrive'))))
    );
  }

  #enter(phrase: Phrase, rest: readonly Piece[], meant?: Entry): void {
    const { sheet } = this;
    const last = this.#last;
    const follows =
      this.#group.entries.length === 0
        ? this.groups.length > 1
          ? 'apart'
          : this.opening
        : this.#linked(...JOINS) || this.#depth > 0
          ? 'joined'
          : 'apart';
    const entry = entryOf(sheet.source, phrase, this.line, follows);
    if (
      phrase.count !== undefined &&
      !phrase.hasKind &&
      phrase.unknown.length === 0 &&
      has(phrase, 'body', 'units', 'relief', 'attackers', 'defenders')
    )
      entry.figure = blended({ role: 'soldier' }, entry.figure);
    if (last && this.#restates(entry, last)) return;
    sheet.add(entry);
    this.#groupFor(entry).entries.push(entry);
    if (last) this.#relate(entry, last, rest);
    this.#arrivals.meet(entry);
    if (entry.leads && !entry.arrives) entry.arrives = entry.leads.arrives;
    const isPart =
      has(phrase, 'share') ||
      (isBareNumber(phrase) && this.#isPart(rest)) ||
      (this.#linked('with') && !phrase.hasKind && has(phrase, 'trait')) ||
      (rest[0]?.tag === 'ofThem' && (rest[0] as Mark).key !== 'strong');
    const isIncluded =
      this.#whole &&
      !this.#whole.isGone &&
      (this.#linked('including') || mayBePart(this.#whole, entry)) &&
      !entry.leads;
    const whole =
      meant ?? (isIncluded ? this.#whole : isPart ? (this.#whole ?? last ?? sheet.spokenOf.at(-1)) : undefined);
    if (whole && whole.count === undefined && !isPart) whole.isGone = true;
    else if (whole) carve(whole, entry);
    if (meant) this.#group.mentions.push(meant.phrase);
    this.#whole = whole && !whole.isGone && (isPart || isIncluded) ? whole : undefined;
    this.#isPartOnly = whole !== undefined && !phrase.hasKind;
    if (this.#isDoubtful || isOneOf(this.#links.at(-1), 'not', 'or'))
      entry.question = { topic: 'number', text: READING.doubtful };
    this.#isDoubtful = false;
    this.#isInProse = false;
    this.#run?.push(entry);
    this.#last = entry;
  }

  #isPartOnly = false;

  /** "Aldric, a level-7 fighter", "20, orcs" and "half of them archers" are each one entry. */
  #restates(entry: Entry, last: Entry): boolean {
    const { phrase } = entry;
    const isNext = this.#links.every((link) =>
      isOneOf(link, 'comma', 'is', 'dash', 'colon', 'as', 'all', 'ofThem', 'they', 'of'),
    );
    const isAlone = entry.count === 1 && phrase.count === undefined && phrase.hasKind;
    const isTitled =
      last.count === 1 &&
      isLeader(last.figure) &&
      (last.names.length > 0
        ? !!entry.figure.hero && entry.names.length === 0
        : has(last.phrase, 'their') || (!!entry.names.length && !phrase.hasKind));
    const isClassAgain =
      last.figure.hero &&
      last.level &&
      entry.figure.hero &&
      entry.level &&
      entry.names.length === 0 &&
      isUncounted(entry) &&
      this.#links[0]?.key === '/';
    const isSaidToBe = this.#linked('is', 'as', 'all') && (isUncounted(entry) || (isAlone && last.count === 1));
    const isNumberFirst =
      (isBareNumber(last.phrase) || this.#isPartOnly) &&
      !last.phrase.hasKind &&
      isUncounted(entry) &&
      !last.called?.length === !this.#isPartOnly;
    if (isClassAgain && last.level && entry.level) {
      if (entry.level > last.level) last.figure = { ...last.figure, hero: entry.figure.hero };
      Object.assign(last, { level: last.level + entry.level, to: entry.to });
      last.guesses.push({ topic: 'creature', text: READING.multiclass });
      return true;
    }
    const isApposed =
      (isOnlyName(last) && isAlone && entry.names.length === 0) || (isTitled && (isAlone || isOnlyName(entry)));
    if (
      !isNext ||
      !(isApposed || isSaidToBe || isNumberFirst) ||
      (this.#depth > 0 && !this.#links.length && !isNumberFirst)
    )
      return false;
    const { to } = last;
    redescribe(last, entry, this.sheet.source);
    if (!this.#group.entries.includes(last)) last.to = to;
    this.#isPartOnly = false;
    return true;
  }

  /** In "300 orcs attack the village with 2 catapults", the catapults are the orcs'. */
  #groupFor({ figure }: Entry): Group {
    const [subject, object] = this.groups.slice(-2);
    const isWithAfterPlace =
      object === this.#group &&
      object.entries.length === 0 &&
      object.stance === 'defends' &&
      this.#links.at(-1)?.tag === 'with';
    if (!subject || !isWithAfterPlace) return this.#group;
    const isTheirs =
      subject.entries.every(isUncounted) ||
      figure.creature?.isEngine ||
      subject.entries.some((each) => campOf(each.figure) === 'foul' && campOf(figure) === 'foul');
    if (isTheirs) this.#borrowed = object;
    this.#group = isTheirs ? subject : this.#group;
    return this.#group;
  }

  #borrowed: Group | undefined;

  #relate(entry: Entry, last: Entry, rest: readonly Piece[]): void {
    const isOne = (each: Entry): boolean => each.count === 1 || isOnlyName(each);
    const isLed =
      this.#linked('ledBy') ||
      (this.#linked('commanding') && isOne(entry) && !isOne(last)) ||
      (has(entry.phrase, 'their') && entry.count === 1 && isLeader(entry.figure));
    if (this.#linked('each')) this.#multiply(entry, last);
    if (isLed) entry.leads = last.leads ?? last;
    else if (this.#linked('leading', 'commanding')) last.leads = entry;
    // "The orcs attack with 300 warriors".
    const isOwner = isOnlyName(last)
      ? last.level === undefined
      : last.count === undefined &&
        last.units === undefined &&
        (this.#linked('attack', 'defend', 'has') || mayBePart(last, entry));
    if (isOwner && this.#linked('has', 'with')) {
      last.isGone = true;
      if (last.figure.people) this.#group.traits = { ...this.#group.traits, people: last.figure.people };
    }
    // "200 orcs and goblins".
    const isBare =
      entry.count === undefined &&
      entry.phrase.marks.every(({ tag }) => tag === 'kind') &&
      !isOneOf(rest[0], 'arrive', 'round', 'open', 'colon', 'dash', 'later');
    if (
      isBare &&
      last.numberAt &&
      (last.count ?? 0) >= LEAST_SHARED &&
      this.#links.length === 1 &&
      (this.#linked('and') || this.#links[0]?.key === '/')
    )
      halve(last, entry);
  }
}
