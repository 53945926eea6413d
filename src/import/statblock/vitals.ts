import { meanOf, parseExpression } from '../../dice/expression.ts';
import type { Size } from '../../rules/creature.ts';
import { NOTES } from '../texts.ts';
import type { Block } from './blocks.ts';
import { sizeIn } from './kind.ts';
import type { Notebook } from './notebook.ts';
import { DICE, matchesOf, words } from './text.ts';

const WHOLE = String.raw`\d{1,3}(?:[,.]\d{3})(?!\d)|\d{1,6}`;
const HP_AFTER_LABEL = words(String.raw`^(${WHOLE})(?![\d]| ?d\d|/\d ?d)`);
const HP_IN_BRACKETS = words(
  String.raw`\( ?(${WHOLE}) ?(?:hp|pg|pv|hit points|puntos de golpe)? ?\)|\b(${WHOLE}) ?(?:hp|pg)\b`,
);
const HIT_DICE = words(String.raw`(\d{1,3})(/\d)? ?d\d`, 'g');
const STATED_HIT_DICE = words(String.raw`\((\d{1,3}) ?(?:hd|dg)\b`);
const FIRST_DICE = words(`^\\(?(${DICE})`);
const HP_A_LEVEL = 6;

export function armourClassOf({ values }: Block, notebook: Notebook): number | undefined {
  const first = /^-?\d{1,3}(?!\d|d\d)/.exec(values.ac ?? '');
  if (!first) return undefined;
  const other =
    /^-?\d+(?:[^\n;]{0,50}\bor| o| in [^\n,]{0,40},| en [^\n,]{0,40},)? \(?(\d\d)(?: with| con| in| en| while| \()/.exec(
      values.ac ?? '',
    );
  if (other) notebook.leftOut(NOTES.otherAc, { ac: first[0], other: other[1] });
  return Number(first[0]);
}

export function hitPointsOf({ values }: Block, notebook: Notebook): number | undefined {
  const dice = values.hd ?? values.hp ?? '';
  const bracketed = HP_IN_BRACKETS.exec(dice.slice(0, 90));
  const printed = HP_AFTER_LABEL.exec(values.hp ?? '')?.[1] ?? bracketed?.[1] ?? bracketed?.[2];
  if (printed !== undefined) return Number(printed.replace(/[,.]/, ''));
  // Only a single roll is averaged: "2d8 plus 4d10" is better refused than halved.
  const rolled = FIRST_DICE.exec(dice);
  const expression =
    rolled && !/^\s?(?:plus|mas)/.test(dice.slice(rolled[0].length)) && parseExpression(rolled[1] ?? '');
  if (!expression) return undefined;
  const hp = Math.max(1, Math.floor(meanOf(expression)));
  notebook.guessed(NOTES.averageHp, { hp });
  return hp;
}

/** Hit Dice, of all its classes together; a fraction of one counts as one. */
export function levelOf({ values }: Block, hp: number, notebook: Notebook): number {
  const text = values.hd ?? /^[^(\n]{0,20}\n?\([^)]*\)?|^\d+d[^\n;]*/.exec(values.hp ?? '')?.[0] ?? '';
  const stated = STATED_HIT_DICE.exec(text)?.[1] ?? /^(\d{1,3})(?![\d/]|\s?d)/.exec(values.hd ?? '')?.[1];
  const own = text.split(/\b(?:hp|pg|init|inic)/, 1)[0] ?? '';
  const dice = matchesOf(HIT_DICE, own).map(([, count, fraction]) => (fraction ? 0.5 : Number(count)));
  if (stated === undefined && !dice.length) return guessedLevel(hp, notebook);
  return Math.max(1, Math.floor(stated === undefined ? dice.reduce((sum, count) => sum + count, 0) : Number(stated)));
}

export function guessedLevel(hp: number, notebook: Notebook): number {
  const level = Math.min(20, Math.max(1, Math.round(hp / HP_A_LEVEL)));
  notebook.guessed(NOTES.level, { level });
  return level;
}

export function sizeOf({ values, plain, name = '' }: Block, notebook: Notebook): Size {
  const labelled = /\b(?:size|tamano)(?:\/type|\/tipo)?\s?:\s?([^\n]{1,40})/.exec(plain)?.[1];
  const head = plain.slice(name.length, 200).split(/\d/, 1)[0] ?? '';
  const size = sizeIn(values.kind ?? labelled ?? head);
  if (!size) notebook.guessed(NOTES.size);
  return size ?? 'medium';
}
