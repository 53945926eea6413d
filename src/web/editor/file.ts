import { BESTIARY } from '../../armies/bestiary.ts';
import { builtInScenario } from '../../armies/scenarios.ts';
import { ARMY_FORMAT, armyFile } from '../../formats/army.ts';
import type { Reading } from '../../formats/problem.ts';
import { draftFrom } from '../../formats/scenario.ts';
import { type NumberName, STANDARD_NUMBERS } from '../../rules/numbers.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Shelf } from '../armies/shelf.ts';
import { collection } from '../storage/index.ts';

const LINE = 110;

/** The least that reads back as the same scenario: no standard number, and no creature of the bestiary. */
export function scenarioFile(scenario: Scenario): unknown {
  const { format, name, plural, description, es, table, deployment, victory, budget, terrain, players } = scenario;
  const changed = Object.entries(scenario.rules).filter(
    ([key, value]) => value !== STANDARD_NUMBERS[key as NumberName],
  );
  const rules = changed.length > 0 ? Object.fromEntries(changed) : undefined;
  const { creatures } = armyFile({ format: ARMY_FORMAT, name, units: [], creatures: scenario.creatures }, BESTIARY);
  const heading = {
    format,
    name,
    plural,
    description,
    es,
    light: scenario.light,
    weather: scenario.weather,
    deployment,
    victory,
    budget,
    rules,
  };
  // The table comes last, since its map is one very long line.
  return JSON.parse(
    JSON.stringify({ ...heading, terrain, fortifications: scenario.fortifications, players, creatures, table }),
  );
}

function inlined(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(inlined).join(', ')}]`;
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${JSON.stringify(key)}: ${inlined(part)}`)
    .join(', ')} }`;
}

function laidOut(value: unknown, indent: string): string {
  const inline = inlined(value);
  if (typeof value !== 'object' || value === null || 'polygon' in value || 'creature' in value) return inline;
  if (indent.length + inline.length <= LINE) return inline;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const lines = Object.entries(value).map(
    ([key, part]) =>
      `${indent}  ${Array.isArray(value) ? '' : `${JSON.stringify(key)}: `}${laidOut(part, `${indent}  `)}`,
  );
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

/** JSON, with a line for each unit and each terrain piece. */
export function writeScenario(scenario: Scenario): string {
  return `${laidOut(scenarioFile(scenario), '')}\n`;
}

/** No finished scenario has an empty list of units or of generals, so a draft's are filled while it is read. */
function unfinishedFrom(data: unknown, bestiary = BESTIARY): Reading<Scenario> {
  const { players, victory } = (data ?? {}) as { players?: unknown; victory?: { generals?: unknown } };
  if (!Array.isArray(players)) return draftFrom(data, bestiary);
  const isEmpty = (list: unknown): boolean => Array.isArray(list) && list.length === 0;
  const filler = { id: 'filler', creature: 'orc' };
  const reading = draftFrom(
    {
      ...(data as object),
      players: players.map((player) => (isEmpty(player?.units) ? { ...player, units: [filler] } : player)),
      ...(isEmpty(victory?.generals) && { victory: { ...victory, generals: [filler.id] } }),
    },
    bestiary,
  );
  if (!reading.ok) return reading;
  const read = reading.value;
  const value: Scenario = {
    ...read,
    players: read.players.map((player, seat) => (isEmpty(players[seat].units) ? { ...player, units: [] } : player)),
    victory:
      read.victory.kind === 'slay' && isEmpty(victory?.generals) ? { ...read.victory, generals: [] } : read.victory,
  };
  return { ok: true, value };
}

export const SCENARIO_SHELF: Shelf<Scenario> = {
  route: ['editor'],
  items: collection('scenarios'),
  read: unfinishedFrom,
  write: scenarioFile,
  builtIn: builtInScenario,
};
