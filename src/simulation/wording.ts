import { boxCentre } from '../geometry/point.ts';
import { hindranceText } from '../language/intents.ts';
import { type Language, say } from '../language/language.ts';
import { capitalised, decimal, fighterName, percent, playerName, sideName, unitName } from '../language/names.ts';
import { TERRAIN_NAMES } from '../language/terms.ts';
import type { Position } from '../rules/position.ts';
import type { Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { changesBetween } from './compare.ts';
import type { Share } from './interval.ts';
import type { Sample, Summary } from './summary.ts';
import { SIMULATION } from './texts.ts';
import type { Part } from './variant.ts';

// A summary's sentences, the same in the page and in a terminal.

/** With fewer, luck alone moves a share by a point or more, and a mean by several tenths. */
const BATTLES_FOR_TENTHS = { share: 10_000, mean: 100 };

function placesOf(battles: number): number {
  return battles < BATTLES_FOR_TENTHS.share ? 0 : 1;
}

/** With no more digits than the sample supports. What happened at all is never 0%, and what ever failed is never 100%. */
export function shareText(language: Language, share: number, battles: number): string {
  const places = placesOf(battles);
  const step = places === 0 ? 0.01 : 0.001;
  if (share > 1e-12 && share < step / 2) return `<${percent(language, step, places)}`;
  if (share < 1 - 1e-12 && share >= 1 - step / 2) return `>${percent(language, 1 - step, places)}`;
  return percent(language, share, places);
}

export function meanText(language: Language, mean: number, battles: number): string {
  return decimal(language, mean, battles < BATTLES_FOR_TENTHS.mean ? 0 : 1);
}

export function countText(language: Language, { battles, requested }: Summary, seconds: number): string {
  const text = battles < requested ? SIMULATION.stopped : SIMULATION.count;
  return say(language, text, { battles, requested, seconds: decimal(language, seconds, 1) });
}

export function intervalText(language: Language, { low, high }: Share, battles: number): string {
  return say(language, SIMULATION.range, {
    low: percent(language, low, placesOf(battles)),
    high: percent(language, high, placesOf(battles)),
  });
}

export function lengthText(language: Language, { meanRounds, roundLimit, battles }: Summary): string {
  const limit = shareText(language, roundLimit / Math.max(1, battles), battles);
  const rounds = meanText(language, meanRounds, battles);
  return say(language, SIMULATION.length, { rounds, limit, timedOut: roundLimit });
}

/** A hindrance that is rarer than this says nothing of the plan. */
const NOTABLE = 0.1;

/** What the units say that often could not obey their standing orders. */
export function hindranceTexts(
  language: Language,
  scenario: Scenario,
  { hindrances = [], battles }: Summary,
): string[] {
  const notable = hindrances.filter(({ share }) => share >= NOTABLE);
  const start = notable.length > 0 ? startingPosition(scenario) : undefined;
  return notable.map((each) =>
    say(language, SIMULATION.hindered, {
      words: hindranceText(language, start as Position, each),
      share: shareText(language, each.share, battles),
    }),
  );
}

export function sampleText(language: Language, { verdict, lead }: Sample): string {
  return say(language, SIMULATION.verdict, { verdict, lead: percent(language, Math.abs(lead)), ahead: lead >= 0 });
}

export function partText(language: Language, start: Position, part: Part): string {
  if ('unit' in part) return unitName(language, start, part.unit);
  if ('plan' in part) return say(language, SIMULATION.planOf, { player: playerName(language, start, part.plan) });
  if ('terrain' in part) {
    const piece = start.terrain.pieces[part.terrain];
    if (!piece) throw new RangeError(`No such terrain piece: ${part.terrain}`);
    const { x, y } = boxCentre(piece.box);
    const kind = capitalised(TERRAIN_NAMES[piece.kind][language]);
    return say(language, SIMULATION.piece, { kind, x: Math.round(x), y: Math.round(y) });
  }
  const unit = start.units.find(({ commander }) => commander?.id === part.commander);
  if (!unit?.commander) throw new RangeError(`No such commander: ${part.commander}`);
  const names = { commander: fighterName(language, unit.commander), unit: unitName(language, start, unit.id) };
  return say(language, SIMULATION.commanderOf, names);
}

/** For each side, what the second variant does to its wins, and whether luck could explain it. */
export function changeTexts(language: Language, scenario: Scenario, first: Summary, second: Summary): string[] {
  const battles = Math.min(first.battles, second.battles);
  const points = (share: number): string =>
    (share < 0 ? '−' : '+') + decimal(language, Math.abs(share) * 100, placesOf(battles));
  return changesBetween(first, second).map(({ side, before, after, share, low, high, clear }) => {
    const change = say(language, SIMULATION.change, {
      side: sideName(language, { scenario }, side),
      before: shareText(language, before, battles),
      after: shareText(language, after, battles),
      change: points(share),
      low: points(low),
      high: points(high),
    });
    return `${change} ${say(language, clear ? SIMULATION.clear : SIMULATION.unclear)}`;
  });
}
