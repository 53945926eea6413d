import { damageOf } from '../armies/worth.ts';
import { freeId } from '../formats/army-list.ts';
import type { Problem } from '../formats/problem.ts';
import { LIMITS } from '../formats/schemas.ts';
import { type Creature, SIZES } from '../rules/creature.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { UnitSetup } from '../rules/scenario.ts';
import { rankLength } from '../rules/tray.ts';
import { mayStartAlone } from '../rules/troops.ts';
import { idOfName, isCharacter } from './character.ts';
import { type Contingent, type Enlisted, type Enlister, type Levy, problemOf } from './enlist.ts';
import { MUSTER } from './texts.ts';

export type Arm = 'foot' | 'shot' | 'horse';

/** More commanders of one kind than this are troops. */
const MOST_COMMANDERS = 12;
const HORSE_SPEED = 10;
/** Only a first row shoots, and horse must turn, so both do better in shallow units. */
const RANKS: Readonly<Record<Arm, number>> = { foot: Infinity, shot: 2, horse: 3 };

export function armOf({ speed, ranged, melee: [blow] }: Creature): Arm {
  if (speed >= HORSE_SPEED) return 'horse';
  const shoots = ranged && !ranged.thrown && (!blow || damageOf(ranged) + ranged.bonus > damageOf(blow) + blow.bonus);
  return shoots ? 'shot' : 'foot';
}

/** Places shared out in whole ranks, as evenly as may be; the short row goes behind a full one. */
export function shareOut(places: number, rank: number, mostRanks: number, leastUnits = 1): number[] {
  const ranks = Math.ceil(places / rank);
  const units = Math.max(Math.ceil(ranks / mostRanks), Math.min(leastUnits, Math.floor(places / rank)));
  const sizes = Array.from({ length: units }, (_, index) => rank * Math.ceil((ranks - index) / units));
  return sizes.map((size, index) => (index === (ranks - 1) % units ? size - (ranks * rank - places) : size));
}

function canLead(commander: Creature, troops: Creature): boolean {
  const bulk = ({ size }: Creature): number => Math.max(SIZES.indexOf(size), SIZES.indexOf('medium'));
  return (
    commander.commander !== undefined &&
    bulk(commander) <= bulk(troops) &&
    rankLength(troops.size, STANDARD_NUMBERS) > 1
  );
}

function isIndividual({ count, creature, character, entry }: Levy): boolean {
  const few = count <= MOST_COMMANDERS && (creature.commander !== undefined || entry.powers.length > 0);
  return count === 1 || character || few || rankLength(creature.size, STANDARD_NUMBERS) === 1;
}

export interface Split {
  readonly units: readonly UnitSetup[];
  /** The ids of the commanders and lone figures that are characters. */
  readonly characters: readonly string[];
  readonly problems: readonly Problem[];
  readonly notes: readonly Problem[];
}

/** Gives each commander troops to lead: those that the list names or, unless it is a character, the most numerous. */
function appoint(individuals: readonly Levy[], bodies: readonly Levy[]): Map<Levy, Levy[]> {
  const staff = new Map(bodies.map((body): [Levy, Levy[]] => [body, []]));
  const byNumbers = [...bodies].sort((a, b) => b.count - a.count);
  for (const leader of individuals) {
    const { entry, creature } = leader;
    const suits = (body: Levy): boolean =>
      canLead(creature, body.creature) &&
      body.entry.arrives?.round === entry.arrives?.round &&
      (staff.get(body)?.length ?? 0) < Math.ceil(body.count / (2 * rankLength(body.creature.size, STANDARD_NUMBERS))) &&
      (entry.leads ? body.entry === entry.leads : !leader.character && body.creature.speed <= creature.speed);
    const body = byNumbers.find(suits);
    if (body) staff.get(body)?.push(leader);
  }
  return staff;
}

function arrivalOf({ arrives }: Contingent): Pick<UnitSetup, 'arrives'> {
  return arrives ? { arrives: { round: arrives.round, edge: arrives.edge ?? 'west' } } : {};
}

function fighterOf({ kind, entry }: Levy): Pick<UnitSetup, 'creature' | 'name' | 'wounds'> {
  const name = entry.name?.slice(0, LIMITS.name);
  return { creature: kind, ...(name && { name }), ...(entry.wounds && { wounds: entry.wounds }) };
}

/** How many units a side has at the least, found without making them. */
export function leastUnitsOf({ levies, armies }: Enlisted): number {
  const units = (levy: Levy): number => {
    const rank = rankLength(levy.creature.size, STANDARD_NUMBERS);
    return levy.character && !levy.entry.leads ? levy.count : Math.floor(levy.count / (rank * rank));
  };
  return (
    levies.reduce((sum, levy) => sum + units(levy), 0) + armies.reduce((sum, { army }) => sum + army.units.length, 0)
  );
}

/** A side's legal units. `packed` fills every tray, for when there are too many. */
export function split({ levies, armies }: Enlisted, book: Enlister, taken: Set<string>, packed: boolean): Split {
  const characters: string[] = [];
  const idOf = (levy: Levy): string => {
    const own = levy.character && idOfName(levy.entry.name ?? '');
    const id = freeId(own || levy.kind, taken);
    if (levy.character) characters.push(id);
    return id;
  };
  const individuals = levies
    .filter(isIndividual)
    .flatMap((levy) => Array.from({ length: levy.count }, () => ({ ...levy })));
  const staff = appoint(
    individuals,
    levies.filter((levy) => !isIndividual(levy)),
  );
  const made = new Map<Contingent, number>();
  const formed = [...staff].flatMap(([body, leaders]) => {
    const rank = rankLength(body.creature.size, STANDARD_NUMBERS);
    const { name, units = 0 } = body.entry;
    const ranks = packed || name || units ? rank : Math.min(rank, RANKS[armOf(body.creature)]);
    const sizes = shareOut(body.count + leaders.length, rank, ranks, Math.max(leaders.length, Math.floor(units)));
    made.set(body.entry, sizes.length);
    return sizes.map((places, index): UnitSetup => {
      const leader = leaders[index];
      const { formation } = body.entry;
      const unit = {
        id: idOf(body),
        ...fighterOf(body),
        count: places - (leader ? 1 : 0),
        ...(formation && { formation }),
        ...arrivalOf(body.entry),
      };
      const leads = leader?.character && !leader.creature.powers ? 'front' : 'rear';
      return leader ? { ...unit, commander: { id: idOf(leader), ...fighterOf(leader), leads } } : unit;
    });
  });
  const attached = new Set([...staff.values()].flat());
  const lone = individuals.filter((levy) => !attached.has(levy));
  const brought = armies.flatMap(({ army, entry }) =>
    army.units.map(({ commander, ...unit }): UnitSetup => {
      const entered = <T extends { creature: string; name?: string }>(
        setup: T,
        id: string,
        hero: boolean,
      ): T & { id: string } => {
        const creature = army.creatures[setup.creature] as Creature;
        const free = freeId(id, taken);
        if (hero && (setup.name || isCharacter(creature))) characters.push(free);
        return { ...setup, id: free, creature: book.enter({ id: setup.creature, creature }) };
      };
      const troops = { ...entered(unit, unit.id, unit.count === 1 && !commander), ...arrivalOf(entry) };
      return commander
        ? { ...troops, commander: entered(commander, commander.id ?? commander.creature, true) }
        : troops;
    }),
  );
  const about = (text: typeof MUSTER.empty, { creature, entry }: Levy): Problem =>
    problemOf(text, entry.name ? { name: entry.name } : creature, entry.line, () => ({
      limit: STANDARD_NUMBERS.loneLevel,
    }));
  const miscounted = levies.flatMap(({ entry, creature, count }) => {
    const units = made.get(entry) ?? count;
    const isAsAsked = entry.units === undefined || entry.units === units;
    return isAsAsked ? [] : [problemOf(MUSTER.otherUnits, creature, entry.line, () => ({ units, asked: entry.units }))];
  });
  return {
    units: [
      ...formed,
      ...brought,
      ...lone.map((levy) => ({ id: idOf(levy), ...fighterOf(levy), count: 1, ...arrivalOf(levy.entry) })),
    ],
    characters,
    problems: lone
      .filter(({ creature }) => !mayStartAlone(creature, STANDARD_NUMBERS))
      .map((levy) => about(MUSTER.cannotStandAlone, levy)),
    notes: [...miscounted, ...lone.filter(({ entry }) => entry.leads).map((levy) => about(MUSTER.cannotLead, levy))],
  };
}
