import type { Army, ArmyUnit } from '../formats/army-list.ts';
import { LIMITS } from '../formats/schemas.ts';
import { idOfName } from '../muster/character.ts';
import type { Creature } from '../rules/creature.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import { wordsOf } from '../rules/person.ts';
import { commanderIdOf } from '../rules/scenario.ts';
import { mayStartAlone } from '../rules/troops.ts';
import { CAMPAIGN_LIMITS, type Campaign, type Standing } from './campaign.ts';
import { isRosterName } from './names.ts';
import { Revision, refused, wholeNumber, withinLimits } from './revision.ts';
import { EXPERIENCE, placesOnTray, type RosterRow } from './roster.ts';
import { REFUSED } from './texts.ts';

type Newcomer = Omit<ArmyUnit, 'id' | 'commander'>;

/** Whether so many figures are a hero, and not a unit's troops. */
function isHero({ commander, pronouns }: Creature, count: number, led: boolean): boolean {
  return count === 1 && (!led || commander !== undefined || pronouns !== undefined);
}

function enrolFigures(revision: Revision, side: string, setup: Newcomer, creature: Creature, hero: boolean): string {
  const { count: size, wounds = 0, spent = [], exhausted = false, quality = 'ordinary' } = setup;
  const loose = setup.formation === 'unformed' && !hero && { formation: 'unformed' as const };
  const member = {
    ...(!isRosterName(setup.name, creature) && wordsOf(setup)),
    creature: setup.creature,
    hero,
    size,
    ...loose,
  };
  return revision.enrol(member, creature, { side, wounds, spent, exhausted, experience: EXPERIENCE[quality] });
}

/** Enrols a unit's troops and its commander, unless `ids` has them, and notes in it whom each id now means. */
export function enrolUnit(
  revision: Revision,
  side: string,
  unit: ArmyUnit,
  creatures: Army['creatures'],
  ids: Map<string, string>,
): void {
  const { commander } = unit;
  const enrol = (id: string, setup: Newcomer, led: boolean): string => {
    const creature = creatures[setup.creature] as Creature;
    const member = ids.get(id) ?? enrolFigures(revision, side, setup, creature, isHero(creature, setup.count, led));
    ids.set(id, member);
    return member;
  };
  const troops = enrol(unit.id, unit, commander !== undefined);
  if (!commander) return;
  const hero = enrol(commanderIdOf(unit), { ...commander, count: 1 }, false);
  revision.set(hero, { leads: { unit: troops, from: commander.leads } });
}

export function givenName(name: string): string {
  const tidy = name.trim();
  if (tidy === '' || tidy.length > LIMITS.name) throw refused(REFUSED.badName, { limit: LIMITS.name });
  return tidy;
}

/** Adds a side with nobody on it. It is the last of `sides`. */
export function addSide(campaign: Campaign, name: string): Campaign {
  const revision = new Revision(campaign);
  const side = { name: givenName(name) };
  return withinLimits({ ...campaign, sides: [...campaign.sides, { id: revision.found(side, side.name), ...side }] });
}

/** An army joins a side as it is, with its names, commanders and wounds. The campaign keeps its own copy. */
export function enlist(campaign: Campaign, side: string, army: Pick<Army, 'units' | 'creatures'>): Campaign {
  const revision = new Revision(campaign);
  revision.side(side);
  for (const unit of army.units) enrolUnit(revision, side, unit, army.creatures, new Map());
  return revision.close({ type: 'enlist' });
}

/** A unit's experience once others have joined it: the mean of all its figures'. */
export function blended(row: Standing, count: number, experience: number): number {
  return Math.round((row.ready * row.experience + count * experience) / (row.ready + count || 1));
}

/** Puts green recruits in a unit's gaps, and says how many. */
export function fill(revision: Revision, row: RosterRow, most: number): number {
  const count = Math.min(most, row.member.size - row.ready - row.wounded - row.fled);
  if (count <= 0) return 0;
  const experience = blended(row, count, EXPERIENCE.green);
  revision.set(row.id, { ready: row.ready + count, enlisted: row.enlisted + count, experience });
  return count;
}

/** Recruits fill the gaps in a side's units of their kind, and the rest form green units. Heroes come one by one. */
export function recruit(campaign: Campaign, side: string, creature: Creature, count: number): Campaign {
  const revision = new Revision(campaign);
  revision.side(side);
  let rest = wholeNumber(count, 1, CAMPAIGN_LIMITS.figures);
  const kin = revision.rows.filter(
    (row) => row.side === side && !row.member.hero && row.ready > 0 && row.creature.name === creature.name,
  );
  for (const row of kin) rest -= fill(revision, row, rest);
  const alone = creature.commander !== undefined || creature.pronouns !== undefined;
  const most = alone ? 1 : placesOnTray(creature);
  for (let units = Math.ceil(rest / most); units > 0; units--) {
    const size = Math.ceil(rest / units);
    const hero = size === 1 && (alone || mayStartAlone(creature, STANDARD_NUMBERS));
    enrolFigures(
      revision,
      side,
      { creature: idOfName(creature.name), count: size, ...(!hero && { quality: 'green' }) },
      creature,
      hero,
    );
    rest -= size;
  }
  return revision.close({ type: 'enlist' });
}
