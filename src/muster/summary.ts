import { priceOfArmy } from '../armies/price.ts';
import { fieldedIn, scaleAmong } from '../armies/scale.ts';
import { SPELLS } from '../armies/spells.ts';
import { ARMY } from '../formats/army-texts.ts';
import { type Language, listOf, nameOf, say } from '../language/language.ts';
import { playerName } from '../language/names.ts';
import { definite, kindName, pluralName } from '../language/nouns.ts';
import { EDGE_NAMES } from '../language/terms.ts';
import { weatherText } from '../language/weather.ts';
import type { Named } from '../rules/creature.ts';
import { type Intent, taskOf } from '../rules/intent.ts';
import type { PlayerSetup, Scenario, UnitSetup } from '../rules/scenario.ts';
import type { Enlisted } from './enlist.ts';
import { quoteOf } from './reader/entry.ts';
import { MUSTER_SUMMARY } from './texts.ts';

export interface SideSummary {
  readonly id: string;
  readonly name: string;
  readonly size: string;
  readonly lines: readonly string[];
}

interface Body
  extends Named,
    Pick<UnitSetup, 'creature' | 'count' | 'wounds' | 'arrives' | 'quality' | 'exhausted' | 'intent'> {
  readonly leading?: string;
}

/** `whom` names those that a task is aimed at. */
function orderText(language: Language, until: number | undefined, kind: string | undefined, whom: string): string {
  const first = until ? say(language, MUSTER_SUMMARY.waits, { round: until }) : '';
  const next = kind ? say(language, MUSTER_SUMMARY.duty, { kind, whom }).replace(' a el ', ' al ') : '';
  return first && next ? say(language, MUSTER_SUMMARY.sequel, { first, next }) : first || next;
}

function intentText(language: Language, { players, creatures }: Scenario, intent: Intent | undefined): string {
  const task = taskOf(intent);
  const id = task && 'target' in task && task.target;
  const target = id && players.flatMap(({ units }) => units).find((unit) => unit.id === id);
  const many = !!target && target.count > 1;
  const whom = target
    ? (nameOf(language, target) ??
      definite(language, kindName(language, creatures[target.creature] ?? {}, many), many).text)
    : '';
  return orderText(language, intent?.kind === 'reserve' ? intent.until : undefined, task?.kind, whom);
}

function stateOf(language: Language, { quality, exhausted }: Pick<Body, 'quality' | 'exhausted'>): string[] {
  return [
    quality && say(language, MUSTER_SUMMARY.quality, { quality }),
    exhausted && say(language, MUSTER_SUMMARY.exhausted),
  ].filter((fact) => typeof fact === 'string');
}

/** What an entry is, and what else was read of it, but for its number, side and round. */
export function rowSummary(
  language: Language,
  source: string,
  { entry, levies, army }: Enlisted,
): { kind: string; facts: string[] } {
  const { names, units, leads, waits, duty, wounds, arrives, figure, spells } = entry;
  const count = levies.reduce((sum, levy) => sum + levy.count, 0);
  const kinds = levies.map(({ creature, ...levy }) =>
    levy.count > 1 ? pluralName(language, creature) : (nameOf(language, creature) ?? ''),
  );
  const [first] = levies;
  const isAlike = first && count > 1 && new Set(kinds).size === 1;
  const facts = [
    listOf(language, names.filter(Boolean)),
    units && units > 1 && say(language, MUSTER_SUMMARY.units, { units }),
    leads && say(language, MUSTER_SUMMARY.leader),
    ...stateOf(language, {
      quality: first?.quality,
      exhausted: figure.exhausted,
    }),
    orderText(
      language,
      waits,
      duty?.kind,
      listOf(language, duty?.targets.map((target) => listOf(language, target.names) || quoteOf(source, target)) ?? []),
    ),
    figure.formation === 'unformed' && say(language, ARMY.unformed),
    listOf(
      language,
      spells.map((spell) => nameOf(language, SPELLS[spell])?.toLowerCase() ?? ''),
    ),
    wounds && say(language, MUSTER_SUMMARY.wounds, { wounds }),
    arrives?.edge && say(language, MUSTER_SUMMARY.edge, { edge: EDGE_NAMES[arrives.edge][language].toLowerCase() }),
  ];
  const kind = army
    ? (nameOf(language, army) ?? '')
    : isAlike
      ? pluralName(language, first.creature)
      : [...new Set(kinds)].join(', ');
  return { kind, facts: facts.filter((fact) => typeof fact === 'string').filter(Boolean) };
}

function lineOf(language: Language, scenario: Scenario, alike: readonly [Body, ...Body[]]): string {
  const { creatures } = scenario;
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
    ...stateOf(language, body),
    intentText(language, scenario, body.intent),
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
    const key = JSON.stringify([
      body.creature,
      body.name,
      body.arrives,
      body.leading,
      stateOf(language, body),
      intentText(language, scenario, body.intent),
    ]);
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
  const defender =
    victory.kind === 'hold' || victory.kind === 'take' ? playerName(language, { scenario }, victory.defender) : '';
  const sentences = [
    say(language, MUSTER_SUMMARY.table, {
      width: table.width,
      depth: table.depth,
      game: scaleAmong(fieldedIn(scenario)),
    }),
    weatherText(language, scenario),
    say(language, MUSTER_SUMMARY.victory, {
      kind: victory.kind,
      defender,
      rounds: victory.rounds ?? 0,
      holdFor: victory.kind === 'take' ? victory.holdFor : 0,
    }),
    victory.rounds && victory.kind !== 'hold' && say(language, MUSTER_SUMMARY.limit, { rounds: victory.rounds }),
  ];
  return {
    table: sentences.filter(Boolean).join(' '),
    sides: scenario.players.map((player) => sideOf(language, scenario, player)),
  };
}
