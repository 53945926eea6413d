import { ARMIES, BESTIARY, builtInScenario, SCENARIOS } from '../armies/index.ts';
import type { Army } from '../formats/army.ts';
import { problem, suggesting } from '../formats/problem.ts';
import { readScenario } from '../formats/scenario.ts';
import { readScenarioOrArmy } from '../formats/scenario-or-army.ts';
import { MOST_RECORD_MB } from '../formats/sizes.ts';
import type { Imported } from '../import/imported.ts';
import type { BattleRecord } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import { accepted, BadInput } from './failure.ts';
import { isFile, readBytes, readText } from './files.ts';
import { CLI } from './texts.ts';

/** A SCENARIO argument: a file, `-`, or a built-in scenario's name. */
export async function loadScenario(source: string): Promise<Scenario> {
  if (isFile(source)) return accepted(source, await readScenario(await readText(source), BESTIARY));
  const builtIn = builtInScenario(source.toLowerCase());
  if (!builtIn) throw new BadInput(source, [suggesting(problem(CLI.noSuchScenario), source, Object.keys(SCENARIOS))]);
  return builtIn;
}

/** A file of either kind, or a built-in one's name. */
export async function loadScenarioOrArmy(source: string): Promise<Scenario | Army> {
  if (isFile(source)) return accepted(source, await readScenarioOrArmy(await readText(source), BESTIARY));
  const builtIn = new Map(Object.entries(ARMIES)).get(source.toLowerCase()) ?? builtInScenario(source.toLowerCase());
  const known = [...Object.keys(SCENARIOS), ...Object.keys(ARMIES)];
  if (!builtIn) throw new BadInput(source, [suggesting(problem(CLI.noSuchScenarioOrArmy), source, known)]);
  return builtIn;
}

export async function loadRecord(source: string): Promise<BattleRecord> {
  const { readRecord } = await import('../formats/record.ts');
  return accepted(source, await readRecord(await readText(source, MOST_RECORD_MB)));
}

export async function importFile(path: string): Promise<Imported> {
  const { readImport } = await import('../import/read.ts');
  const imported = await readImport(await readBytes(path), BESTIARY);
  if (imported.problems.length > 0) throw new BadInput(path, imported.problems);
  return imported;
}
