import type { Scenario } from '../rules/scenario.ts';
import { type Army, armyFrom, type PriceList } from './army.ts';
import { bestiaryFor } from './creatures.ts';
import { formatOf, readWith } from './data.ts';
import type { Reading } from './problem.ts';
import { scenarioFrom } from './scenario.ts';

/** A file of either kind, told apart by its `format`. */
export function readScenarioOrArmy(text: string, bestiary: PriceList): Promise<Reading<Scenario | Army>> {
  return readWith<Scenario | Army>(text, async (data) =>
    (formatOf(data)?.startsWith('hueste/army') ? armyFrom : scenarioFrom)(data, await bestiaryFor(data, bestiary)),
  );
}
