import * as z from 'zod';
import { orderFrom, rulingSchema } from '../formats/order.ts';
import { demanded } from '../formats/problem.ts';
import { idSchema, LIMITS } from '../formats/schemas.ts';
import { validate } from '../formats/validate.ts';
import { type BattleOptions, Battle as Engine, type OrderOptions } from '../rules/battle.ts';
import type { Order, Ruling } from '../rules/orders.ts';
import type { Position } from '../rules/position.ts';
import type { BattleRecord } from '../rules/record.ts';
import type { Outcome } from '../rules/referee.ts';
import type { Scenario } from '../rules/scenario.ts';
import { current, loaded } from './documents.ts';

const startSchema = z.strictObject({
  seed: z.string().max(LIMITS.seed).optional(),
  d20: z.array(z.number().int().min(1).max(20)).optional(),
});
const givingSchema = z.strictObject({ by: idSchema.optional(), faces: z.array(z.number()).optional() });
const countSchema = z.number().int().min(0);

/** A battle and its record. What is malformed throws `InputError`; what the rules forbid is an outcome. */
export class Battle {
  #engine: Engine;

  /** Opens a record from its events; no rule is run and no die rolled. */
  constructor(record: BattleRecord) {
    this.#engine = new Engine(current(record));
  }

  static start(scenario: Scenario, options: BattleOptions = {}): Battle {
    const engine = Engine.start(loaded(scenario), demanded(validate(startSchema, options)));
    const battle = new Battle(engine.record);
    // Real d20s that are still unused are in no record.
    battle.#engine = engine;
    return battle;
  }

  get position(): Position {
    return this.#engine.position;
  }

  get record(): BattleRecord {
    return this.#engine.record;
  }

  give(order: Order, options: OrderOptions = {}): Outcome {
    return this.#engine.give(demanded(orderFrom(order)), demanded(validate(givingSchema, options)));
  }

  /** A game master's decision. */
  rule(ruling: Ruling, options: OrderOptions = {}): Outcome {
    return this.#engine.rule(demanded(validate(rulingSchema, ruling)), demanded(validate(givingSchema, options)));
  }

  /** Cancels the last orders and rulings, and returns how many there were to cancel. The record keeps them. */
  takeBack(count = 1): number {
    return this.#engine.takeBack(demanded(validate(countSchema, count))).length;
  }
}
