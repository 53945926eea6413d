import { ARMY_FORMAT, type Army, type ArmyUnit, creaturesOf } from '../formats/army-list.ts';
import type { Standing } from '../muster/muster.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import { wordsOf } from '../rules/person.ts';
import { type CommanderSetup, commanderIdOf, type Scenario } from '../rules/scenario.ts';
import { attachRefusal, mayStartAlone } from '../rules/troops.ts';
import type { Campaign, CampaignSide } from './campaign.ts';
import { withRosterNames } from './names.ts';
import { mintedId, Revision } from './revision.ts';
import { placesOnTray, qualityOf, type RosterRow, rosterOf } from './roster.ts';

export function mayLead(hero: RosterRow, unit: RosterRow): boolean {
  const fits = !attachRefusal(hero.creature, unit) && placesOnTray(unit.creature) > 1;
  return hero.member.hero && !unit.member.hero && hero.side === unit.side && fits;
}

/** The last figure of a unit is no unit, unless it is led or is mighty enough to stand alone. */
export function isStray(row: RosterRow): boolean {
  return row.ready === 1 && !mayStartAlone(row.creature, STANDARD_NUMBERS);
}

/** Its profile may have changed since it was hurt, or cast its spells. */
function fighterOf({ id, member, creature, wounds, spent }: RosterRow): Omit<CommanderSetup, 'leads'> & { id: string } {
  const used = (creature.powers ?? []).map(({ uses = 0 }, index) => Math.min(uses, spent[index] ?? 0));
  return {
    id,
    ...wordsOf(member),
    creature: member.creature,
    ...(wounds > 0 && creature.hp > 1 && { wounds: Math.min(wounds, creature.hp - 1) }),
    ...(used.some((times) => times > 0) && { spent: used }),
  };
}

function unitOf(row: RosterRow, leader: RosterRow | undefined): ArmyUnit {
  const quality = qualityOf(row);
  return {
    ...fighterOf(row),
    count: Math.min(row.ready, placesOnTray(row.creature) - (leader ? 1 : 0)),
    ...(row.member.formation && { formation: row.member.formation }),
    ...(quality && { quality }),
    ...(row.exhausted && { exhausted: true }),
    ...(leader?.leads && { commander: { ...fighterOf(leader), leads: leader.leads.from } }),
  };
}

/** A side's members who are ready and not `absent`, under their own ids. Figures that fit on no tray stay in camp. */
export function armyOf(campaign: Campaign, side: string, absent: readonly string[] = []): Army {
  new Revision(campaign).side(side);
  const present = rosterOf(campaign).filter((row) => row.side === side && row.ready > 0 && !absent.includes(row.id));
  const leaders = new Map(
    present.map((unit) => [unit, present.find((hero) => hero.leads?.unit === unit.id && mayLead(hero, unit))]),
  );
  const attached = new Set(leaders.values());
  const units = present
    .filter((row) => !attached.has(row) && (leaders.get(row) || !isStray(row)))
    .map((row) => unitOf(row, leaders.get(row)));
  const { id: _, ...names } = campaign.sides.find(({ id }) => id === side) as CampaignSide;
  return { format: ARMY_FORMAT, ...names, creatures: creaturesOf(units, campaign.creatures), units };
}

/** The sides that are there, for the muster to add a list to. */
export function standingOf(campaign: Campaign, absent: readonly string[] = []): Standing[] {
  return campaign.sides
    .filter(({ id }) => !absent.includes(id))
    .map(({ id, ...side }) => ({ id, side, army: armyOf(campaign, id, absent) }));
}

/** Marks a scenario as a battle of this campaign. Its units that have a member's id are that member; the rest are new. */
export function inCampaign(campaign: Campaign, scenario: Scenario): Scenario {
  const { campaign: _, deeds = [], ...unmarked } = scenario;
  const known = new Set(campaign.members.map(({ id }) => id));
  const units = scenario.players.flatMap((player) => player.units);
  const ids = [...units.flatMap((unit) => [unit.id, commanderIdOf(unit)]), ...deeds.flatMap(({ targets }) => targets)];
  const battle = mintedId('battle', `${campaign.id} ${campaign.history.length} ${JSON.stringify(unmarked.players)}`);
  return {
    ...withRosterNames(campaign, scenario),
    campaign: { id: campaign.id, battle, members: [...new Set(ids)].filter((id) => known.has(id)) },
  };
}
