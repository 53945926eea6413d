import { randomUUID } from 'node:crypto';
import { distance } from 'fastest-levenshtein';
import { advance, beginCampaign } from '../../campaign/advance.ts';
import { type Campaign, type Fate, newCampaign, WHEREABOUTS, type Whereabouts } from '../../campaign/campaign.ts';
import { addSide, enlist, givenName, recruit } from '../../campaign/enlist.ts';
import { settleFate } from '../../campaign/fate.ts';
import { writeCampaign } from '../../campaign/format.ts';
import { historyOf } from '../../campaign/history.ts';
import { merge, mergeRemnants } from '../../campaign/merge.ts';
import { overrule, recast, renameSide } from '../../campaign/overrule.ts';
import { rest } from '../../campaign/rest.ts';
import type { Grade } from '../../campaign/roster.ts';
import { undoBattle, undoLast } from '../../campaign/undo.ts';
import { InputError, problem } from '../../formats/problem.ts';
import type { Pronouns } from '../../rules/creature.ts';
import type { Cli } from '../cli.ts';
import { BadInput, WrongUsage } from '../failure.ts';
import { refuseFilledIn, updateFile } from '../files.ts';
import { loadRecord, loadScenarioOrArmy } from '../inputs.ts';
import { creatureNamed, creaturesNamed, idNamed, idsNamed, loadCampaign, unknownName } from './find.ts';
import { awaitingLines, entryLines, rosterJson, rosterLines } from './show.ts';
import { CAMPAIGN_COMMAND } from './texts.ts';

interface Options extends Partial<Record<Whereabouts | 'wounds', number>> {
  readonly out?: string;
  readonly inPlace?: boolean;
  readonly merge?: boolean;
  readonly recruits?: boolean;
  readonly step?: boolean;
  readonly quality?: Grade;
  readonly rested?: boolean;
  readonly side?: string;
  readonly leads?: string;
  readonly front?: boolean;
  readonly alone?: boolean;
  readonly name?: string;
  readonly pronouns?: Pronouns;
  readonly creature?: string;
}

/** A command's arguments after the campaign's file. */
type Words = readonly [string, string, string];

type Change = (campaign: Campaign, words: Words, options: Options, cli: Cli) => Campaign | Promise<Campaign>;

const enlistArmy: Change = async (campaign, [side, source]) => {
  const army = await loadScenarioOrArmy(source);
  if ('players' in army) throw new BadInput(source, [problem(CAMPAIGN_COMMAND.notArmy)]);
  const { sides } = campaign;
  if (idsNamed(campaign, sides, side).length > 0) return enlist(campaign, idNamed(campaign, sides, side), army);
  // A slip of the finger must not found a side.
  if (
    side.length > 3 &&
    !/\d$/.test(side) &&
    sides.some(({ name }) => distance(name.toLowerCase(), side.toLowerCase()) === 1)
  )
    throw unknownName(campaign, sides, side);
  const founded = addSide(campaign, side);
  return enlist(founded, founded.sides.at(-1)?.id ?? '', army);
};

const set: Change = async (campaign, [who], options, cli) => {
  const { out: _, inPlace: __, ...given } = options;
  const { wounds, quality, rested, side, leads, front, alone, name, pronouns, creature } = given;
  if (Object.keys(given).length === 0) throw new WrongUsage(cli.say(CAMPAIGN_COMMAND.nothingSet));
  const isRenaming = name !== undefined && Object.keys(given).length === 1;
  const id = idNamed(campaign, isRenaming ? [...campaign.members, ...campaign.sides] : campaign.members, who);
  if (isRenaming && campaign.sides.some((each) => each.id === id)) return renameSide(campaign, id, name);
  const profile = creature === undefined ? undefined : await creatureNamed(campaign, creature);
  const unit = leads === undefined ? undefined : idNamed(campaign, campaign.members, leads);
  return overrule(recast(campaign, id, { name, pronouns, creature: profile }), id, {
    ...Object.fromEntries(WHEREABOUTS.map((where) => [where, given[where]])),
    wounds,
    quality,
    side: side === undefined ? undefined : idNamed(campaign, campaign.sides, side),
    leads: alone ? null : unit === undefined ? undefined : { unit, from: front ? 'front' : 'rear' },
    ...(rested && { exhausted: false, refreshed: true }),
  });
};

export const CHANGES = {
  advance: async (campaign, [source]) => {
    const record = await loadRecord(source);
    return about(source, () => advance(campaign, record));
  },
  enlist: enlistArmy,
  recruit: async (campaign, [side, name, count]) => {
    const id = idNamed(campaign, campaign.sides, side);
    const creatures =
      count === undefined ? await creaturesNamed(campaign, name) : [await creatureNamed(campaign, name)];
    return creatures.reduce((so, creature) => recruit(so, id, creature, Number(count ?? 1)), campaign);
  },
  rest: (campaign, [days], options) => rest(campaign, Number(days), options),
  merge: (campaign, [unit, host], _, cli) => {
    if (unit === undefined) return mergeRemnants(campaign);
    if (host === undefined) throw new WrongUsage(cli.say(CAMPAIGN_COMMAND.needsHost));
    return merge(campaign, idNamed(campaign, campaign.members, unit), idNamed(campaign, campaign.members, host));
  },
  fate: (campaign, [hero, fate]) =>
    settleFate(campaign, idNamed(campaign, campaign.members, hero), /^\d+$/.test(fate) ? Number(fate) : (fate as Fate)),
  undo: (campaign, _, { step }) => (step ? undoLast(campaign) : undoBattle(campaign)),
  set,
} satisfies Record<string, Change>;

/** A refusal is about this file, unless it already names another. */
async function about(source: string, work: () => Campaign | Promise<Campaign>): Promise<Campaign> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof BadInput) ? new BadInput(source, error.problems) : error;
  }
}

function newsOf(cli: Cli, before: Campaign, after: Campaign): string[] {
  if (writeCampaign(before) === writeCampaign(after)) return [cli.say(CAMPAIGN_COMMAND.unchanged)];
  const lines = historyOf(cli.language, after).slice(before.history.length);
  if (lines.length === 0) return rosterLines(cli, after);
  return [...lines.flatMap((line) => entryLines(cli, after, line)), ...awaitingLines(cli, after)];
}

export async function changeCommand(
  cli: Cli,
  name: keyof typeof CHANGES,
  [source = '', ...words]: readonly string[],
  options: Options,
): Promise<void> {
  const { out, inPlace } = options;
  if (inPlace ? source === '-' : out === undefined) throw new WrongUsage(cli.say(CAMPAIGN_COMMAND.whereTo));
  const before = await loadCampaign(source);
  const change: Change = CHANGES[name];
  const after = await about(source, () => change(before, words as unknown as Words, options, cli));
  await (out === undefined ? updateFile(source, writeCampaign(after)) : cli.save(out, writeCampaign(after)));
  cli.print(rosterJson(cli, after), () => newsOf(cli, before, after));
}

export async function newCommand(
  cli: Cli,
  name: string,
  { from, out }: { from?: string; out?: string },
): Promise<void> {
  const record = from === undefined ? undefined : await loadRecord(from);
  const id = randomUUID();
  const campaign = await about(from ?? 'hueste', () =>
    record ? beginCampaign(record, id, name) : newCampaign(id, givenName(name)),
  );
  const text = writeCampaign(campaign);
  // It would otherwise replace a whole war with an empty one.
  if (out !== undefined) await refuseFilledIn(out, text);
  if (out !== undefined || !cli.json) await cli.save(out ?? '-', text);
  cli.print(out === undefined ? campaign : rosterJson(cli, campaign), () => rosterLines(cli, campaign));
}
