import { BOT_NAMES, type Bot, type BotName } from '../bots/bot.ts';
import { BOTS } from '../bots/index.ts';
import { playOut, playUnrecorded } from '../bots/play.ts';
import { Battle } from '../rules/battle.ts';
import type { Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { countBattle, emptyNotes, note } from './fates.ts';
import type { Batch, BotChoice } from './pool.ts';
import { battleSeed } from './summary.ts';
import { emptyTally, type Tally } from './tally.ts';

function botOf(choice: BotChoice): Bot {
  if (typeof choice !== 'string') return choice;
  if (!BOT_NAMES.includes(choice as BotName)) throw new RangeError(`No such bot: ${choice}`);
  return BOTS[choice as BotName];
}

/** What a worker does: plays a batch here and now, keeping no record. */
export function playBatch({ scenario, bots, seed, from, count }: Batch): Tally {
  const tally = emptyTally(scenario);
  const start = startingPosition(scenario);
  const players = bots.map(botOf);
  for (let index = from; index < from + count; index++) {
    const notes = emptyNotes();
    // The opening of the battle is reported too, and is no order.
    tally.orders--;
    const end = playUnrecorded(start, players, battleSeed(seed, index), (events) => {
      tally.orders++;
      for (const event of events) note(notes, event);
    });
    countBattle(tally, index, end, notes);
  }
  return tally;
}

/** The very battle that a simulation played with this seed, now with its record. */
export function playSample(scenario: Scenario, bots: readonly BotChoice[], seed: string): Battle {
  const battle = Battle.start(scenario, { seed });
  playOut(battle, bots.map(botOf), seed);
  return battle;
}
