import { loadCompendium } from '../armies/compendium.ts';
import { ARMIES, BESTIARY, builtInScenario, SCENARIOS } from '../armies/index.ts';
import { searchCreatures } from '../armies/search.ts';
import { type Army, armyFrom, readArmy, seatArmy as seated } from '../formats/army.ts';
import { bestiaryFor } from '../formats/creatures.ts';
import { demanded, InputError, problem, suggesting } from '../formats/problem.ts';
import { readRecord as readRecordText } from '../formats/record.ts';
import { readScenario, scenarioFrom } from '../formats/scenario.ts';
import { upgraded } from '../formats/upgrade.ts';
import type { Imported } from '../import/imported.ts';
import { PROBLEMS } from '../language/problems.ts';
import type { Creature } from '../rules/creature.ts';
import type { BattleRecord } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import { type Verification, verifyRecord as verified } from '../rules/verify.ts';

/** Text with no colon cannot be JSON or YAML fields, so it is meant as a name. */
function isName(source: string | object): source is string {
  return typeof source === 'string' && /^[^:\n]{1,200}$/.test(source);
}

function builtIn<T>(name: string, known: object, found: T | undefined): T {
  if (!found || !Object.hasOwn(known, name))
    throw new InputError([suggesting(problem(PROBLEMS.notBuiltIn, { name }), name, Object.keys(known))]);
  return found;
}

/** From a built-in scenario's name, JSON or YAML text, or plain data. Throws `InputError`. */
export async function loadScenario(source: string | object): Promise<Scenario> {
  if (isName(source)) return builtIn(source, SCENARIOS, builtInScenario(source));
  return demanded(
    typeof source === 'string'
      ? await readScenario(source, BESTIARY)
      : scenarioFrom(source, await bestiaryFor(source, BESTIARY)),
  );
}

/** What a program kept as plain JSON, perhaps under an earlier release. Throws `InputError` if it is from a newer one. */
export function current<T extends { readonly scenario: Scenario }>(stored: T): T {
  const known = upgraded(stored);
  if (!known) throw new InputError([problem(PROBLEMS.newerRules)]);
  return known;
}

/** Catches a name, a promise or a file's raw data, given where a scenario is wanted. */
export function loaded(scenario: Scenario): Scenario {
  if (scenario?.rules?.moraleDC === undefined || !scenario.terrain) throw new InputError([problem(PROBLEMS.notLoaded)]);
  return current({ scenario }).scenario;
}

/** From a built-in army's name, JSON or YAML text, or plain data. Throws `InputError`. */
export async function loadArmy(source: string | object): Promise<Army> {
  if (isName(source)) return builtIn(source, ARMIES, ARMIES[source]);
  return demanded(
    typeof source === 'string'
      ? await readArmy(source, BESTIARY)
      : armyFrom(source, await bestiaryFor(source, BESTIARY)),
  );
}

/** The scenario with this army in a player's seat, to be deployed in play. Throws `InputError` if it does not fit. */
export function seatArmy(scenario: Scenario, player: string, army: Army): Scenario {
  return demanded(scenarioFrom(seated(loaded(scenario), player, army), BESTIARY));
}

/** Throws `InputError` if the record is damaged, or comes from a newer release. */
export async function readRecord(text: string): Promise<BattleRecord> {
  return demanded(await readRecordText(text));
}

/** Checks every seeded die against its source, and runs every order again, those taken back too. */
export function verifyRecord(record: BattleRecord): Verification {
  return verified(current(record));
}

/** Stat blocks, creature files and sheets. What cannot be read is listed beside what can. */
export async function importCreatures(input: string | Uint8Array): Promise<Imported> {
  return (await import('../import/read.ts')).readImport(input, BESTIARY);
}

/** The creatures of the bestiary and the compendium whose English or Spanish names match, best first. A file names one by its `id`. */
export async function findCreatures(query = ''): Promise<{ id: string; creature: Creature }[]> {
  const all = { ...BESTIARY.creatures, ...(await loadCompendium()) };
  return searchCreatures(all, query).flatMap((id) => (all[id] ? { id, creature: all[id] } : []));
}
