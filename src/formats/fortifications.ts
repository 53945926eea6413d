import * as z from 'zod';
import { LINE_KINDS, MOST_SECTIONS } from '../rules/siege/fortification.ts';
import { coordinatesSchema, edgeSchema, idSchema, LIMITS, namedFields } from './schemas.ts';

const points = z.number().int().min(0).max(LIMITS.hitPoints);

const built = {
  id: idSchema,
  ...namedFields,
  owner: idSchema.optional(),
  hp: points.min(1).optional(),
  hardness: points.optional(),
  damage: points.optional(),
  sectionDamage: z.array(points).max(MOST_SECTIONS).optional(),
};

export const fortificationsSchema = z
  .array(
    z.discriminatedUnion('kind', [
      z.strictObject({
        kind: z.enum(LINE_KINDS),
        ...built,
        from: coordinatesSchema,
        to: coordinatesSchema,
        outside: edgeSchema.optional(),
        open: z.boolean().optional(),
      }),
      z.strictObject({ kind: z.literal('tower'), ...built, at: coordinatesSchema }),
    ]),
  )
  .max(LIMITS.fortifications);
