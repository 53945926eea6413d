import { ARMIES, BESTIARY, builtInScenario, SCENARIOS } from '../armies/index.ts';
import { type Army, armyFrom } from '../formats/army.ts';
import { formatOf, readWith } from '../formats/data.ts';
import { problem, type Reading, suggesting } from '../formats/problem.ts';
import { readScenario, scenarioFrom } from '../formats/scenario.ts';
import { CLI } from '../language/cli.ts';
import type { BattleRecord } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import { accepted, BadInput } from './failure.ts';
import { isFile, readText } from './files.ts';

/** A SCENARIO argument: a file, `-`, or a built-in scenario's name. */
export async function loadScenario(source: string): Promise<Scenario> {
  if (isFile(source)) return accepted(source, await readScenario(await readText(source), BESTIARY));
  const builtIn = builtInScenario(source.toLowerCase());
  if (!builtIn) throw new BadInput(source, [suggesting(problem(CLI.noSuchScenario), source, Object.keys(SCENARIOS))]);
  return builtIn;
}

/** A file of either kind, told apart by its `format`, or a built-in one's name. */
export async function loadScenarioOrArmy(source: string): Promise<Scenario | Army> {
  const either = (data: unknown): Reading<Scenario | Army> =>
    formatOf(data)?.startsWith('hueste/army') ? armyFrom(data, BESTIARY) : scenarioFrom(data, BESTIARY);
  if (isFile(source)) return accepted(source, await readWith(await readText(source), either));
  return new Map(Object.entries(ARMIES)).get(source.toLowerCase()) ?? loadScenario(source);
}

export async function loadRecord(source: string): Promise<BattleRecord> {
  const { MOST_RECORD_MB, readRecord } = await import('../formats/record.ts');
  return accepted(source, await readRecord(await readText(source, MOST_RECORD_MB)));
}
