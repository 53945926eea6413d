import * as z from 'zod';
import { BOT_NAMES } from '../bots/bot.ts';
import { orderSchema } from '../formats/order.ts';
import { idSchema, pointSchema } from '../formats/schemas.ts';
import { validateExactly } from '../formats/validate.ts';
import { LIMITS } from './limits.ts';
import { type ClientMessage, Denied } from './messages.ts';

// What a server accepts. Unknown fields are dropped, so that a later client may add some.

const DAY = 86_400;

const key = (least: number): z.ZodString => z.string().regex(new RegExp(`^[\\w-]{${least},128}$`));
const gameId = key(16);
const count = z.number().int().min(0).max(1_000_000);
const bot = z.enum(BOT_NAMES);
const id = key(1).max(32);

/** Control characters and changes of writing direction could make one player's words pass for another's. */
const line = (most: number): z.ZodString =>
  z
    .string()
    .overwrite((text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim())
    .min(1)
    .max(most);

export const versionsSchema = z.object({ protocol: z.number(), rules: z.number().optional() });

export const clientMessageSchema: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
  versionsSchema.extend({ type: z.literal('hello'), game: gameId, token: key(1).optional(), from: count.optional() }),
  z.object({ type: z.literal('order'), id, after: count, order: orderSchema }),
  z.object({ type: z.literal('takeBack'), id, after: count }),
  z.object({ type: z.literal('chat'), id, text: line(LIMITS.chatLength) }),
  z.object({ type: z.literal('driver'), id, player: idSchema, bot: bot.nullable() }),
  z.object({ type: z.literal('rematch'), id }),
  z.object({ type: z.literal('point'), at: pointSchema }),
  z.object({ type: z.literal('ping') }),
]);

export const requestIdSchema = z.object({ id });

export const createSchema = z.object({
  /** A built-in scenario's name, or a scenario. */
  scenario: z.unknown(),
  /** In seat order; null, or a missing entry, is a person. */
  bots: z.array(bot.nullable()).max(6).default([]),
  ownArmies: z.boolean().default(false),
  patience: z
    .number()
    .int()
    .min(1)
    .max(90 * DAY)
    .default(3 * DAY),
});

export const invitationSchema = z.object({ invitation: key(1) });

export const joinSchema = invitationSchema.extend({
  name: line(LIMITS.nameLength),
  nonce: key(1),
  claim: key(22).optional(),
  army: z.unknown().optional(),
});

export const gameSchema = z.object({ game: gameId });

export const summariesSchema = z.object({ games: z.array(gameId).max(LIMITS.summariesAtOnce) });

export type CreateRequest = z.input<typeof createSchema>;
export type JoinRequest = z.input<typeof joinSchema>;

function isShallow(data: unknown, levels: number): boolean {
  if (typeof data !== 'object' || data === null) return true;
  return levels > 0 && Object.values(data).every((value) => isShallow(value, levels - 1));
}

export function accept<T>(schema: z.ZodType<T>, data: unknown): T {
  if (!isShallow(data, LIMITS.nesting)) throw new Denied('malformed');
  const read = validateExactly(schema, data);
  if (!read.ok) throw new Denied('malformed', { problems: read.problems.slice(0, 5) });
  return read.value;
}
