import { battlesOf, type Campaign } from './campaign.ts';
import { refused, withoutSpareCreatures } from './revision.ts';
import { followHistory } from './roster.ts';
import { REFUSED } from './texts.ts';

/** The campaign with only the first entries of its history, and without those who came later. */
function rewound(campaign: Campaign, length: number): Campaign {
  if (length < 0) throw refused(REFUSED.nothingToUndo);
  const history = campaign.history.slice(0, length);
  const standings = followHistory(history);
  const founded = battlesOf({ history: campaign.history.slice(length) }).flatMap((battle) => battle.founded);
  return withoutSpareCreatures({
    ...campaign,
    sides: campaign.sides.filter(({ id }) => !founded.includes(id)),
    members: campaign.members.filter(({ id }) => standings.has(id)),
    history,
  });
}

/** Takes back the last entry of the history, whatever it is. */
export function undoLast(campaign: Campaign): Campaign {
  return rewound(campaign, campaign.history.length - 1);
}

/** Takes back the last battle, and all that has been done since. */
export function undoBattle(campaign: Campaign): Campaign {
  return rewound(
    campaign,
    campaign.history.findLastIndex(({ type }) => type === 'battle'),
  );
}
