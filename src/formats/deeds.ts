import * as z from 'zod';
import { DEED_TYPES } from '../rules/scenario.ts';
import { fullCreatureSchema, idSchema, LIMITS, personalFields } from './schemas.ts';

// What a scenario says of the war that it is part of.

const fighters = z.array(idSchema).max(2 * LIMITS.units + LIMITS.deeds);

export const deedsSchema = z
  .array(
    z.strictObject({
      type: z.enum(DEED_TYPES),
      player: idSchema.optional(),
      targets: fighters,
      slain: z.strictObject({ ...personalFields, kind: idSchema, creature: fullCreatureSchema }).optional(),
    }),
  )
  .max(LIMITS.deeds);

export const campaignMarkSchema = z.strictObject({ id: idSchema, battle: idSchema, members: fighters });
