import * as z from 'zod';
import { MOST_SIDES } from '../dice/expression.ts';
import { CONDITION_NAMES } from '../rules/conditions.ts';
import { AFFLICTIONS } from '../rules/creature.ts';
import { type BattleEvent, MANNERS } from '../rules/events.ts';
import { MODIFIER_NAMES } from '../rules/modifiers.ts';
import { PATCH_KINDS } from '../rules/patches.ts';
import { rulingSchema, unitIdSchema } from './order.ts';
import {
  damageTypeSchema,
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

const number = z.number();
const count = z.number().int().min(0);
const flag = z.boolean();
const down = z.literal(true).optional();
const unit = unitIdSchema;
const player = idSchema;
const work = unitIdSchema;
const who = z.enum(['troops', 'commander']);
const footprint = { width: number.positive().max(6), depth: number.positive().max(6) };
const placed = { at: poseSchema, files: filesSchema, ...footprint };

const die = z.strictObject({
  sides: count.min(1).max(MOST_SIDES),
  face: count.min(1).max(MOST_SIDES),
  source: z.enum(['seeded', 'typed']),
});
const roll = z.strictObject({ dice: z.array(die), total: number });
const modifiers = z.array(z.strictObject({ name: z.enum(MODIFIER_NAMES), value: number }));
const strikes = z.array(
  z.strictObject({
    die,
    total: number,
    roll: roll.nullable(),
    multiplier: count,
    damage: count,
    share: number.optional(),
    plus: z.array(z.strictObject({ type: damageTypeSchema, roll, damage: count })).optional(),
    save: z.strictObject({ effect: z.enum(AFFLICTIONS), dc: number, die, saved: flag }).optional(),
  }),
);
const groups = z.array(
  z.strictObject({ by: who, against: who, manner: z.enum(MANNERS).optional(), ac: number, modifiers, strikes }),
);
const condition = z.enum(CONDITION_NAMES);
const patch = z.strictObject({
  kind: z.enum(PATCH_KINDS),
  until: count,
  polygons: z
    .array(
      z
        .array(z.tuple([number, number]))
        .min(3)
        .max(LIMITS.polygonPoints),
    )
    .max(LIMITS.polygonPoints),
});

export const saveCauseSchema = z.enum([
  'commander-lost',
  'heavy-losses',
  'depleted',
  'flanked',
  'bloodied',
  'fear',
  'panic',
  'regroup',
  'rally',
]);

function event<T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const eventSchema: z.ZodType<BattleEvent> = z.discriminatedUnion('type', [
  event('round', { round: count }),
  event('initiative', {
    rolls: z.array(z.strictObject({ player, die })),
    order: z.array(player),
    phases: count.max(1000),
  }),
  event('turn', { stage: z.enum(['deployment', 'arrival', 'activation']), phase: count, player }),
  event('deployed', { unit, formation: formationSchema, ...placed }),
  event('takenUp', { player, units: z.array(unit) }),
  event('activated', {
    unit,
    action: z.enum(['move', 'attack', 'charge', 'shoot', 'regroup', 'power', 'join', 'leave', 'climb', 'batter']),
    used: count,
  }),
  event('moved', {
    unit,
    gait: z.enum(['steps', 'charge', 'close', 'slide', 'turn', 'flight', 'climb', 'ruling']),
    // A very fast unit may flee far beyond the table.
    path: z.array(poseSchema.extend({ x: number, y: number })).min(1),
    cost: number,
  }),
  event('melee', {
    unit,
    target: unit,
    face: z.enum(['front', 'flank', 'rear']),
    charge: flag,
    braced: flag,
    parting: flag,
    first: z.literal(true).optional(),
    groups,
  }),
  event('shot', { unit, target: unit, range: number, cover: flag, groups, power: count.optional() }),
  event('spent', { unit, who, volleysShot: count, powersUsed: z.array(count) }),
  event('blast', {
    unit,
    who,
    power: count,
    from: pointSchema,
    at: pointSchema,
    roll,
    hits: z.array(z.strictObject({ unit, who, die, saved: flag, damage: count })),
    casters: count.optional(),
  }),
  event('heal', { unit, who, power: count, target: unit, roll, casters: count.optional() }),
  event('hex', {
    unit,
    who,
    power: count,
    from: pointSchema,
    at: pointSchema,
    saves: z.array(z.strictObject({ unit, die, saved: flag })),
  }),
  event('boon', { unit, who, power: count, target: unit }),
  event('conjured', { unit, who, power: count, patch }),
  event('cleared', { kind: patch.shape.kind }),
  event('recharge', { unit, who, power: count, die, ready: flag }),
  event('affected', { unit, condition, until: count.nullable(), pace: number.min(0).max(4) }),
  event('recovered', { unit, condition }),
  event('helpless', { unit }),
  event('mended', { unit, who, cause: z.enum(['heal', 'regeneration', 'ruling']), amount: count, wounds: count }),
  event('casualties', { unit, damage: count, lost: count, figures: count.max(64), wounds: count, unbloodied: flag }),
  event('commanderHurt', { unit, commander: unit, damage: count, wounds: count, slain: flag, down }),
  event('reformed', { unit, formation: formationSchema, ...footprint }),
  event('wentOnAlone', { unit, commander: unit, ...placed }),
  event('joined', { unit, target: unit, leads: leadsSchema }),
  event('left', { unit, commander: unit, ...placed }),
  event('save', {
    unit,
    cause: saveCauseSchema,
    die,
    modifiers,
    dc: number,
    passed: flag,
    morale: moraleSchema,
  }),
  event('morale', { unit, morale: moraleSchema }),
  event('gone', {
    unit,
    status: z.enum(['destroyed', 'fled']),
    cause: z.enum(['slain', 'trapped', 'off-table', 'withdrawn', 'ruling']),
    down,
  }),
  event('carried', { unit, hero: unit }),
  event('revived', { unit, hero: unit, wounds: count, ...placed }),
  event('battered', { unit, work, ranged: flag, groups }),
  event('workHurt', { work, by: unit.nullable(), damage: number, total: count, fallen: flag }),
  event('gate', { work, open: flag, by: unit.nullable() }),
  event('climbed', { unit, work, manner: z.enum(['stairs', 'ladders', 'tower']) }),
  event('unloaded', { unit, until: count }),
  event('scored', { side: idSchema, gained: count, score: count }),
  event('out', { player, cause: z.enum(['no-units', 'conceded', 'broken', 'general-lost']) }),
  event('lull', { still: count, fruitless: count, life: number, apart: number }),
  event('ended', {
    winner: idSchema.nullable(),
    ending: z.enum(['last-side', 'strongest', 'objectives', 'held', 'round-limit', 'taken', 'no-way-in', 'stalemate']),
  }),
  event('ruling', { ruling: rulingSchema }),
  event('added', {
    player,
    setup: unitSchema,
    creatures: z.record(idSchema, fullCreatureSchema),
    startingPoints: number,
  }),
  event('terrain', { terrain: terrainSchema }),
]);
