import { loadCompendium } from '../../armies/compendium.ts';
import { understand } from '../understand.ts';

export const SHELF = { compendium: await loadCompendium() };

function rowText({ entry, levies, army, question }) {
  if (question) return [`?${question.topic}`];
  const { arrives, waits, duty, names, leads, units, figure } = entry;
  return (army ? [{ id: 'army', count: 1 }] : levies).map(({ id, count, nth, quality }) =>
    [
      count,
      id,
      quality,
      figure.exhausted && 'exhausted',
      names[nth ?? 0] && `“${names[nth ?? 0]}”`,
      units && `in ${units}`,
      leads && 'leading',
      waits && `until ${waits}`,
      duty?.kind,
      duty?.targets.map((target) => `>${target.phrase.marks.at(-1).key}`).join(''),
      arrives && `@${arrives.round}`,
      arrives?.edge,
    ]
      .filter(Boolean)
      .join(' '),
  );
}

/** A list's reading in one line: the sides, each with its ground, and `*` before the defender. */
export function readingOf(text, shelf = SHELF, options = {}) {
  const { hosts, defender, list } = understand(text, shelf, options);
  const sides = hosts.map((host) => {
    const grounds = [...new Set(host.side.grounds)].join(' ');
    return `${host === defender ? '*' : ''}${host.rows.flatMap(rowText).join(', ')}${grounds && ` [${grounds}]`}`;
  });
  return [sides.join(' | '), ...list.skies, list.rounds && `${list.rounds} rounds`, list.game]
    .filter(Boolean)
    .join(' ~ ');
}
