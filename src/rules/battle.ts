import { type Dice, typedD20s, typedDice } from '../dice/dice.ts';
import type { Order, Ruling } from './orders.ts';
import type { Position } from './position.ts';
import {
  type BattleRecord,
  type DiceSource,
  diceAfter,
  type Entry,
  GAME_MASTER,
  type Play,
  positionAfter,
  positionFrom,
  RULES_VERSION,
  standingPlays,
} from './record.ts';
import { giveOrder, type Outcome, openBattle, signOrder } from './referee.ts';
import { isRefusal } from './refusal.ts';
import { giveRuling } from './rulings.ts';
import type { Scenario } from './scenario.ts';

export interface BattleOptions {
  /** The same seed and orders always give the same battle. */
  readonly seed?: string | number;
  /** Real d20s, used in the order that the rules roll them until they run out. */
  readonly d20?: readonly number[];
}

export interface OrderOptions {
  /** The player who gives it; refused out of turn. Without it, the player to act. */
  readonly by?: string;
  /** Real dice for every roll of this order. With too few, the outcome names the next roll and nothing changes. */
  readonly faces?: readonly number[];
}

/** A battle and its record. Every order, ruling and take-back goes through here. */
export class Battle {
  readonly #head: Omit<BattleRecord, 'entries'>;
  readonly #entries: Entry[];
  #plays: Play[];
  #position: Position;
  #dice: Dice | undefined;

  /** Opens a record from its events; no rule is run and no die rolled. */
  constructor({ entries, ...head }: BattleRecord) {
    this.#head = head;
    this.#entries = [...entries];
    this.#plays = standingPlays(entries);
    this.#position = positionFrom(head.scenario, this.#plays);
  }

  static start(scenario: Scenario, options: BattleOptions = {}): Battle {
    return Battle.startWith(scenario, { kind: 'seeded', seed: String(options.seed ?? 1) }, options.d20);
  }

  static startWith(scenario: Scenario, dice: DiceSource, d20?: readonly number[]): Battle {
    const battle = new Battle({ format: 'hueste/record@1', rulesVersion: RULES_VERSION, scenario, dice, entries: [] });
    if (d20) battle.#dice = typedD20s(d20, battle.#diceFor(undefined));
    battle.#keep(openBattle(battle.#position, battle.#diceFor(undefined)), { type: 'start', events: [] });
    return battle;
  }

  get position(): Position {
    return this.#position;
  }

  get record(): BattleRecord {
    return { ...this.#head, entries: [...this.#entries] };
  }

  /** Everything that was done, take-backs too. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** What still stands, beginning with the start. */
  get plays(): readonly Play[] {
    return this.#plays;
  }

  give(order: Order, options: OrderOptions = {}): Outcome {
    const signed = signOrder(this.#position, order, options.by);
    if (isRefusal(signed)) return { kind: 'refused', refusal: signed };
    const outcome = giveOrder(this.#position, signed.order, this.#diceFor(options.faces));
    return this.#keep(outcome, { type: 'order', ...signed, events: [] });
  }

  rule(ruling: Ruling, options: OrderOptions = {}): Outcome {
    const outcome = giveRuling(this.#position, ruling, this.#diceFor(options.faces));
    return this.#keep(outcome, { type: 'ruling', by: options.by ?? GAME_MASTER, ruling, events: [] });
  }

  /** Cancels the last plays, and returns them. The record keeps them, and the take-back too. */
  takeBack(count = 1, by: string = GAME_MASTER): Play[] {
    const cancelled = this.#plays.slice(Math.max(1, this.#plays.length - count));
    if (cancelled.length > 0) this.append({ type: 'takeBack', by, count: cancelled.length });
    return cancelled;
  }

  /** Adds an entry that was resolved elsewhere, such as on a server. */
  append(entry: Entry): void {
    if (entry.type === 'takeBack') {
      this.#plays = standingPlays([...this.#plays, entry]);
      this.#position = positionFrom(this.#head.scenario, this.#plays);
    } else {
      this.#position = positionAfter(this.#position, entry.events);
      this.#plays.push(entry);
    }
    this.#entries.push(entry);
    this.#dice = undefined;
  }

  #diceFor(faces: readonly number[] | undefined): Dice {
    if (faces) return typedDice(faces);
    this.#dice ??= diceAfter(this.#head.dice, this.#plays);
    if (!this.#dice) throw new Error('Only the server that holds this battle can roll its dice');
    return this.#dice;
  }

  #keep(outcome: Outcome, play: Play): Outcome {
    if (outcome.kind !== 'done') return outcome;
    const kept = { ...play, events: outcome.events };
    this.#entries.push(kept);
    this.#plays.push(kept);
    this.#position = outcome.position;
    return outcome;
  }
}
