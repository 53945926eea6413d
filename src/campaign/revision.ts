import { type Stream, seededStream } from '../dice/seeded.ts';
import { freeId, isSameCreature } from '../formats/army-list.ts';
import { InputError, type Problem, problem } from '../formats/problem.ts';
import { type Language, say, type Text, type Values } from '../language/language.ts';
import type { Creature } from '../rules/creature.ts';
import {
  CAMPAIGN_LIMITS,
  type Campaign,
  type CampaignSide,
  type Happening,
  type Member,
  type Standing,
} from './campaign.ts';
import { type RosterRow, rosterOf, UNRAISED } from './roster.ts';
import { REFUSED } from './texts.ts';

const ID_LETTERS = [...'abcdefghjkmnpqrstuvwxyz23456789'];

export function refused(text: Text, values?: Values): InputError {
  return new InputError([problem(text, values)]);
}

/** A refusal about somebody whose `name` may differ between the languages. */
export function refusedAbout(text: Text, name: (language: Language) => string, values?: Values): InputError {
  const worded = (language: Language): string => say(language, text, { ...values, name: name(language) });
  return new InputError([{ rule: 'format', message: { en: worded('en'), es: worded('es') } }]);
}

/** An id that says nothing of a name or a place. The same `source` gives it again, so a step undone can be redone. */
export function mintedId(prefix: string, source: string, isTaken: (id: string) => boolean = () => false): string {
  const stream = seededStream(source);
  for (;;) {
    const id = `${prefix}-${Array.from({ length: 6 }, () => stream.pick(ID_LETTERS)).join('')}`;
    if (!isTaken(id)) return id;
  }
}

/** Drops the creatures that no member is. */
export function withoutSpareCreatures(campaign: Campaign): Campaign {
  const used = new Set(campaign.members.map(({ creature }) => creature));
  const creatures = Object.fromEntries(Object.entries(campaign.creatures).filter(([key]) => used.has(key)));
  return { ...campaign, creatures };
}

/** The key of a creature among a campaign's own, and those creatures with it. */
export function keeping(
  creatures: Campaign['creatures'],
  wanted: string,
  creature: Creature,
): [string, Campaign['creatures']] {
  const keys = Object.keys(creatures);
  const known = keys.find((key) => creatures[key]?.name === creature.name && isSameCreature(creature, creatures[key]));
  if (known !== undefined) return [known, creatures];
  const key = freeId(wanted, new Set(keys));
  return [key, { ...creatures, [key]: JSON.parse(JSON.stringify(creature)) }];
}

function difference(before: Standing, after: Standing): Partial<Standing> {
  if (before === after) return {};
  const fields = Object.keys(UNRAISED) as (keyof Standing)[];
  const changed = fields.filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));
  return Object.fromEntries(changed.map((field) => [field, after[field]]));
}

/** One entry of the history in the making. The campaign that it starts from is never changed. */
export class Revision {
  readonly #campaign: Campaign;
  readonly #source: string;
  readonly #rows: Map<string, RosterRow>;
  readonly #sides: CampaignSide[];
  #creatures: Campaign['creatures'];

  /** `source` seeds its dice and the ids that it gives. */
  constructor(campaign: Campaign, source = String(campaign.history.length)) {
    this.#campaign = campaign;
    this.#source = `${campaign.id} ${source}`;
    this.#rows = new Map(rosterOf(campaign).map((row) => [row.id, row]));
    this.#sides = [...campaign.sides];
    this.#creatures = campaign.creatures;
  }

  get rows(): RosterRow[] {
    return [...this.#rows.values()];
  }

  row(id: string): RosterRow {
    const row = this.#rows.get(id);
    if (!row) throw refused(REFUSED.noMember, { id });
    return row;
  }

  side(id: string): string {
    if (!this.#sides.some((side) => side.id === id)) throw refused(REFUSED.noSide, { id });
    return id;
  }

  chance(id: string): Stream {
    return seededStream(`${this.#source} dice ${id}`);
  }

  set(id: string, change: Partial<Standing>): void {
    this.#rows.set(id, { ...this.row(id), ...change });
  }

  found(side: Omit<CampaignSide, 'id'>, source: string): string {
    const id = mintedId('side', `${this.#source} ${source}`, (each) => this.#sides.some((other) => other.id === each));
    this.#sides.push({ id, ...side });
    return id;
  }

  /** Adds a member at full strength, and gives its id. */
  enrol(who: Omit<Member, 'id'>, creature: Creature, standing: Partial<Standing>): string {
    const source = `${this.#source} ${this.#rows.size} ${JSON.stringify([who, standing])}`;
    const id = mintedId(who.hero ? 'hero' : 'unit', source, (each) => this.#rows.has(each));
    const [key, creatures] = keeping(this.#creatures, who.creature, creature);
    this.#creatures = creatures;
    const member = { id, ...who, creature: key };
    this.#rows.set(id, { ...UNRAISED, ready: who.size, enlisted: who.size, ...standing, id, member, creature });
    return id;
  }

  #changes(): (readonly [string, Partial<Standing>])[] {
    const before = new Map(rosterOf(this.#campaign).map((row) => [row.id, row]));
    return this.rows
      .map((row) => [row.id, difference(before.get(row.id) ?? UNRAISED, row)] as const)
      .filter(([, change]) => Object.keys(change).length > 0);
  }

  get hasChanges(): boolean {
    return this.#changes().length > 0;
  }

  close(happening: Happening): Campaign {
    return withinLimits({
      ...this.#campaign,
      sides: this.#sides,
      creatures: this.#creatures,
      members: this.rows.map(({ member }) => member),
      history: [...this.#campaign.history, { ...happening, changes: Object.fromEntries(this.#changes()) }],
    });
  }
}

/** The limit that a campaign is past, if any. */
export function excessIn({ sides, members, history }: Campaign): Problem | undefined {
  const changes = history.reduce((sum, entry) => sum + Object.keys(entry.changes).length, 0);
  const sizes = { sides: sides.length, members: members.length, history: history.length, changes };
  for (const [what, size] of Object.entries(sizes)) {
    const limit = CAMPAIGN_LIMITS[what as keyof typeof sizes];
    if (size > limit) return problem(REFUSED.full, { what, limit });
  }
  return undefined;
}

/** A campaign that could not be opened again is never made. */
export function withinLimits(campaign: Campaign): Campaign {
  const excess = excessIn(campaign);
  if (excess) throw new InputError([excess]);
  return campaign;
}

export function wholeNumber(value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw refused(REFUSED.notWhole, { found: String(value), least, most });
}
