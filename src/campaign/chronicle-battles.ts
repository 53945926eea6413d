import { listOf } from '../language/language.ts';
import { isMachine } from '../reports/chronicle/cast.ts';
import { BEFOREHAND } from '../reports/chronicle/happening-texts.ts';
import { joined } from '../reports/chronicle/phrase.ts';
import type { Fate, Fought, HistoryEntry, Part } from './campaign.ts';
import { FATE_WORDS, WAR } from './chronicle-texts.ts';
import { type Change, EXPERIENCE, followHistory } from './roster.ts';
import { sumOf, type Teller } from './teller.ts';

/** Fewer kills than this are no feat. */
const FEAT = 3;
const FALLS_TOLD = 4;

function totalFor({ parts }: Fought, side: string, field: 'started' | 'fell'): number {
  return sumOf(Object.values(parts), (part) => (part.side === side ? part[field] : 0));
}

function tellMeeting(teller: Teller, battle: Fought, opening: string): string {
  const [side = '', other = '', ...more] = battle.sides;
  if (more.length > 0 || !other)
    return teller.voice.sentence(
      WAR.metMany,
      { sides: teller.list(battle.sides.map((id) => teller.side(id))) },
      opening,
    );
  const k = teller.number(totalFor(battle, side, 'started'), false, true);
  const n = teller.number(totalFor(battle, other, 'started'));
  return teller.voice.sentence(WAR.met, { side: teller.side(side), other: teller.side(other), k, n }, opening);
}

function tellDeeds(teller: Teller, { deeds }: Fought, changes: readonly Change[]): string[] {
  return deeds.map(({ type, members }) => {
    const [first] = members;
    if (type === 'gate') return teller.voice.sentence(BEFOREHAND.gate);
    const was = changes.find(({ id }) => id === first);
    // Those who were won over in their first battle never stood on the other side in this campaign.
    const side = type === 'won-over' ? was?.before.side : (was?.after.side ?? (first && teller.row(first).side));
    const phrase = BEFOREHAND[type === 'slain' && first && isMachine(teller.row(first)) ? 'wrecked' : type];
    return side ? teller.voice.sentence(phrase, { a: teller.members(members), side: teller.side(side) }) : '';
  });
}

function tellResult(teller: Teller, { winners }: Fought, earlier: readonly Fought[]): string {
  const [winner = ''] = winners;
  if (winners.length === 0) return teller.voice.sentence(WAR.drawn);
  const theirs = earlier.filter(({ sides }) => sides.includes(winner));
  const run = theirs.length - theirs.findLastIndex((battle) => !battle.winners.includes(winner));
  const wasBeaten = run === 1 && (theirs.at(-1)?.winners.length ?? 0) > 0;
  const isFirst = earlier.every((battle) => battle.winners.length === 0);
  const phrase = isFirst ? WAR.first : run > 1 ? WAR.again : wasBeaten ? WAR.revenge : WAR.won;
  return teller.voice.sentence(phrase, {
    side: teller.list(winners.map((id) => teller.side(id))),
    k: teller.number(run, true),
  });
}

function tellToll(teller: Teller, battle: Fought): string {
  const losses = battle.sides.flatMap((side) => {
    const fell = totalFor(battle, side, 'fell');
    return fell > 0 ? [teller.voice.words(WAR.loss, { k: teller.number(fell, true), side: teller.side(side) })] : [];
  });
  return losses.length > 0 ? teller.voice.sentence(WAR.toll, { losses: listOf(teller.language, losses) }) : '';
}

/** The first word on a hero after a fall: a fate, or the game master's ruling. */
export function fateAfter(later: readonly HistoryEntry[], hero: string): Fate | undefined {
  const change = later.find(({ changes }) => changes[hero]?.wounded === 0)?.changes[hero];
  return change && (change.dead ? 'dead' : change.captive ? 'captive' : 'lives');
}

function tellFall(teller: Teller, id: string, { felledBy }: Part, later: readonly HistoryEntry[]): string {
  const { voice } = teller;
  const fate = fateAfter(later, id);
  const fall = voice.words(felledBy ? WAR.fell : WAR.wentDown, {
    a: teller.member(id),
    b: felledBy && teller.member(felledBy),
  });
  return voice.sentence(WAR.andFate, { fall, fate: voice.words(fate ? FATE_WORDS[fate] : WAR.unsettled) });
}

function tellHeroes(teller: Teller, { parts }: Fought, later: readonly HistoryEntry[]): string[] {
  const heroes = Object.entries(parts).filter(([id]) => teller.row(id).member.hero && !isMachine(teller.row(id)));
  const [best] = [...heroes].sort(([, a], [, b]) => b.kills - a.kills);
  const fallen = heroes
    .filter(([, { down }]) => down)
    .sort(([a], [b]) => Number(teller.isPerson(b)) - Number(teller.isPerson(a)));
  return [
    best && best[1].kills >= FEAT
      ? teller.voice.sentence(WAR.best, { a: teller.member(best[0]), k: teller.number(best[1].kills) })
      : '',
    ...fallen.slice(0, FALLS_TOLD).map(([id, part]) => tellFall(teller, id, part, later)),
  ];
}

function tellVeterans(teller: Teller, { winners, parts }: Fought, changes: readonly Change[]): string {
  // Troops that first came to this battle may have been veterans already, unless it is known to have counted.
  const hasCounted = ({ id, before }: Change): boolean =>
    before.enlisted > 0 || (parts[id]?.kills ?? 0) + (parts[id]?.fell ?? 0) > 0;
  const risen = changes
    .filter(hasCounted)
    .filter(
      ({ before, after }) =>
        winners.includes(after.side) && after.experience === EXPERIENCE.veteran && before.experience < after.experience,
    );
  return risen.length > 0
    ? teller.voice.sentence(WAR.veterans, { a: teller.members(risen.slice(0, 12).map(({ id }) => id)) })
    : '';
}

/** A paragraph for each battle. */
export function tellBattles(teller: Teller): string[] {
  const { voice, campaign } = teller;
  const [paragraphs, earlier]: [string[], Fought[]] = [[], []];
  let days = 0;
  followHistory(campaign.history, (entry, changes, index) => {
    if (entry.type === 'rest') days += entry.days;
    if (entry.type !== 'battle') return;
    const when = days > 0 ? WAR.afterDays : WAR.atOnce;
    const opening = earlier.length > 0 ? voice.words(when, { k: teller.number(days, false, true) }) : '';
    paragraphs.push(
      joined([
        tellMeeting(teller, entry, opening),
        ...tellDeeds(teller, entry, changes),
        tellResult(teller, entry, earlier),
        tellToll(teller, entry),
        ...tellHeroes(teller, entry, campaign.history.slice(index + 1)),
        tellVeterans(teller, entry, changes),
      ]),
    );
    earlier.push(entry);
    days = 0;
  });
  return paragraphs;
}
