import type { Blast } from '../../rules/creature.ts';
import { NOTES } from '../texts.ts';
import type { Block } from './blocks.ts';
import { inchesOf, LENGTH } from './distance.ts';
import type { Feature } from './entries.ts';
import type { Notebook } from './notebook.ts';
import { capitalised, DICE, matchesOf, oneLine, rollable, words } from './text.ts';

export const BREATH = words(String.raw`\b(?:breath weapons?|arma de aliento|aliento)\b`, 'g');

/** A breath that recharges comes back about twice in a battle. */
const USUAL_USES = 3;
const LONGEST_DESCRIPTION = 500;
const SHAPES = {
  cone: words(`(${LENGTH})\\.?(?:-long)? cone|\\bcon[eo]\\b[^.(;]{0,40}?\\b(${LENGTH})`),
  line: words(
    `(${LENGTH})\\.?(?:-long)?(?:,? \\d+-? ?(?:foot|ft\\.?)-? ?wide)? line|\\blinea?\\b[^.(;]{0,40}?\\b(${LENGTH})(?!\\.? (?:wide|high|de ancho))`,
  ),
  burst: words(`(${LENGTH})\\.?(?:-| )radius|(${LENGTH})\\.? de radio`),
};
const DAMAGE = words(
  String.raw`\b(?=\d)(${DICE})\b(?! (?:rounds?|asaltos?|minut|hours?|horas?|turn|days?|dias?|(?:points of )?(?:str|dex|con|int|wis|cha)))`,
);
const DC = words(String.raw`\b(?:dc|cd):? ?(\d{1,2})\b`);
const A_DAY = words(
  String.raw`\b(\d{1,2}) ?(?:/ ?|(?:times )?per |(?:veces |vez )?al )(?:day|dia)|\b(once|una vez) (?:per|a|al) (?:day|dia)`,
);
const WITHIN = words(`(?:within|a) (${LENGTH})\\.?(?! de radio)`);

/** The breath weapon of a 3.5 or Pathfinder block, if its figures were pasted with it. */
export function breathOf({ text, plain }: Block, level: number, notebook: Notebook): Blast[] {
  const mentions = matchesOf(BREATH, plain, 6);
  for (const [i, { 0: name, index }] of mentions.entries()) {
    const following = plain.slice(index, Math.min(index + LONGEST_DESCRIPTION, mentions[i + 1]?.index ?? Infinity));
    // A bare name in a list of special attacks is followed by other things' dice.
    if (/^\s?[,;]|^\n(?![(:])/.test(following.slice(name.length))) continue;
    const own = following.split(/\n[^\n]{1,30}\((?:ex|su|sp|sb|st)\)/, 1)[0] ?? '';
    const blast = blastIn(
      capitalised(oneLine(text.slice(index, index + name.length)).toLowerCase()),
      own,
      level,
      notebook,
    );
    if (blast) return [blast];
  }
  if (mentions.length) notebook.leftOut(NOTES.breathWithoutFigures);
  return [];
}

/** A 5e action that does damage over an area, against a saving throw. */
export function blastOfEntry({ plain }: Block, entry: Feature, level: number, notebook: Notebook): Blast | undefined {
  const own = plain.slice(entry.start, Math.min(entry.end, entry.start + LONGEST_DESCRIPTION));
  const isAction = DC.test(own) && !/\b(?:dies|muere|spellcast|conjuros)/.test(own);
  return isAction ? blastIn(entry.name, own, level, notebook) : undefined;
}

function blastIn(name: string, plain: string, level: number, notebook: Notebook): Blast | undefined {
  const damage = rollable(DAMAGE.exec(plain)?.[1]);
  const [area] = Object.entries(SHAPES).flatMap(([kind, pattern]) => {
    const match = pattern.exec(plain);
    return match ? [{ kind: kind as Blast['kind'], size: inchesOf(match[1] ?? match[2] ?? '') }] : [];
  });
  if (!damage || !area?.size) return undefined;
  const range = area.kind === 'burst' ? inchesOf(WITHIN.exec(plain)?.[1] ?? '0') : area.size;
  // A burst around its own user is no power of these rules.
  if (!range) return undefined;
  const daily = A_DAY.exec(plain);
  const printedDc = DC.exec(plain)?.[1];
  const uses = daily ? Math.max(1, Number(daily[1] ?? 1)) : USUAL_USES;
  const dc = printedDc ? Number(printedDc) : 12 + Math.floor(level / 2);
  if (!daily) notebook.guessed(NOTES.uses, { name, uses });
  if (!printedDc) notebook.guessed(NOTES.dc, { name, dc });
  return { name, kind: area.kind, range, ...(area.kind === 'burst' && { radius: area.size }), damage, dc, uses };
}
