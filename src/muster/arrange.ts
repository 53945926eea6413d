import { type Problem, problem } from '../formats/problem.ts';
import { LIMITS } from '../formats/schemas.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { PlayerSetup, Scenario, UnitSetup } from '../rules/scenario.ts';
import { isOnFoot } from '../rules/siege/climbers.ts';
import { unitFrom } from '../rules/troops.ts';
import { fieldFor, HOMES } from './field.ts';
import type { Ground } from './reader/lexicon.ts';
import { type Arm, leastUnitsOf, Splitter } from './split.ts';
import { withOrders } from './standing-orders.ts';
import { LADDERS_NOTE, type Stronghold, strongholdField } from './strongholds/index.ts';
import { MUSTER } from './texts.ts';
import type { Host } from './understand.ts';

/** Every side's units on their table. */
export interface Arrangement {
  readonly splitter: Splitter;
  readonly seats: readonly PlayerSetup[];
  readonly field: Pick<Scenario, 'table' | 'terrain' | 'fortifications'> & Partial<Pick<Scenario, 'victory'>>;
  readonly place?: Stronghold;
  readonly notes: readonly Problem[];
}

/** Beyond this many units, trays are filled, so that a round does not drag. */
const MANY_UNITS = 60;
/** Only a first row shoots, and horse must turn, so both do better in shallow units. */
const RANKS: Readonly<Record<Arm, number>> = { foot: Infinity, shot: 2, horse: 3 };
/** A wall has room for no deeper unit. */
const RANKS_ON_A_WALL = 3;
/** The strongest first. */
const STRONGHOLDS: readonly Stronghold[] = ['castle', 'town', 'keep', 'stockade', 'bridge'];

/** Whoever brings ladders, a ram or a tower expects more than a field wall. */
function isStorming({ side, rows }: Host): boolean {
  return (
    side.hasLadders === true ||
    rows.some(({ levies }) => levies.some(({ id }) => id === 'battering-ram' || id === 'siege-tower'))
  );
}

function strongholdOf({ side: { grounds, isBesieged } }: Host, isStormed: boolean): Stronghold | undefined {
  const has = (ground: Ground): boolean => grounds.includes(ground);
  const isSettled = has('village') || has('walledVillage');
  const isWalled = isSettled || has('wall');
  return STRONGHOLDS.find(has) ?? (isBesieged || isStormed ? (isWalled ? 'town' : 'castle') : undefined);
}

function idsOf(hosts: readonly Host[], defender: Host | undefined): string[] {
  const taken = new Set(hosts.flatMap(({ standing }) => standing?.id ?? []));
  return hosts.map((host, seat) => {
    const part = defender && (host === defender ? 'defenders' : hosts.length === 2 ? 'attackers' : undefined);
    const id = part ?? (seat < 4 ? (HOMES[seat] as string) : `side-${seat + 1}`);
    return host.standing?.id ?? (taken.has(id) ? `${id}-${seat + 1}` : id);
  });
}

/** Undefined if they do not fit. */
export function arrange(source: string, hosts: readonly Host[], defender: Host | undefined): Arrangement | undefined {
  if (hosts.reduce((sum, host) => sum + leastUnitsOf(host), 0) > LIMITS.units) return undefined;
  const wanted =
    defender &&
    strongholdOf(
      defender,
      hosts.some((host) => host !== defender && isStorming(host)),
    );
  const place = hosts.length === 2 ? wanted : undefined;
  const formed = (isPacked: boolean): { splitter: Splitter; armies: UnitSetup[][] } => {
    const splitter = new Splitter(source, hosts);
    const armies = hosts.map((host, seat) => {
      const most = place && host === defender ? RANKS_ON_A_WALL : Infinity;
      return splitter.unitsOf(host, hosts.length === 2 ? 'west' : (HOMES[seat] ?? 'west'), (arm) =>
        Math.min(most, isPacked ? Infinity : RANKS[arm]),
      );
    });
    return { splitter, armies };
  };
  const loose = formed(false);
  const { splitter, armies } = loose.armies.flat().length > MANY_UNITS ? formed(true) : loose;
  if (armies.flat().length > LIMITS.units) return undefined;
  const ids = idsOf(hosts, defender);
  const roster = { creatures: Object.fromEntries(splitter.creatures), rules: STANDARD_NUMBERS };
  const present = armies.map((units, seat) =>
    units.filter(({ arrives }) => !arrives).map((unit) => unitFrom(roster, { id: ids[seat] as string }, unit)),
  );
  const held = defender ? hosts.indexOf(defender) : 0;
  const laid = place
    ? strongholdField(place, ids[held] as string, present[held] ?? [], present[1 - held] ?? [])
    : fieldFor(hosts.map(({ side }, seat) => ({ units: present[seat] ?? [], grounds: side.grounds })));
  if (!laid) return undefined;
  const { poses, zones, ...field } = { zones: undefined, ...laid };
  const seats = armies.map((units, seat): PlayerSetup => {
    const home = place ? (seat === held ? 'north' : 'south') : HOMES[seat];
    const isUsual = hosts.length === 2 && home === HOMES[seat];
    return {
      id: ids[seat] as string,
      ...(!isUsual && { home, zone: zones?.[seat] }),
      units: units.map((unit) => (poses.has(unit.id) ? { ...unit, at: poses.get(unit.id) } : unit)),
    };
  });
  const needsLadders =
    place &&
    place !== 'bridge' &&
    hosts[1 - held]?.side.hasLadders === undefined &&
    present[1 - held]?.some((unit) => isOnFoot(roster, unit));
  const notes = [needsLadders && problem(LADDERS_NOTE), wanted && !place && problem(MUSTER.noSiege)].filter(
    (note) => !!note,
  );
  const ordered = withOrders(seats, splitter);
  return { splitter, seats: ordered.seats, field, place, notes: [...notes, ...ordered.notes] };
}
