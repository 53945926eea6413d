import * as z from 'zod';
import { formatProblem, readWith } from '../formats/data.ts';
import { failure, type Path, type Problem, problem, type Reading } from '../formats/problem.ts';
import { fullCreatureSchema, idSchema, LIMITS, leadsSchema, namedFields, personalFields } from '../formats/schemas.ts';
import { validateExactly } from '../formats/validate.ts';
import { DEED_TYPES } from '../rules/scenario.ts';
import { MOST_SECTIONS } from '../rules/siege/fortification.ts';
import { CAMPAIGN_FORMAT, CAMPAIGN_LIMITS, type Campaign, FATES, type HistoryEntry } from './campaign.ts';
import { excessIn } from './revision.ts';
import { figuresOf, followHistory } from './roster.ts';
import { DAMAGED } from './texts.ts';

const MOST_COUNT = 100_000_000;

const count = z.number().int().min(0).max(MOST_COUNT);
const present = z
  .number()
  .int()
  .min(0)
  .max(CAMPAIGN_LIMITS.figures * 10);
const ids = z.array(idSchema).max(CAMPAIGN_LIMITS.members);
const name = namedFields.name.unwrap();

const standingSchema = z
  .strictObject({
    side: idSchema,
    ready: present,
    wounded: present,
    fled: present,
    captive: present,
    dead: count,
    left: count,
    enlisted: count,
    transferred: z.number().int().min(-MOST_COUNT).max(MOST_COUNT),
    wounds: z.number().int().min(0).max(LIMITS.hitPoints),
    spent: z.array(count).max(100),
    exhausted: z.boolean(),
    experience: count,
    leads: z.strictObject({ unit: idSchema, from: leadsSchema }).nullable(),
  })
  .partial();

const partSchema = z.strictObject({
  side: idSchema,
  started: count,
  fell: count,
  fled: count,
  kills: count,
  down: z.enum(['tended', 'abandoned']).optional(),
  felledBy: idSchema.optional(),
});

const changes = z.record(idSchema, standingSchema);

const entrySchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('battle'),
    battle: idSchema,
    title: z.strictObject(namedFields),
    rounds: count,
    winners: ids,
    sides: ids,
    founded: ids,
    deeds: z.array(z.strictObject({ type: z.enum(DEED_TYPES), members: ids })).max(LIMITS.deeds),
    parts: z.record(idSchema, partSchema),
    walls: z.record(idSchema, z.array(count).max(MOST_SECTIONS)).optional(),
    changes,
  }),
  z.strictObject({ type: z.literal('rest'), days: z.number().int().min(1).max(CAMPAIGN_LIMITS.days), changes }),
  z.strictObject({
    type: z.literal('fate'),
    hero: idSchema,
    fate: z.enum(FATES),
    die: z.number().int().min(1).max(20).optional(),
    changes,
  }),
  z.strictObject({ type: z.enum(['enlist', 'merge', 'overrule']), changes }),
]);

export const campaignSchema: z.ZodType<Campaign> = z.strictObject({
  format: z.literal(CAMPAIGN_FORMAT),
  id: idSchema,
  name,
  sides: z.array(z.strictObject({ id: idSchema, ...namedFields, name })).max(CAMPAIGN_LIMITS.sides),
  creatures: z.record(idSchema, fullCreatureSchema),
  members: z
    .array(
      z.strictObject({
        id: idSchema,
        ...personalFields,
        creature: idSchema,
        hero: z.boolean(),
        size: present.min(1),
        formation: z.literal('unformed').optional(),
      }),
    )
    .max(CAMPAIGN_LIMITS.members),
  history: z.array(entrySchema).max(CAMPAIGN_LIMITS.history),
});

function namedIn(entry: HistoryEntry): { members: string[]; sides: string[] } {
  const members = [
    ...Object.keys(entry.changes),
    ...Object.values(entry.changes).flatMap(({ leads }) => leads?.unit ?? []),
  ];
  if (entry.type === 'fate') return { members: [...members, entry.hero], sides: [] };
  if (entry.type !== 'battle') return { members, sides: [] };
  const parts = Object.values(entry.parts);
  return {
    members: [
      ...members,
      ...Object.keys(entry.parts),
      ...parts.flatMap(({ felledBy }) => felledBy ?? []),
      ...entry.deeds.flatMap((deed) => deed.members),
    ],
    sides: [...entry.sides, ...entry.winners, ...entry.founded, ...parts.map(({ side }) => side)],
  };
}

/** Ids that are repeated or name nothing, and figures that are not accounted for. */
function damageIn({ sides, members, creatures, history }: Campaign): Problem[] {
  const problems: Problem[] = [];
  const note = (text: keyof typeof DAMAGED, id: string, path: Path): void => {
    if (problems.length < 10) problems.push(problem(DAMAGED[text], { id }, { path }));
  };
  const known = { sides: new Set<string>(), members: new Set<string>() };
  for (const [list, items] of [
    ['sides', sides],
    ['members', members],
  ] as const) {
    for (const [index, { id }] of items.entries()) {
      if (known.sides.has(id) || known.members.has(id)) note('repeated', id, [list, index, 'id']);
      known[list].add(id);
    }
  }
  const standings = followHistory(history, (entry, changed, index) => {
    const named = namedIn(entry);
    named.sides.push(...changed.map(({ after }) => after.side));
    for (const list of ['sides', 'members'] as const) {
      for (const id of new Set(named[list])) if (!known[list].has(id)) note('unknown', id, ['history', index]);
    }
    for (const { id, after } of changed) {
      if (figuresOf(after) !== after.enlisted + after.transferred)
        note('unaccounted', id, ['history', index, 'changes', id]);
    }
  });
  for (const [index, { id, creature }] of members.entries()) {
    if (!Object.hasOwn(creatures, creature)) note('unknown', creature, ['members', index, 'creature']);
    if (!standings.has(id)) note('neverCame', id, ['members', index]);
  }
  return problems;
}

/** The one door by which stored data becomes a campaign. */
export function campaignFrom(data: unknown): Reading<Campaign> {
  const wrongFormat = formatProblem(data, CAMPAIGN_FORMAT);
  if (wrongFormat) return failure(wrongFormat);
  const read = validateExactly(campaignSchema, data);
  if (!read.ok) return read;
  const excess = excessIn(read.value);
  const problems = excess ? [excess] : damageIn(read.value);
  return problems.length > 0 ? failure(...problems) : read;
}

export function readCampaign(text: string): Promise<Reading<Campaign>> {
  return readWith(text, campaignFrom, CAMPAIGN_LIMITS.megabytes);
}

/** JSON with a line for each side, creature, member and entry, so that two copies compare well. */
export function writeCampaign({ sides, creatures, members, history, ...head }: Campaign): string {
  const lines = (items: readonly unknown[]): string =>
    `[${items.map((item) => `\n${JSON.stringify(item)}`).join(',')}\n]`;
  const kinds = Object.entries(creatures).map(
    ([key, creature]) => `\n${JSON.stringify(key)}:${JSON.stringify(creature)}`,
  );
  const fields = `"sides":${lines(sides)},\n"creatures":{${kinds.join(',')}\n},\n"members":${lines(members)}`;
  return `${JSON.stringify(head).slice(0, -1)},\n${fields},\n"history":${lines(history)}}\n`;
}
