import { Battle } from '../../rules/battle.ts';
import type { BattleRecord } from '../../rules/record.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { type BattleSetup, saveBattle, savedBattle } from '../storage/battles.ts';
import { newId } from '../storage/database.ts';
import { href, navigate } from '../ui/route.ts';
import { workerComputer } from './computer.ts';
import type { Seat } from './game.ts';

interface StartOptions extends Omit<BattleSetup, 'seats'> {
  /** Random, unless given. */
  readonly seed?: string | number;
}

/** Saves a record as a battle of its own, and gives its id. Without a set-up, people here have every seat. */
export async function keepRecord(record: BattleRecord, setup?: BattleSetup): Promise<string> {
  const id = newId();
  const seats = record.scenario.players.map((player): Seat => ({ player: player.id, driver: 'here' }));
  await saveBattle(savedBattle(id, setup ?? { seats }, record, new Battle(record).position), 0);
  return id;
}

/** Whatever the computer cannot place is left to be deployed in play. */
async function deployAll(battle: Battle, seed: string): Promise<void> {
  const computer = workerComputer();
  while (battle.position.stage === 'deployment') {
    const order = await computer
      .choose(battle.position, 'sergeant', `${seed} ${battle.plays.length}`)
      .catch(() => undefined);
    if (!order || battle.give(order).kind !== 'done') break;
  }
  computer.close();
}

/** Saves a new battle, goes to `#/play/ID`, and gives the id. A player without a seat is a person here. */
export async function startLocalBattle(
  scenario: Scenario,
  seats: readonly Seat[],
  { seed = newId(), handovers: _, ...setup }: StartOptions = {},
): Promise<string> {
  const seated = scenario.players.map(
    ({ id }): Seat => seats.find((seat) => seat.player === id) ?? { player: id, driver: 'here' },
  );
  const battle = Battle.start(scenario, { seed });
  if (setup.deployed) await deployAll(battle, String(seed));
  const id = await keepRecord(battle.record, { ...setup, seats: seated, plans: undefined });
  navigate(href('play', id));
  return id;
}
