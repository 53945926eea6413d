import { useMemo } from 'preact/hooks';
import type { Campaign } from '../../campaign/campaign.ts';
import { campaignFrom } from '../../campaign/format.ts';
import { demanded, failure, InputError, problem, type Reading } from '../../formats/problem.ts';
import { storageChanges } from '../storage/changes.ts';
import { OpenItem, type Stored } from '../storage/index.ts';
import { language, toast, useAsync } from '../ui/index.ts';
import { CAMPAIGNS } from './shelf.ts';
import { WAR_PAGE } from './war-texts.ts';

function readingOf(stored: Stored<unknown> | undefined): Reading<Campaign> {
  return stored ? campaignFrom(stored.value) : failure(problem(WAR_PAGE.missing));
}

/** A campaign as it is stored, kept up to date with this tab and others; undefined while it loads. */
export function useCampaign(id: string): Reading<Campaign> | undefined {
  const found = useAsync(async () => ({ stored: await CAMPAIGNS.stored(id) }), [id, storageChanges.value]);
  // Saving anything reloads it; only a real change may start the odds again.
  return useMemo(() => found && readingOf(found.stored), [found === undefined, found?.stored?.updated]);
}

/** The change is made to the latest version, so that two tabs never undo each other's. Throws what the change throws. */
export async function changeCampaign(id: string, change: (campaign: Campaign) => Campaign): Promise<void> {
  for (;;) {
    const stored = await CAMPAIGNS.stored(id);
    const changed = change(demanded(readingOf(stored)));
    if ((await new OpenItem(CAMPAIGNS, id, stored?.updated).save(changed)) !== 'conflict') return;
  }
}

/** Whether the work was done. If it was refused, a toast says why. */
export async function tried(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    toast(error.problems.map(({ message }) => message[language.value]).join(' '), { tone: 'danger' });
    return false;
  }
}

export function tryChange({ id }: Campaign, change: (campaign: Campaign) => Campaign): Promise<boolean> {
  return tried(() => changeCampaign(id, change));
}
