import { expose } from 'comlink';
import { BOTS } from '../../bots/index.ts';
import { playOut } from '../../bots/play.ts';
import { Battle } from '../../rules/battle.ts';
import type { BattleRecord } from '../../rules/record.ts';
import type { Scenario } from '../../rules/scenario.ts';

function fight(scenario: Scenario, seed: string): BattleRecord {
  const battle = Battle.start(scenario, { seed });
  playOut(battle, [BOTS.sergeant], seed);
  return battle.record;
}

export type Fight = typeof fight;

expose(fight);
