import { type Language, nameOf } from '../language/language.ts';
import {
  definite,
  figureNoun,
  isProperName,
  kindName,
  listed,
  type Noun,
  numberNoun,
  personNoun,
  titled,
} from '../language/nouns.ts';
import { isMachine, sideNoun } from '../reports/chronicle/cast.ts';
import type { Voice } from '../reports/chronicle/phrase.ts';
import { isNamed, pronounsOf } from '../rules/person.ts';
import type { Campaign } from './campaign.ts';
import { type RosterRow, rosterOf } from './roster.ts';

export function sumOf<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0);
}

/** Names a campaign's sides and members for its chronicle. */
export class Teller {
  readonly language: Language;
  readonly #rows: Map<string, RosterRow>;

  constructor(
    readonly voice: Voice,
    readonly campaign: Campaign,
  ) {
    this.language = voice.language;
    this.#rows = new Map(rosterOf(campaign).map((row) => [row.id, row]));
  }

  row(id: string): RosterRow {
    return this.#rows.get(id) as RosterRow;
  }

  isNamed(id: string): boolean {
    const { member, creature } = this.row(id);
    return member.hero && !isMachine({ creature }) && isNamed({ label: member, creature });
  }

  isPerson(id: string): boolean {
    const { member, creature } = this.row(id);
    return (
      this.isNamed(id) && (pronounsOf({ label: member, creature }) !== undefined || isProperName(member.name ?? ''))
    );
  }

  member(id: string): Noun {
    const { language } = this;
    const { member, creature } = this.row(id);
    const name = nameOf(language, member);
    const pronouns = member.hero ? pronounsOf({ label: member, creature }) : undefined;
    if (pronouns && (name ?? creature.pronouns))
      return personNoun(language, name ?? nameOf(language, creature) ?? '', pronouns);
    if (name) return member.hero ? figureNoun(language, name) : titled(language, name);
    return definite(language, kindName(language, creature, !member.hero), !member.hero);
  }

  /** Units of one kind are named once. */
  members(ids: readonly string[]): Noun {
    return this.list([...new Map(ids.map((id) => this.member(id)).map((noun) => [noun.text, noun])).values()]);
  }

  side(id: string): Noun {
    return sideNoun(this.voice, nameOf(this.language, this.campaign.sides.find((side) => side.id === id) ?? {}) ?? id);
  }

  list(nouns: readonly Noun[]): Noun {
    return listed(this.language, nouns);
  }

  number(count: number, feminine = false, beforeNoun = false): Noun {
    return numberNoun(this.language, count, feminine, beforeNoun);
  }
}
