import { advance as advanced, beginCampaign as begun } from '../campaign/advance.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { type Deed, withDeeds as done } from '../campaign/deeds.ts';
import { readCampaign as readText } from '../campaign/format.ts';
import { demanded } from '../formats/problem.ts';
import type { Language } from '../language/language.ts';
import type { BattleRecord } from '../rules/record.ts';
import type { Scenario } from '../rules/scenario.ts';
import { current, loaded } from './documents.ts';

/**
 * The campaign after one of its battles. It changes neither argument, and the same two always give the same result.
 * Throws `InputError` for a record that is another campaign's, unfinished or already entered.
 */
export function advance(campaign: Campaign, record: BattleRecord): Campaign {
  return advanced(campaign, current(record));
}

/** A new campaign whose first battle is any that has been fought to its end. No other campaign should have its `id`. */
export function beginCampaign(record: BattleRecord, id: string, name: string): Campaign {
  return begun(current(record), id, name);
}

/** Throws `InputError` if the campaign is damaged, or comes from a newer release. */
export async function readCampaign(text: string): Promise<Campaign> {
  return demanded(await readText(text));
}

/** The battle as the party's deeds leave it. Throws `InputError` if one of them cannot be done. */
export function withDeeds(scenario: Scenario, deeds: readonly Deed[]): Scenario {
  return demanded(done(loaded(scenario), deeds));
}

/** The whole war's chronicle, as Markdown. */
export async function warChronicle(language: Language, campaign: Campaign): Promise<string> {
  const [{ warChronicleOf }, { markdownOf }] = await Promise.all([
    import('../campaign/chronicle.ts'),
    import('../reports/markdown.ts'),
  ]);
  return markdownOf(warChronicleOf(campaign, language));
}
