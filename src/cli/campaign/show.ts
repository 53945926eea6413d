import type { Campaign } from '../../campaign/campaign.ts';
import { warChronicleOf } from '../../campaign/chronicle.ts';
import { type HistoryLine, historyOf, notesOf, progressText, stateText } from '../../campaign/history.ts';
import { nameIn } from '../../campaign/names.ts';
import { gradeOf, isDown, rosterOf } from '../../campaign/roster.ts';
import { listOf } from '../../language/language.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../columns.ts';
import { deliverChronicle, type ReportOptions } from '../report.ts';
import { loadCampaign } from './find.ts';
import { CAMPAIGN_COMMAND } from './texts.ts';

/** The roster as outside programs read it. */
export function rosterJson({ language }: Cli, campaign: Campaign): object {
  const members = rosterOf(campaign).map(({ member, creature: _, ...standing }) => ({
    ...standing,
    name: nameIn(language, campaign, member.id),
    creature: member.creature,
    hero: member.hero,
    quality: gradeOf(standing),
  }));
  return { id: campaign.id, name: campaign.name, sides: campaign.sides, members };
}

export function entryLines({ language, colours }: Cli, campaign: Campaign, line: HistoryLine): string[] {
  const rows = line.details().map(({ id, text }) => [nameIn(language, campaign, id), text]);
  return [colours.bold(line.title), ...columns(rows, '  ')];
}

export function awaitingLines(cli: Cli, campaign: Campaign): string[] {
  const names = rosterOf(campaign)
    .filter(isDown)
    .map(({ id }) => nameIn(cli.language, campaign, id));
  return names.length > 0 ? ['', cli.say(CAMPAIGN_COMMAND.awaiting, { names: listOf(cli.language, names) })] : [];
}

export function rosterLines(cli: Cli, campaign: Campaign): string[] {
  const { language, colours } = cli;
  const sides = campaign.sides.flatMap(({ id }) => {
    const rows = rosterOf(campaign)
      .filter(({ side }) => side === id)
      .map((row) => [
        row.id,
        nameIn(language, campaign, row.id),
        [stateText(language, row), ...notesOf(language, campaign, row)].join('; '),
      ]);
    return ['', `${colours.bold(nameIn(language, campaign, id))} (${id})`, ...columns(rows, '  ')];
  });
  return [colours.bold(campaign.name), progressText(language, campaign), ...sides, ...awaitingLines(cli, campaign)];
}

export async function showCommand(
  cli: Cli,
  source: string,
  { history }: { readonly history?: boolean },
): Promise<void> {
  const campaign = await loadCampaign(source);
  if (!history) return cli.print(rosterJson(cli, campaign), () => rosterLines(cli, campaign));
  const lines = historyOf(cli.language, campaign);
  const json = lines.map(({ entry, day, title, details }) => ({ type: entry.type, day, title, details: details() }));
  cli.print(json, () => lines.flatMap((line) => entryLines(cli, campaign, line)));
}

export async function chronicleCommand(cli: Cli, source: string, options: ReportOptions): Promise<void> {
  await deliverChronicle(cli, warChronicleOf(await loadCampaign(source), cli.language), options);
}
