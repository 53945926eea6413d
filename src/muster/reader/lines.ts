import { LIMITS } from '../../formats/schemas.ts';
import { ROLES } from '../vocabulary/roles.ts';
import { showOwner, showUnread } from './account.ts';
import type { Clause } from './clauses.ts';
import { type Entry, guessSide, isUncounted } from './entry.ts';
import { isSomebody } from './figure.ts';
import { sideCalled, sideMentioned } from './finding.ts';
import { type Heading, headingOf } from './heading.ts';
import { isOneOf } from './mark.ts';
import type { MarkedLine } from './outline.ts';
import { has, isBareNumber, isCounted, isPhrase, isTroops, type Piece } from './phrase.ts';
import { entryMeant } from './sentence/mentions.ts';
import { readSentence } from './sentence/read.ts';
import { Sheet } from './sheet.ts';
import { bodiesOf, isManned, type Side, wordsOf } from './side.ts';
import { Sides } from './sides.ts';
import { Speaker } from './speaker.ts';
import { READING } from './texts.ts';
import { asOneUnit } from './unit-line.ts';
import { keyOf } from './words.ts';

/** The bandits who help the orcs are no orcs, nor those whom an army of orcs "also has". */
function isOutsider({ figure: { role }, isHelper }: Entry, isAdded: boolean): boolean {
  if (!role) return false;
  return ROLES[role].isOutlaw ? !!isHelper || isAdded : !!ROLES[role].camp && !!isHelper && isAdded;
}

/** "Warriors" or "archers", who could be of any people. */
function isPlainTroops({ figure: { role, hero }, phrase }: Entry): boolean {
  return role ? !ROLES[role].camp && !ROLES[role].isOutlaw && phrase.hasKind : hero === 'fighter' && phrase.isPlural;
}

/** A note that gives troops is read, but a total or a hoard never is. */
function isOnlyRemark({ phrases }: Heading, { body }: Clause): boolean {
  const isNote = phrases.some(({ marks }) =>
    marks.some(({ key }) =>
      /^(not[ea]s?|nb|ps|background|trasfondo|recap|summary|what happened|previously|resumen|antecedentes)$/.test(key),
    ),
  );
  return !isNote || !body.some((piece) => isTroops(piece) || piece.tag === 'round');
}

/** "The guards", and not "alongside the guards" or "the guards' allies". */
function isOnlyTroops([first, ...others]: readonly Piece[]): boolean {
  return others.length === 0 && isPhrase(first) && first.marks.every((mark) => isOneOf(mark, 'the', 'kind', 'trait'));
}

/** "Crusaders" and "Mercenaries" may be a side or a part of one, where "Archers" are only a part. */
function isTrade({ kind, arrives, phrases }: Heading): boolean {
  return kind === 'part' && !arrives && phrases.some(({ figure }) => figure.role === 'soldier' && figure.isNearest);
}

/** Reads the lines in turn, and keeps track of the headings above them. */
export class LineReader {
  readonly sheet: Sheet;
  readonly sides: Sides;
  readonly #speaker: Speaker;
  /** The heading of the part of a side that is being listed, and the line that it stood on. */
  #part: { heading: Heading; side?: Side; line: MarkedLine; isInline: boolean; isUsed: boolean } | undefined;
  #top: MarkedLine | undefined;
  /** The side that the clause before said "has" of, and so whom "they" are. */
  #owner: Side | undefined;

  constructor(
    source: string,
    standing: readonly Side[],
    /** A line of its own says "against", so no heading needs to. */
    readonly isParted: boolean,
    readonly hasBothStances: boolean,
    /** It has two headings, and no other word of who fights whom. */
    readonly isPair: boolean,
  ) {
    this.sheet = new Sheet(source);
    this.sides = new Sides(standing, this.sheet.sides);
    this.#speaker = new Speaker(this.sides, source);
  }

  #isUnder(line: MarkedLine): boolean {
    const top = this.#top;
    if (!top || top === line) return false;
    return top.hashes > 0
      ? line.hashes === 0 || line.hashes > top.hashes
      : line.indent > top.indent || (line.isBulleted && !top.isBulleted) || (top.isBold && !line.isBold);
  }

  #head(heading: Heading, line: MarkedLine, { isOwner, body, isSide }: Clause): void {
    const { sides, sheet } = this;
    const { current } = sides;
    const isFree = !isManned(current) && !current.heading && current.words.size === 0 && current.standing === undefined;
    const isSideLike = heading.kind === 'side' || heading.kind === 'ally';
    const title = keyOf(sheet.source.slice(heading.name.from, heading.name.to));
    const called = sideCalled(sides.all, heading.phrases);
    // Under "Attackers" and then "Allies", the "Defenders" are not those allies.
    const isOnlyAlly = !!heading.stance && called?.heading?.kind === 'ally' && !called.stance;
    const known =
      sides.all.find(({ titles }) => titles.includes(title)) ??
      (isSide
        ? undefined
        : isOwner || !isSideLike
          ? sideMentioned(sides.all, heading.phrases)
          : isOnlyAlly
            ? undefined
            : called) ??
      sides.all.find(({ stance }) => stance && stance === heading.stance && !isSideLike);
    const isNested =
      !isSide &&
      ((this.isParted && !isFree) ||
        (!heading.stance && sides.isHeaded && (this.#isUnder(line) || !isManned(current))));
    for (const { sky, game, value } of heading.others) {
      if (sky) sheet.skies.add(sky);
      Object.assign(sheet, game ? { game } : value ? { rounds: value } : {});
    }
    if ((!isSideLike && !known?.titles.includes(title)) || (isNested && !known && !heading.isThirdParty)) {
      this.#part = { heading, side: known, line, isInline: body.length > 0, isUsed: false };
      (known || current).grounds.push(...heading.grounds);
      return;
    }
    const awaited = sides.all.find(
      (side) =>
        !isManned(side) &&
        !side.heading &&
        (side.stance === undefined || heading.stance === undefined || side.stance === heading.stance),
    );
    const side = known || (isFree ? current : (awaited ?? sides.next()));
    const isAlly =
      this.hasBothStances && !heading.stance && !heading.isThirdParty && sides.all.some(({ stance }) => stance);
    side.heading ??= isAlly ? { ...heading, kind: 'ally' } : heading;
    side.name ??=
      sheet.source.slice(heading.name.from, heading.name.to).replace(/[*_]/g, '').slice(0, LIMITS.name) || undefined;
    side.titles.push(title);
    for (const body of bodiesOf(heading.phrases)) side.bodies.add(body);
    side.stance ??= heading.stance;
    side.grounds.push(...heading.grounds);
    for (const word of wordsOf(heading.phrases)) side.words.add(word);
    if (heading.figure.people)
      side.present.length === 0 && Object.assign(side, { figure: { ...heading.figure, ...side.figure } });
    Object.assign(sides, { current: side, isHeaded: true });
    this.#part = { heading, side, line, isInline: body.length > 0, isUsed: false };
    this.#top = line;
  }

  #inherit(
    entry: Entry,
    { figure, phrases, level, arrives, waits, isReserve, isParty, isDoubtful }: Heading,
    isAdded: boolean,
  ): void {
    const { people, creature, ...traits } = figure;
    const isPeopled = entry.figure.creature ?? entry.figure.people ?? entry.figure.army;
    const isMember = isParty && entry.names.length > 0 && !entry.phrase.hasKind && !entry.figure.creature;
    entry.figure = {
      ...traits,
      ...(people &&
        !isPeopled &&
        (entry.phrase.hasKind || isBareNumber(entry.phrase)) &&
        !isOutsider(entry, isAdded) && { people }),
      ...(creature &&
        !isPeopled &&
        (isPlainTroops(entry) || isBareNumber(entry.phrase)) &&
        !isOutsider(entry, isAdded) && { creature }),
      ...(isMember && { hero: 'any' }),
      ...entry.figure,
    };
    // "The garrison numbers 750".
    if (
      isBareNumber(entry.phrase) &&
      !isSomebody(entry.figure) &&
      phrases.some((phrase) => has(phrase, 'body', 'attackers', 'defenders'))
    )
      entry.figure = { ...entry.figure, role: 'soldier' };
    if (entry.figure.hero) entry.level ??= level;
    if (isMember) entry.count ??= 1;
    if (arrives && entry.arrives?.round === undefined) {
      const { edge, helps = entry.helps, stance } = entry.arrives ?? {};
      entry.arrives = Object.assign(arrives, edge && { edge }, helps && { helps }, stance && { stance });
    }
    if (entry.arrives) entry.arrives.stance ??= arrives?.stance;
    entry.waits ??= waits;
    if (isReserve) entry.isReserve = true;
    if (isDoubtful) entry.question ??= { topic: 'number', text: READING.doubtful };
  }

  read(clause: Clause, line: MarkedLine): void {
    const { sheet, sides } = this;
    const part = this.#part;
    const isPart = part && part.heading.kind !== 'side' && part.heading.kind !== 'ally';
    if (
      isPart &&
      part.isUsed &&
      (part.isInline ? part.line !== line || part.heading.kind !== 'remark' : line.isAfterGap)
    )
      this.#part = undefined;
    const own = clause.label && headingOf(clause.label, clause.isOwner);
    // "Round 3: the bandits get 40 archers".
    const time =
      part && (part.line === line ? !part.isUsed : line.isBulleted && !line.isAfterGap) && part.heading.arrives;
    const heading = own?.isOwner && !own.arrives && time ? { ...own, arrives: { ...time } } : own;
    const isGroup = sheet.areGroupsSides && /^(group|grupo)$/.test(heading?.phrases[0]?.marks[0]?.key ?? '');
    const isPeer = this.isPair || (line.hashes > 0 && !this.hasBothStances && !this.isParted);
    const isSide =
      isGroup ||
      (clause.isSide && heading?.kind === 'part') ||
      (!!heading && isTrade(heading) && isPeer && !this.#isUnder(line));
    if (heading) this.#head(isSide && !heading.arrives ? { ...heading, kind: 'side' } : heading, line, clause);
    if (clause.body.length === 0) {
      this.#speaker.learn(clause, line, []);
      return;
    }
    const under = this.#part;
    if (under) under.isUsed = true;
    const isRemark = under?.heading.kind === 'remark';
    if (isRemark && isOnlyRemark(under.heading, clause)) {
      sheet.skip(clause.body);
      return;
    }
    // Under "Attackers: 300 orcs", a sentence of its own need not be about them.
    const isAfterthought =
      !!under?.isInline &&
      !line.isBulleted &&
      line.indent <= under.line.indent &&
      clause.body.some((piece) => isOneOf(piece, 'arrive', 'help', 'is', 'round'));
    const isListed =
      !isRemark &&
      ((clause.isListed &&
        !isAfterthought &&
        !(line.isAfterGap && line.pieces.at(-1)?.tag === 'stop' && !line.isBulleted)) ||
        clause.label !== undefined);
    const isHeaded = isListed && sides.isHeaded && !clause.isOwner;
    const first = sheet.entries.length;
    sheet.settled = first;
    const owner = clause.isOwner ? clause.label?.find(isPhrase) : undefined;
    const listed = owner?.hasKind ? entryMeant(sheet, owner) : undefined;
    const groups = readSentence({
      sheet,
      line: line.number,
      pieces: clause.body,
      opening: isListed ? 'listed' : 'apart',
      isOwned: clause.isOwner,
      isLabelled: clause.label !== undefined,
      isProse: !isListed || (!line.isBulleted && !clause.label && line.pieces.at(-1)?.tag === 'stop'),
      isFirstOfSide: !isManned(sides.current),
      whole: clause.isWhole && isOnlyTroops(clause.label ?? []) ? listed : undefined,
    });
    for (const entry of clause.isRow ? sheet.entries.slice(first) : [])
      if (isUncounted(entry) && entry.names.length === 0 && !entry.figure.hero)
        entry.question ??= { topic: 'number', text: READING.howMany };
    if (clause.isUnit) asOneUnit(sheet.entries.slice(first));
    const isOwned =
      under?.side &&
      (under.side !== sides.current ||
        (under.line === line && clause.label !== undefined && under.heading.kind !== 'part'));
    const ours = this.#speaker.claim(clause, line, groups);
    if (
      under &&
      (!ours || ours === (under.side ?? sides.current)) &&
      (isListed || (under.line === line && (!under.heading.isOwner || groups[0]?.pronoun === 'they')))
    )
      for (const entry of groups[0]?.entries ?? []) this.#inherit(entry, under.heading, listed !== undefined);
    const isAdrift =
      under?.heading.arrives &&
      !under.side &&
      (!sides.isHeaded || under.heading.arrives.stance !== undefined) &&
      sides.all.length > 1;
    const before = sides.current;
    const they = groups[0]?.pronoun === 'they' && clause.body[1]?.tag === 'has' ? this.#owner : undefined;
    sides.place(
      groups,
      isListed && !(isAdrift && (line.isAfterGap || !clause.isListed || !!under?.heading.arrives?.stance)),
      ours ?? (isOwned && isListed ? under.side : they),
    );
    this.#speaker.learn(clause, line, groups);
    showUnread(sheet, clause.body, groups, isHeaded);
    const isPlural = clause.isOwner && under?.heading.phrases.some((phrase) => phrase.isPlural);
    if (sides.current !== before && (groups.length > 1 || !isOwned)) this.#part = undefined;
    if (clause.isOwner && under?.line === line && clause.body.some(isCounted))
      sides.isHeaded = line.pieces.at(-1)?.tag !== 'stop';
    const added = sheet.entries.slice(first).filter(({ isGone }) => !isGone);
    const spoken =
      sides.all.length > 1 && added[0] && sides.all.find(({ entries }) => entries.includes(added[0] as Entry));
    this.#owner = groups.length > 1 ? undefined : isPlural ? under?.side : (they ?? (spoken || undefined));
    if (under && isTrade(under.heading) && !under.side && !this.#isUnder(under.line)) guessSide(added);
    if (added[0] && clause.label) added[0].isHeaded = true;
    if (added[0] && owner) showOwner(sheet, owner, added[0], under?.side);
    if (added.length > 0) sheet.spokenOf = groups.length === 1 ? added : [];
  }
}
