import { builtInScenario } from '../../armies/scenarios.ts';
import { startLocalBattle } from '../game/start.ts';

/** A short battle against the computer, with both armies already on the table. */
export async function startFirstBattle(): Promise<void> {
  const scenario = builtInScenario('first-blood');
  if (scenario) await startLocalBattle(scenario, [{ player: 'north', driver: 'sergeant' }], { deployed: true });
}
