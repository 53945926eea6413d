import type { Creature } from '../rules/creature.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { Quality } from '../rules/scenario.ts';
import { mostPlaces } from '../rules/tray.ts';
import { type Campaign, type HistoryEntry, type Member, type Standing, WHEREABOUTS } from './campaign.ts';

/** The experience at which each quality begins. A battle in which a unit kills or bleeds, and does not run, is worth one. */
export const EXPERIENCE = { green: 0, ordinary: 1, veteran: 2, elite: 5 } as const;

export type Grade = keyof typeof EXPERIENCE;

export const GRADES = Object.keys(EXPERIENCE) as Grade[];

export function gradeOf({ experience }: Pick<Standing, 'experience'>): Grade {
  return GRADES.findLast((grade) => experience >= EXPERIENCE[grade]) ?? 'green';
}

export function qualityOf(standing: Standing): Quality | undefined {
  const grade = gradeOf(standing);
  return grade === 'ordinary' ? undefined : grade;
}

/** What a member's first change is made to. */
export const UNRAISED: Standing = {
  side: '',
  ready: 0,
  wounded: 0,
  fled: 0,
  captive: 0,
  dead: 0,
  left: 0,
  enlisted: 0,
  transferred: 0,
  wounds: 0,
  spent: [],
  exhausted: false,
  experience: EXPERIENCE.ordinary,
  leads: null,
};

/** One member's standing before and after an entry. */
export interface Change {
  readonly id: string;
  readonly before: Standing;
  readonly after: Standing;
}

/** Goes through the history, and returns each member's last standing. */
export function followHistory(
  history: readonly HistoryEntry[],
  visit?: (entry: HistoryEntry, changes: readonly Change[], index: number) => void,
): Map<string, Standing> {
  const standings = new Map<string, Standing>();
  for (const [index, entry] of history.entries()) {
    const changes = Object.entries(entry.changes).map(([id, change]): Change => {
      const before = standings.get(id) ?? UNRAISED;
      return { id, before, after: { ...before, ...change } };
    });
    for (const { id, after } of changes) standings.set(id, after);
    visit?.(entry, changes, index);
  }
  return standings;
}

/** A member as it is today. */
export interface RosterRow extends Standing {
  readonly id: string;
  readonly member: Member;
  readonly creature: Creature;
}

const rosters = new WeakMap<Campaign, readonly RosterRow[]>();

/** Every member that the campaign has had, the fallen too, in the order that they came. */
export function rosterOf(campaign: Campaign): readonly RosterRow[] {
  const known = rosters.get(campaign);
  if (known) return known;
  const standings = followHistory(campaign.history);
  const roster = campaign.members.map((member) => ({
    ...(standings.get(member.id) ?? UNRAISED),
    id: member.id,
    member,
    creature: campaign.creatures[member.creature] as Creature,
  }));
  rosters.set(campaign, roster);
  return roster;
}

export function figuresOf(standing: Standing): number {
  return WHEREABOUTS.reduce((sum, where) => sum + standing[where], 0);
}

/** It has somebody who may fight again. */
export function isServing({ ready, wounded, fled, captive }: Standing): boolean {
  return ready + wounded + fled + captive > 0;
}

export function isDown({ member, wounded }: RosterRow): boolean {
  return member.hero && wounded > 0;
}

export function placesOnTray({ size }: Creature): number {
  return mostPlaces(size, STANDARD_NUMBERS);
}
