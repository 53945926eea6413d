import { type Language, nameOf } from '../language/language.ts';
import { capitalised } from '../language/names.ts';
import { pluralName } from '../language/nouns.ts';
import type { Campaign, Member } from './campaign.ts';

function plainName(language: Language, { creatures }: Campaign, member: Member): string {
  const creature = creatures[member.creature] ?? {};
  const kind = member.hero ? (nameOf(language, creature) ?? '') : pluralName(language, creature);
  return nameOf(language, member) ?? capitalised(kind);
}

/** Those that would share a name are numbered in the order that they came, so a number stays with its owner. */
function numbered(names: readonly (readonly [id: string, name: string])[]): Map<string, string> {
  const [totals, seen] = [new Map<string, number>(), new Map<string, number>()];
  for (const [, name] of names) totals.set(name, (totals.get(name) ?? 0) + 1);
  return new Map(
    names.map(([id, name]) => {
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return [id, totals.get(name) === 1 ? name : `${name} ${seen.get(name)}`];
    }),
  );
}

const known = { en: new WeakMap<Campaign, Map<string, string>>(), es: new WeakMap<Campaign, Map<string, string>>() };

/** What a member or a side is called. */
export function nameIn(language: Language, campaign: Campaign, id: string): string {
  const names =
    known[language].get(campaign) ??
    new Map([
      ...numbered(campaign.members.map((member) => [member.id, plainName(language, campaign, member)])),
      ...numbered(campaign.sides.map((side) => [side.id, nameOf(language, side) ?? side.name])),
    ]);
  known[language].set(campaign, names);
  return names.get(id) ?? id;
}
