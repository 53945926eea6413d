import { creaturesOf } from '../formats/army-list.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import type { Scenario } from '../rules/scenario.ts';
import { BESTIARY } from './bestiary.ts';
import { FIRST_BLOOD } from './scenarios/first-blood.ts';
import { PITCHED_BATTLE } from './scenarios/pitched-battle.ts';
import type { BuiltIn } from './scenarios/setup.ts';

/** Each is a scenario file as it stands. They run from the simplest to the largest. */
export const SCENARIOS: Readonly<Record<string, BuiltIn>> = {
  'first-blood': FIRST_BLOOD,
  'pitched-battle': PITCHED_BATTLE,
};

/** Written out in full without the readers, which the front page would otherwise have to load. */
export function builtInScenario(id: string): Scenario | undefined {
  const file = Object.hasOwn(SCENARIOS, id) ? SCENARIOS[id] : undefined;
  if (!file) return undefined;
  const units = file.players.flatMap((player) => player.units);
  return { ...file, creatures: creaturesOf(units, BESTIARY.creatures), rules: STANDARD_NUMBERS };
}
