import { priceOfArmy } from '../armies/price.ts';
import { type Language, listOf, nameOf, say } from '../language/language.ts';
import { playerName } from '../language/names.ts';
import { kindName, pluralName } from '../language/nouns.ts';
import { EDGE_NAMES } from '../language/terms.ts';
import type { Named } from '../rules/creature.ts';
import type { PlayerSetup, Scenario, UnitSetup } from '../rules/scenario.ts';
import { MUSTER_SUMMARY } from './texts.ts';

export interface SideSummary {
  readonly id: string;
  readonly name: string;
  readonly size: string;
  readonly lines: readonly string[];
}

interface Body extends Named, Pick<UnitSetup, 'creature' | 'count' | 'wounds' | 'arrives'> {
  readonly leading?: string;
}

function lineOf(language: Language, { creatures }: Scenario, alike: readonly [Body, ...Body[]]): string {
  const [body] = alike;
  const { wounds, arrives, leading } = body;
  const creature = creatures[body.creature];
  const count = alike.reduce((sum, each) => sum + each.count, 0);
  const kind =
    count === 1 ? nameOf(language, creature ?? {}) : `${count} ${pluralName(language, creature ?? {}).toLowerCase()}`;
  const name = nameOf(language, body);
  const powers = (creature?.powers ?? []).map((power) => nameOf(language, power)?.toLowerCase() ?? '');
  const facts = [
    name && kind?.toLowerCase(),
    alike.length > 1 && count > alike.length && say(language, MUSTER_SUMMARY.units, { units: alike.length }),
    leading && say(language, MUSTER_SUMMARY.leading, { troops: kindName(language, creatures[leading] ?? {}, true) }),
    listOf(language, powers),
    count === 1 && wounds && say(language, MUSTER_SUMMARY.wounds, { wounds }),
    arrives &&
      say(language, MUSTER_SUMMARY.arrives, {
        round: arrives.round,
        edge: EDGE_NAMES[arrives.edge][language].toLowerCase(),
      }),
  ].filter(Boolean);
  return `${name ?? kind}${facts.length > 0 ? ` (${facts.join('; ')})` : ''}`;
}

function sideOf(language: Language, scenario: Scenario, { id, units }: PlayerSetup): SideSummary {
  const commanders = units.flatMap(({ commander, creature, arrives }) =>
    commander ? [{ ...commander, count: 1, arrives, leading: creature }] : [],
  );
  const bodies: Body[] = [...units, ...commanders];
  const groups = new Map<string, [Body, ...Body[]]>();
  for (const body of bodies) {
    const key = JSON.stringify([body.creature, body.name, body.arrives, body.leading]);
    groups.set(key, [body, ...(groups.get(key) ?? [])]);
  }
  const figures = bodies.reduce((sum, { count }) => sum + count, 0);
  const points = priceOfArmy({ units, creatures: scenario.creatures });
  return {
    id,
    name: playerName(language, { scenario }, id),
    size: say(language, MUSTER_SUMMARY.side, { figures, units: units.length, points }),
    lines: [...groups.values()].map((alike) => lineOf(language, scenario, alike)),
  };
}

/** How a list was understood, for its writer to check: the table and how it is won, then each side. */
export function musterSummary(language: Language, scenario: Scenario): { table: string; sides: SideSummary[] } {
  const { table, victory } = scenario;
  return {
    table: say(language, MUSTER_SUMMARY.table, {
      width: table.width,
      depth: table.depth,
      rounds: victory.rounds ?? 0,
    }),
    sides: scenario.players.map((player) => sideOf(language, scenario, player)),
  };
}
