import { pronounsIn } from '../armies/person.ts';
import { damageOf } from '../armies/usual-foes.ts';
import { type Army, freeId, isSameCreature } from '../formats/army-list.ts';
import { type Problem, problem } from '../formats/problem.ts';
import { LIMITS } from '../formats/schemas.ts';
import { type Creature, type Pronouns, SIZES } from '../rules/creature.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import { type CommanderSetup, commanderIdOf, type Edge, type UnitSetup } from '../rules/scenario.ts';
import { rankLength } from '../rules/tray.ts';
import { idOfName, isCharacter } from './character.ts';
import { type Levy, MOST_INDIVIDUALS } from './enlist.ts';
import type { Found } from './outfit.ts';
import { type Entry, hasSameOrders, quoteOf } from './reader/entry.ts';
import { MUSTER } from './texts.ts';
import type { Host } from './understand.ts';

export type Arm = 'foot' | 'shot' | 'horse';

const HORSE_SPEED = 10;
const LEAST_FOR_SKIRMISHERS = 50;
const FEMININE_CLASS =
  /\b(maga|guerrera|cl[eé]riga|b[aá]rbara|paladina|monja|exploradora|p[ií]cara|barda|hechicera|bruja|sorceress)\b/i;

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

function rankOf({ creature }: Found): number {
  return rankLength(creature.size, STANDARD_NUMBERS);
}

function canLead(leader: Levy, body: Levy): boolean {
  const bulk = ({ creature }: Levy): number => Math.max(SIZES.indexOf(creature.size), SIZES.indexOf('medium'));
  return leader.creature.commander !== undefined && bulk(leader) <= bulk(body) && rankOf(body) > 1;
}

function isIndividual(levy: Levy): boolean {
  const { count, creature, entry } = levy;
  const few = count <= MOST_INDIVIDUALS && creature.commander !== undefined && entry.units === undefined;
  return count === 1 || few || rankOf(levy) === 1 || creature.abilities.includes('machine');
}

/** Gives each commander troops to lead: those that the list names or, unless it is a character, the most numerous. */
function appoint(individuals: readonly Levy[], bodies: readonly Levy[]): Map<Levy, Levy[]> {
  const staff = new Map(bodies.map((body): [Levy, Levy[]] => [body, []]));
  const byNumbers = [...bodies].sort((a, b) => b.count - a.count);
  for (const leader of individuals) {
    const { entry, creature } = leader;
    const mayChoose = (body: Levy): boolean =>
      leader.nth === undefined &&
      (!(entry.waits ?? entry.duty) || hasSameOrders(entry, body.entry)) &&
      entry.units === undefined &&
      body.entry.units !== 1 &&
      body.creature.speed <= creature.speed;
    const suits = (body: Levy): boolean =>
      canLead(leader, body) &&
      body.entry.arrives?.round === entry.arrives?.round &&
      (staff.get(body)?.length ?? 0) < Math.ceil(body.count / (2 * rankOf(body))) &&
      (entry.leads ? body.entry === entry.leads : mayChoose(body));
    const body = byNumbers.find(suits);
    if (body) staff.get(body)?.push(leader);
  }
  return staff;
}

/** How many units a side has at the least, found without making them. */
export function leastUnitsOf({ rows, standing }: Host): number {
  const levied = rows
    .flatMap(({ levies }) => levies)
    .map((levy) => Math.floor(levy.count / (rankOf(levy) * rankOf(levy))));
  const brought = [standing, ...rows].map((each) => each?.army?.units.length ?? 0);
  return [...levied, ...brought].reduce((sum, units) => sum + units, 0);
}

/** A commander or lone figure that a person may want to play, and the entry that it comes from. */
export interface Character {
  readonly id: string;
  readonly creature: Creature;
  readonly name?: string;
  readonly pronouns?: Pronouns;
  /** The place of its host in the list's understanding. */
  readonly side: number;
  /** Its entry among that host's rows, and which of the entry's characters it is. */
  readonly from?: { readonly row: number; readonly nth: number };
}

/** Forms the legal units of every side, whose creatures and ids are kept in one book. */
export class Splitter {
  readonly creatures = new Map<string, Creature>();
  readonly characters: Character[] = [];
  readonly notes: Problem[] = [];
  /** The entry that each unit and commander comes from, by id. */
  readonly origins = new Map<string, Entry>();
  readonly #taken: Set<string>;
  #host: Host | undefined;

  constructor(
    readonly source: string,
    hosts: readonly Host[],
  ) {
    this.#taken = new Set(
      hosts.flatMap(({ standing }) => standing?.army.units.flatMap((unit) => [unit.id, commanderIdOf(unit)]) ?? []),
    );
  }

  #placeOf(entry: Entry | undefined, nth: number): Pick<Character, 'side' | 'from'> {
    const row = this.#host?.rows.findIndex((each) => each.entry === entry) ?? -1;
    return { side: this.#host?.seat ?? 0, from: row < 0 ? undefined : { row, nth } };
  }

  /** The key of a creature in the book. */
  #enter({ id, creature }: Found): string {
    const same = [...this.creatures].find(
      ([key, known]) => key.startsWith(id.slice(0, 40)) && isSameCreature(creature, known),
    );
    const key = same?.[0] ?? freeId(id, new Set(this.creatures.keys()));
    this.creatures.set(key, creature);
    return key;
  }

  #fighter(levy: Levy): Omit<CommanderSetup, 'leads'> & { id: string } {
    const { entry, nth, creature } = levy;
    const name = entry.names[nth ?? 0]?.slice(0, LIMITS.name) || undefined;
    const key = this.#enter(levy);
    const id = freeId((nth !== undefined && idOfName(name ?? '').replace(/^-+$/, '')) || key, this.#taken);
    this.origins.set(id, entry);
    const words = this.source.slice(entry.from, entry.to);
    const pronouns =
      name &&
      nth !== undefined &&
      (entry.pronouns?.[nth] ??
        pronounsIn(name) ??
        (FEMININE_CLASS.test(words) ? 'she' : (creature.pronouns ?? 'they')));
    if (nth !== undefined)
      this.characters.push({ id, creature, name, pronouns: pronouns || undefined, ...this.#placeOf(entry, nth) });
    return {
      id,
      creature: key,
      ...(name && { name }),
      ...(pronouns && { pronouns }),
      ...(entry.wounds && { wounds: entry.wounds }),
    };
  }

  #stateOf({ arrives, figure: { exhausted } }: Entry, edge: Edge): Pick<UnitSetup, 'arrives' | 'exhausted'> {
    return {
      ...(arrives?.round && { arrives: { round: arrives.round, edge: arrives.edge ?? edge } }),
      ...(exhausted && { exhausted }),
    };
  }

  #brought({ units, creatures }: Army, entry?: Entry): UnitSetup[] {
    let heroes = 0;
    const entered = <T extends { creature: string; name?: string }>(
      setup: T,
      wanted: string,
      isOne: boolean,
    ): T & { id: string } => {
      const creature = creatures[setup.creature] as Creature;
      const id = entry ? freeId(wanted, this.#taken) : wanted;
      const key = this.#enter({ id: setup.creature, creature });
      if (entry) this.origins.set(id, entry);
      if (!isOne || !(setup.name || creature.pronouns || isCharacter(creature))) return { ...setup, id, creature: key };
      const from = entry && { entry, nth: heroes++ };
      const [name, pronouns] = from ? [from.entry.names[from.nth], from.entry.pronouns?.[from.nth]] : [];
      this.characters.push({
        id,
        creature,
        name: name || setup.name,
        pronouns,
        ...this.#placeOf(entry, from?.nth ?? 0),
      });
      return { ...setup, id, creature: key, ...(name && { name, es: undefined, pronouns: pronouns ?? 'they' }) };
    };
    return units.map((unit) => {
      const { commander } = unit;
      const troops = entered(unit, unit.id, unit.count === 1 && !commander);
      return commander
        ? {
            ...troops,
            commander: entered(commander, commander.id ?? (entry ? commander.creature : commanderIdOf(unit)), true),
          }
        : troops;
    });
  }

  #formed(body: Levy, leaders: readonly Levy[], mostRanks: (arm: Arm) => number): UnitSetup[] {
    const rank = rankOf(body);
    const { names, units = 0, figure, line } = body.entry;
    const ranks = names.length > 0 || units ? rank : Math.min(rank, mostRanks(armOf(body.creature)));
    const places = body.count + leaders.length;
    const left = places % (rank * ranks);
    // One more unit would bring a whole row more into the shooting, so the few left over skirmish, on half the front.
    const hasSkirmishers =
      armOf(body.creature) === 'shot' && ranks < rank && places > LEAST_FOR_SKIRMISHERS && left > 0;
    const main = shareOut(places - (hasSkirmishers ? left : 0), rank, ranks, Math.max(leaders.length, units));
    const sizes = !hasSkirmishers ? main : left === 1 ? main.with(0, (main[0] ?? 0) + 1) : [...main, left];
    if (units && units !== sizes.length)
      this.notes.push(
        problem(
          MUSTER.otherUnits,
          { quote: quoteOf(this.source, body.entry), units: sizes.length, asked: units },
          { line },
        ),
      );
    return sizes.map((places, index) => {
      const leader = leaders[index];
      const unit = {
        ...this.#fighter(body),
        count: places - (leader ? 1 : 0),
        ...(figure.formation && { formation: figure.formation }),
        ...(index === main.length && { formation: 'unformed' as const, files: Math.ceil(places / ranks) }),
      };
      if (!leader) return unit;
      const leads = leader.entry.post ?? (leader.nth !== undefined && !leader.creature.powers ? 'front' : 'rear');
      return { ...unit, commander: { ...this.#fighter(leader), leads } };
    });
  }

  /** `edge` is where latecomers enter, if the list does not say. */
  unitsOf(host: Host, edge: Edge, mostRanks: (arm: Arm) => number): UnitSetup[] {
    const { rows, standing } = host;
    this.#host = host;
    const levies = rows.flatMap((row) => row.levies);
    const individuals = levies
      .filter(isIndividual)
      .flatMap((levy) => Array.from({ length: levy.count }, () => ({ ...levy })));
    const staff = appoint(
      individuals,
      levies.filter((levy) => !isIndividual(levy)),
    );
    const attached = new Set([...staff.values()].flat());
    const lone = individuals.filter((levy) => !attached.has(levy));
    const ordered = ({ entry, quality }: Levy, unit: UnitSetup): UnitSetup => ({
      ...unit,
      ...(quality && { quality }),
      ...this.#stateOf(entry, edge),
    });
    for (const entry of new Set(lone.map((levy) => levy.entry)))
      if (entry.leads)
        this.notes.push(problem(MUSTER.cannotLead, { quote: quoteOf(this.source, entry) }, { line: entry.line }));
    return [
      ...(standing ? this.#brought(standing.army) : []),
      ...[...staff].flatMap(([body, leaders]) =>
        this.#formed(body, leaders, mostRanks).map((unit) => ordered(body, unit)),
      ),
      ...rows.flatMap(({ army, entry }) =>
        army ? this.#brought(army, entry).map((unit) => ({ ...unit, ...this.#stateOf(entry, edge) })) : [],
      ),
      ...lone.map((levy) => ordered(levy, { ...this.#fighter(levy), count: 1 })),
    ];
  }
}
