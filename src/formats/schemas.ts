import * as z from 'zod';
import { parseExpression, tidyExpression } from '../dice/expression.ts';
import { normalFacing } from '../geometry/trigonometry.ts';
import { ABILITY_NAMES } from '../rules/abilities.ts';
import { BOONS, HEXES } from '../rules/conditions.ts';
import { AFFLICTIONS, PRONOUNS, SIZES } from '../rules/creature.ts';
import { BANES, DAMAGE_TYPES, DEFENCES } from '../rules/damage.ts';
import { EDGES, QUALITIES, TERRAIN_KINDS } from '../rules/scenario.ts';

// The parts that scenarios, armies, orders and records share.

export const LIMITS = {
  units: 200,
  players: 6,
  creatures: 500,
  terrainPieces: 200,
  fortifications: 60,
  polygonPoints: 64,
  attacks: 20,
  extraDamage: 4,
  powers: 20,
  hitPoints: 10_000,
  rounds: 1000,
  markers: 20,
  deeds: 50,
  waypoints: 20,
  name: 120,
  description: 2000,
  seed: 1000,
  matCharacters: 6_000_000,
} as const;

const whole = (least: number, most: number): z.ZodNumber => z.number().int().min(least).max(most);

const inches = z.number().min(-1000).max(1000);
const reach = z.number().positive().max(1000);
const name = z.string().trim().min(1).max(LIMITS.name);
const words = {
  name: name.optional(),
  plural: name.optional(),
  description: z.string().max(LIMITS.description).optional(),
};

export const namedFields = { ...words, es: z.strictObject(words).optional() };

export const personalFields = { ...namedFields, pronouns: z.enum(PRONOUNS).optional() };

export const idSchema = z
  .string()
  .trim()
  .refine((id) => /^\P{Cc}{1,64}$/u.test(id) && id !== '__proto__', 'id');

const diceSchema = z
  .string()
  .max(200)
  .overwrite(tidyExpression)
  .refine((text) => parseExpression(text) !== undefined, 'dice');

export const facingSchema = whole(-3600, 3600).overwrite(normalFacing);
export const pointSchema = z.strictObject({ x: inches, y: inches });
export const poseSchema = z.strictObject({ x: inches, y: inches, facing: facingSchema });
export const coordinatesSchema = z.tuple([inches, inches]);
export const formationSchema = z.enum(['formed', 'unformed']);
export const moraleSchema = z.enum(['steady', 'disordered', 'routed']);
export const leadsSchema = z.enum(['front', 'rear']);
export const edgeSchema = z.enum(EDGES);
export const roundSchema = whole(1, LIMITS.rounds);
export const filesSchema = whole(1, 100);

export const damageTypeSchema = z.enum(DAMAGE_TYPES);
const defences = z.array(z.enum(DEFENCES)).max(50).optional();

const attackFields = {
  ...namedFields,
  bonus: whole(-100, 200),
  damage: diceSchema,
  type: damageTypeSchema.optional(),
  magical: z.boolean().optional(),
  silvered: z.boolean().optional(),
  plus: z
    .array(z.strictObject({ damage: diceSchema, type: damageTypeSchema }))
    .max(LIMITS.extraDamage)
    .optional(),
  inflicts: z.strictObject({ effect: z.enum(AFFLICTIONS), dc: whole(0, 200) }).optional(),
};
const uses = whole(1, 1000);
const dc = whole(0, 200);
const powerFields = {
  ...namedFields,
  name,
  uses: uses.optional(),
  level: whole(1, 9).optional(),
  recharge: whole(2, 6).optional(),
  range: z.number().min(0).max(1000),
};
const blastFields = { ...powerFields, damage: diceSchema, type: attackFields.type, dc };

const powerSchema = z
  .discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('burst'), ...blastFields, radius: reach }),
    z.strictObject({ kind: z.enum(['cone', 'line']), ...blastFields }),
    z.strictObject({ kind: z.literal('wall'), ...blastFields, length: reach }),
    z.strictObject({ kind: z.literal('heal'), ...powerFields, heals: diceSchema }),
    z.strictObject({
      kind: z.literal('bolt'),
      ...powerFields,
      bonus: attackFields.bonus,
      type: attackFields.type,
      damage: diceSchema,
      shots: whole(1, LIMITS.attacks).optional(),
    }),
    z.strictObject({ kind: z.literal('hex'), ...powerFields, radius: reach, dc, inflicts: z.enum(HEXES) }),
    z.strictObject({ kind: z.literal('boon'), ...powerFields, grants: z.enum(BOONS) }),
    z.strictObject({ kind: z.literal('fog'), ...powerFields, radius: reach }),
  ])
  // A breath that gave no uses would be at will, and never need to recharge.
  .overwrite((power) => (power.recharge && !power.uses ? { ...power, uses: 1 } : power));

/** A creature as a file gives it: its name defaults to its key, and the product prices it if it has no points. */
export const creatureSchema = z.strictObject({
  ...personalFields,
  size: z
    .enum([...SIZES, 'tiny', 'diminutive', 'fine'])
    .transform((size) => SIZES.find((each) => each === size) ?? 'small'),
  level: whole(0, 200),
  ac: whole(0, 200),
  hp: whole(1, LIMITS.hitPoints),
  speed: z.number().min(0).max(200),
  points: z.number().positive().max(10_000_000).optional(),
  melee: z.array(z.strictObject(attackFields)).max(LIMITS.attacks).default([]),
  ranged: z
    .strictObject({
      ...attackFields,
      increment: reach,
      thrown: z.boolean().optional(),
      volleys: whole(0, 1000).optional(),
      shots: whole(1, LIMITS.attacks).optional(),
      least: reach.optional(),
      reloads: whole(0, 10).optional(),
      lobbed: z.boolean().optional(),
    })
    .optional(),
  abilities: z.array(z.enum(ABILITY_NAMES)).max(50).default([]),
  damageReduction: whole(0, LIMITS.hitPoints).optional(),
  regeneration: whole(0, LIMITS.hitPoints).optional(),
  immune: defences,
  resists: defences,
  vulnerable: defences,
  banes: z.array(z.enum(BANES)).max(50).optional(),
  commander: whole(0, 50).optional(),
  powers: z.array(powerSchema).max(LIMITS.powers).optional(),
  icon: z.string().max(64).optional(),
  scale: z.enum(['3.5', '5e']).optional(),
});

const spellSchema = z.union([
  name,
  z.strictObject({ name, uses: uses.optional(), dc: dc.optional(), casterLevel: whole(1, 200).optional() }),
]);

/** A scenario or an army may also name a creature's spells, for the spell book to turn into powers. */
export const casterSchema = creatureSchema.extend({ spells: z.array(spellSchema).max(LIMITS.powers).optional() });

/** A creature with nothing left to fill in, as a record holds it. */
export const fullCreatureSchema = creatureSchema.required({ name: true, points: true });

const wounds = whole(0, LIMITS.hitPoints).optional();
const spent = z.array(whole(0, 100_000)).max(LIMITS.powers).optional();

const commanderSchema = z.strictObject({
  id: idSchema.optional(),
  ...personalFields,
  creature: idSchema,
  leads: leadsSchema.default('rear'),
  wounds,
  spent,
});

const taskSchemas = [
  z.strictObject({ kind: z.literal('advance'), line: idSchema.optional(), facing: facingSchema.optional() }),
  z.strictObject({ kind: z.literal('hold') }),
  z.strictObject({
    kind: z.literal('go'),
    to: poseSchema.partial({ facing: true }),
    by: z.array(pointSchema).max(LIMITS.waypoints).optional(),
  }),
  z.strictObject({ kind: z.literal('attack'), target: idSchema }),
  z.strictObject({ kind: z.literal('guard'), target: z.union([idSchema, pointSchema]) }),
  z.strictObject({ kind: z.literal('skirmish') }),
  z.strictObject({ kind: z.literal('withdraw') }),
] as const;

export const intentSchema = z.discriminatedUnion('kind', [
  ...taskSchemas,
  z.strictObject({
    kind: z.literal('reserve'),
    until: roundSchema,
    next: z.discriminatedUnion('kind', taskSchemas).optional(),
  }),
]);

export const unitSchema = z.strictObject({
  id: idSchema,
  ...personalFields,
  creature: idSchema,
  count: whole(1, 100_000).default(1),
  formation: formationSchema.optional(),
  files: filesSchema.optional(),
  layout: z.array(z.string().max(40)).max(40).optional(),
  commander: commanderSchema.optional(),
  at: poseSchema.optional(),
  wounds,
  morale: moraleSchema.optional(),
  quality: z.enum(QUALITIES).optional(),
  exhausted: z.boolean().optional(),
  spent,
  intent: intentSchema.optional(),
  arrives: z.strictObject({ round: roundSchema, edge: edgeSchema }).optional(),
});

/** Drawing programs repeat points, the first at the end above all. */
function withoutRepeats(points: [number, number][]): [number, number][] {
  return points.filter(([x, y], index) => {
    const next = points[(index + 1) % points.length];
    return x !== next?.[0] || y !== next[1];
  });
}

export const terrainSchema = z
  .array(
    z.strictObject({
      kind: z.enum(TERRAIN_KINDS),
      polygon: z.array(coordinatesSchema).overwrite(withoutRepeats).min(3).max(LIMITS.polygonPoints),
    }),
  )
  .max(LIMITS.terrainPieces);
