import 'fake-indexeddb/auto';
import { BESTIARY } from '../../../armies/index.ts';
import { scenarioFrom } from '../../../formats/scenario.ts';
import { Battle } from '../../../rules/battle.ts';
import type { BattleSetup } from '../../storage/battles.ts';
import { loadBattle } from '../../storage/battles.ts';
import type { Computer } from '../computer.ts';
import type { Driver } from '../game.ts';
import { LocalGame, type Surroundings } from '../local-game.ts';
import { MIND } from '../mind.ts';
import { keepRecord } from '../start.ts';

/** The real bots, without the worker. */
export const COMPUTER: Computer = {
  choose: async (position, bot, seed) => MIND.choose(structuredClone(position), bot, seed),
  hint: async (position) => MIND.hint(position),
  close: () => undefined,
};

const reading = scenarioFrom(
  {
    format: 'hueste/scenario@1',
    deployment: 'free',
    players: [
      {
        id: 'south',
        units: [
          { id: 'spears', creature: 'spearman', count: 10, at: { x: 30, y: 15, facing: 0 } },
          { id: 'bows', creature: 'archer', count: 5, at: { x: 40, y: 15, facing: 0 } },
          { id: 'hero', creature: 'captain', at: { x: 35, y: 10, facing: 0 } },
        ],
      },
      { id: 'north', units: [{ id: 'orcs', creature: 'orc', count: 15, at: { x: 36, y: 35, facing: 180 } }] },
    ],
  },
  BESTIARY,
);
if (!reading.ok) throw new Error(reading.problems[0]?.message.en);
export const SKIRMISH = reading.value;

export const ADVANCE = { type: 'move', unit: 'spears', steps: [{ advance: 2 }] } as const;
export const SHOOT = { type: 'shoot', unit: 'bows', target: 'orcs' } as const;

/** A saved battle in which south has the initiative. */
export function saveSkirmish(south: Driver = 'here', north: Driver = 'here', more: Partial<BattleSetup> = {}) {
  const seats = [
    { player: 'south', driver: south },
    { player: 'north', driver: north },
  ];
  return keepRecord(Battle.start(SKIRMISH, { seed: 7, d20: [20, 1] }).record, { seats, ...more });
}

const opened: LocalGame[] = [];

export async function openGame(id: string, around: Partial<Surroundings> = {}) {
  const saved = await loadBattle(id);
  if (!saved) throw new Error(`No battle ${id}`);
  const game = new LocalGame(saved, { computer: COMPUTER, ...around });
  opened.push(game);
  game.pace(async () => undefined);
  return game;
}

export function closeGames() {
  for (const game of opened.splice(0)) game.close();
}
