import type { Campaign } from '../../campaign/campaign.ts';
import type { Text } from '../../language/language.ts';
import { collection, useCollection } from '../storage/index.ts';
import { href, t } from '../ui/index.ts';

// The front page lists campaigns, so nothing here loads their reader.

export const CAMPAIGNS = collection<unknown>('campaigns');

export const LISTED = {
  kind: { en: 'Campaign', es: 'Campaña' },
  battles: {
    en: '{count, plural, =0 {No battle yet} one {# battle} other {# battles}}',
    es: '{count, plural, =0 {Ninguna batalla todavía} one {# batalla} other {# batallas}}',
  },
} satisfies Record<string, Text>;

export interface ListedCampaign {
  readonly id: string;
  readonly name: string;
  readonly href: string;
  readonly updated: number;
  readonly state: string;
}

export function warHref(id: string, ...view: readonly string[]): string {
  return href('campaign', 'war', id, ...view);
}

/** The latest first. One that is damaged is listed too, so that its page can say why. */
export function useCampaigns(): ListedCampaign[] | undefined {
  return useCollection(CAMPAIGNS)?.map(({ id, value, updated }) => {
    const { name, history } = (value ?? {}) as Partial<Campaign>;
    const count = Array.isArray(history) ? history.filter((entry) => entry?.type === 'battle').length : 0;
    return {
      id,
      name: typeof name === 'string' ? name : id,
      href: warHref(id),
      updated,
      state: t(LISTED.battles, { count }),
    };
  });
}
