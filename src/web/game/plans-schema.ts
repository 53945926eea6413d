import * as z from 'zod';
import { intentsSchema } from '../../formats/intent.ts';
import type { Plans } from './plans.ts';

const pose = z.object({ x: z.number(), y: z.number(), facing: z.int() });

const placing = z.object({
  type: z.literal('deploy'),
  unit: z.string(),
  at: pose,
  formation: z.enum(['formed', 'unformed']).optional(),
  files: z.int().min(1).max(100).optional(),
});

export const plansSchema: z.ZodType<Plans> = z.object({
  intents: intentsSchema.optional(),
  line: z.object({ round: z.int(), goals: z.record(z.string(), pose) }).optional(),
  placings: z.array(placing).optional(),
});
