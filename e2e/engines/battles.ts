import { builtInScenario, SCENARIOS } from '../../src/armies/index.ts';
import { BOTS } from '../../src/bots/index.ts';
import { playOut } from '../../src/bots/play.ts';
import { Battle } from '../../src/rules/battle.ts';
import { randomScenario } from '../../src/rules/testing/random-scenario.ts';

/** Fifty records, one a line: every built-in scenario, then random ones at every angle, with every bot. */
export function records() {
  const builtIn = Object.keys(SCENARIOS).map(builtInScenario);
  return Array.from({ length: 50 }, (_, seed) => {
    const battle = Battle.start(builtIn[seed] ?? randomScenario(seed), { seed });
    const rival =
      seed < builtIn.length ? BOTS.sergeant : seed === 49 ? BOTS.general : seed % 8 === 0 ? BOTS.captain : BOTS.random;
    playOut(battle, [BOTS.sergeant, rival], seed);
    return JSON.stringify(battle.record);
  }).join('\n');
}
