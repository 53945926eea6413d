import { commanderIdOf, type Scenario } from '../rules/scenario.ts';
import type { Bestiary } from './bestiary.ts';

/** A battle keeps the prices that it began with, as it keeps its rules. */
export function withPrices(scenario: Scenario, bestiary: Bestiary): Scenario {
  if (scenario.rules.listPrices === 0) return scenario;
  const prices = scenario.players.flatMap(({ units }) =>
    units.flatMap((unit) => {
      const troops = bestiary.priceOfUnit({ ...unit, commander: undefined }, scenario.creatures);
      const leader = unit.commander
        ? [[commanderIdOf(unit), bestiary.priceOfUnit(unit, scenario.creatures) - troops]]
        : [];
      return [[unit.id, troops], ...leader];
    }),
  );
  return { ...scenario, prices: Object.fromEntries(prices) };
}
