import * as z from 'zod';
import { MOST_STEPS, type Order, type Ruling, type Step } from '../rules/orders.ts';
import { readWith } from './data.ts';
import type { Reading } from './problem.ts';
import {
  facingSchema,
  filesSchema,
  formationSchema,
  fullCreatureSchema,
  idSchema,
  LIMITS,
  leadsSchema,
  moraleSchema,
  pointSchema,
  poseSchema,
  terrainSchema,
  unitSchema,
} from './schemas.ts';
import { validate } from './validate.ts';

/** An id, or the id that a commander takes from its unit's. */
export const unitIdSchema = z.string().trim().min(1).max(80);

const inches = z.number().min(-10_000).max(10_000);

// The rules judge a step's size, so that the refusal cites them.
const stepSchema = z
  .strictObject({
    advance: inches,
    wheel: inches,
    sidestep: inches,
    back: inches,
    aboutFace: z.literal(true),
    to: poseSchema,
  })
  .partial()
  .refine((step) => Object.keys(step).length === 1 && Object.values(step)[0] !== undefined, {
    message: 'step',
    // A misspelt field is one problem, not two.
    when: ({ issues }) => issues.length === 0,
  })
  .meta({ minProperties: 1, maxProperties: 1 })
  .transform((step) => step as Step);

const unit = unitIdSchema;
const target = unitIdSchema;
const steps = z.array(stepSchema).max(MOST_STEPS).optional();
const striking = { unit, target, offset: inches.optional(), duel: z.boolean().optional() };

export const orderSchema: z.ZodType<Order> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('deploy'),
    unit,
    at: poseSchema,
    formation: formationSchema.optional(),
    files: filesSchema.optional(),
  }),
  z.strictObject({ type: z.literal('move'), unit, steps }),
  z.strictObject({ type: z.literal('attack'), ...striking, steps }),
  z.strictObject({ type: z.literal('charge'), ...striking }),
  z.strictObject({ type: z.literal('shoot'), unit, target, steps }),
  z.strictObject({ type: z.literal('regroup'), unit, facing: facingSchema.optional() }),
  z.strictObject({
    type: z.literal('power'),
    unit,
    steps,
    power: z.union([z.string().max(LIMITS.name), z.number().int().min(0)]),
    at: pointSchema.optional(),
    target: target.optional(),
    commander: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('join'), unit, target, steps, leads: leadsSchema.optional() }),
  z.strictObject({ type: z.literal('leave'), unit, steps, at: poseSchema }),
  z.strictObject({ type: z.literal('climb'), unit, target }),
  z.strictObject({ type: z.literal('batter'), unit, target, steps }),
  z.strictObject({ type: z.literal('endTurn') }),
  z.strictObject({ type: z.literal('takeUp') }),
  z.strictObject({ type: z.literal('concede'), player: idSchema.optional() }),
]);

export const rulingSchema: z.ZodType<Ruling> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), unit, at: poseSchema }),
  z.strictObject({
    type: z.enum(['wound', 'heal']),
    unit,
    amount: z.number().int().min(0),
    commander: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('morale'), unit, morale: moraleSchema }),
  z.strictObject({ type: z.literal('remove'), unit }),
  z.strictObject({
    type: z.literal('add'),
    player: idSchema,
    unit: unitSchema.required({ at: true }),
    creatures: z.record(idSchema, fullCreatureSchema).optional(),
  }),
  z.strictObject({
    type: z.literal('work'),
    work: target,
    damage: z.number().int().min(0).optional(),
    open: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal('singleCombat'),
    fighters: z
      .array(z.strictObject({ hero: idSchema, hitPoints: z.number().int().min(0), flees: z.boolean().optional() }))
      .length(2),
  }),
  z.strictObject({ type: z.literal('terrain'), terrain: terrainSchema }),
]);

export function orderFrom(data: unknown): Reading<Order> {
  return validate(orderSchema, data);
}

export function readOrder(text: string): Promise<Reading<Order>> {
  return readWith(text, orderFrom);
}

export function readOrders(text: string): Promise<Reading<Order[]>> {
  return readWith(text, (data) => validate(z.array(orderSchema), data));
}
