import { LIMITS } from '../formats/schemas.ts';
import { type Language, nameOf } from '../language/language.ts';
import { capitalised } from '../language/names.ts';
import { pluralName } from '../language/nouns.ts';
import type { Named } from '../rules/creature.ts';
import type { Scenario, UnitSetup } from '../rules/scenario.ts';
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

/** The scenario with its nameless units numbered as the roster numbers them, or will when the new ones join it. */
export function withRosterNames(campaign: Campaign, scenario: Scenario): Scenario {
  const units = scenario.players.flatMap((player) => player.units);
  const isNameless = ({ count, name }: UnitSetup): boolean => count > 1 && name === undefined;
  const known = new Set(campaign.members.map(({ id }) => id));
  const newcomers = units
    .filter((unit) => isNameless(unit) && !known.has(unit.id))
    .map(({ id, creature, count }): Member => ({ id, creature: `new ${creature}`, hero: false, size: count }));
  const creatures = Object.entries(scenario.creatures).map(([key, creature]) => [`new ${key}`, creature]);
  const later = {
    ...campaign,
    creatures: { ...campaign.creatures, ...Object.fromEntries(creatures) },
    members: [...campaign.members, ...newcomers],
  };
  const named = (unit: UnitSetup): UnitSetup => {
    const name = nameIn('en', later, unit.id);
    const isNumbered = isNameless(unit) && isRosterName(name, scenario.creatures[unit.creature] ?? {});
    return isNumbered ? { ...unit, name, es: { name: nameIn('es', later, unit.id) } } : unit;
  };
  return { ...scenario, players: scenario.players.map((player) => ({ ...player, units: player.units.map(named) })) };
}

/** "Orcs 3" is only a place on a roster, and no name to keep. */
export function isRosterName(name: string | undefined, creature: Named): boolean {
  return (
    name !== undefined &&
    name.length <= LIMITS.name &&
    name.replace(/ \d+$/, '#') === `${capitalised(pluralName('en', creature))}#`
  );
}
