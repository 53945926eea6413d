import { BOT_NAMES, type Bot, type BotName } from '../bots/bot.ts';
import { BOTS } from '../bots/index.ts';
import { playOut, playUnrecorded } from '../bots/play.ts';
import { Battle } from '../rules/battle.ts';
import type { Position } from '../rules/position.ts';
import type { Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { countBattle, emptyNotes, note, noteObedience } from './fates.ts';
import type { Batch, BotChoice } from './pool.ts';
import { battleSeed } from './summary.ts';
import { emptyTally, type Tally } from './tally.ts';

function botOf(choice: BotChoice): Bot {
  if (typeof choice !== 'string') return choice;
  if (!BOT_NAMES.includes(choice as BotName)) throw new RangeError(`No such bot: ${choice}`);
  return BOTS[choice as BotName];
}

/** One for each variant of a comparison. */
const MOST_STARTS = 2;
const starts = new Map<string, Position>();

/** Bots remember routes and battle lines by a scenario's identity, and a worker gets a new copy with every batch. */
function startOf(scenario: Scenario): Position {
  const text = JSON.stringify(scenario);
  const known = starts.get(text);
  if (known) return known;
  if (starts.size >= MOST_STARTS) starts.clear();
  const start = startingPosition(JSON.parse(text));
  starts.set(text, start);
  return start;
}

function playInto(tally: Tally, index: number, start: Position, bots: readonly Bot[], seed: string): void {
  const notes = emptyNotes();
  // The opening of the battle is reported too, and is no order.
  tally.orders--;
  const hasPlan = start.units.some(({ setup }) => setup.intent);
  let before = start;
  const end = playUnrecorded(start, bots, seed, (events, after) => {
    if (hasPlan) noteObedience(notes, before, events);
    before = after;
    tally.orders++;
    for (const event of events) note(notes, event);
  });
  countBattle(tally, index, end, notes);
}

/** What a worker does: plays a batch here and now, keeping no record. */
export function playBatch({ scenario, bots, seed, from, count }: Batch): Tally {
  const tally = emptyTally(scenario);
  const start = startOf(scenario);
  const players = bots.map(botOf);
  for (let index = from; index < from + count; index++) {
    const own = battleSeed(seed, index);
    try {
      playInto(tally, index, start, players, own);
    } catch (cause) {
      // With the seed, whoever wrote the bot can play this one battle again.
      const why = cause instanceof Error ? cause.message : String(cause);
      throw Object.assign(new Error(`Battle ${own}: ${why}`, { cause }), { seed: own });
    }
  }
  return tally;
}

/** The very battle that a simulation played with this seed, now with its record. */
export function playSample(scenario: Scenario, bots: readonly BotChoice[], seed: string): Battle {
  const battle = Battle.start(scenario, { seed });
  playOut(battle, bots.map(botOf), seed);
  return battle;
}
