import { type Origin, RULES, type RuleName } from '../../rules/names.ts';
import { type NumberName, RULE_NUMBERS, type RuleNumbers, STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { type Language, say, signed, type Text } from '../language.ts';
import { decimal } from '../names.ts';
import { numberValues } from '../number-values.ts';
import { NUMBER_LABELS } from '../numbers.ts';
import { SIEGES } from '../siege/rulebook.ts';
import { RULE_TITLES } from '../terms.ts';
import type { Block, DiagramName } from './blocks.ts';
import { ABILITIES, FIGHTING } from './fighting.ts';
import { MAGIC } from './magic.ts';
import { COMMAND, VICTORY } from './morale.ts';
import { MOVING, ROUND } from './round.ts';
import { TABLE } from './table.ts';
import { UNITS } from './units.ts';
import { RULEBOOK } from './words.ts';

/** A block in one language, with its numbers filled in. Its strings keep the light markup of `blocks.ts`. */
export type Passage =
  | { readonly kind: 'text'; readonly text: string; readonly origin?: Origin }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | { readonly kind: 'table'; readonly rows: readonly (readonly string[])[] }
  | { readonly kind: 'diagram'; readonly name: DiagramName; readonly caption: string };

export interface WrittenRule {
  readonly name: RuleName;
  readonly title: string;
  readonly origin: Origin;
  readonly passages: readonly Passage[];
}

export interface WrittenChapter {
  readonly title: string;
  readonly rules: readonly WrittenRule[];
}

/** The one source of the rules page and of the rulebook in docs/. */
export function rulebook(language: Language, numbers: RuleNumbers = STANDARD_NUMBERS): WrittenChapter[] {
  const values = numberValues(language, numbers);
  const fill = (text: Text): string => say(language, text, values);
  const passage = (block: Block): Passage => {
    switch (block.kind) {
      case 'text':
        return { ...block, text: fill(block.text) };
      case 'list':
        return { kind: 'list', items: block.items.map(fill) };
      case 'table':
        return { kind: 'table', rows: block.rows.map((row) => fill(row).split('|')) };
      case 'modifiers': {
        const rows = block.names.map((name) => [fill(NUMBER_LABELS[name]), signed(numbers[name])]);
        return { kind: 'table', rows: [[fill(RULEBOOK.situation), fill(RULEBOOK.modifier)], ...rows] };
      }
      case 'diagram':
        return { ...block, caption: fill(block.caption) };
    }
  };
  return [TABLE, UNITS, ROUND, MOVING, FIGHTING, MAGIC, COMMAND, ABILITIES, SIEGES, VICTORY].map((chapter) => ({
    title: fill(chapter.title),
    rules: (Object.entries(chapter.rules) as [RuleName, Block[]][]).map(([name, blocks]) => ({
      name,
      title: fill(RULE_TITLES[name]),
      origin: RULES[name],
      passages: blocks.map(passage),
    })),
  }));
}

/** The numbers that a scenario may override, with a heading row. */
export function numbersTable(language: Language): string[][] {
  const shown = (value: number): string => decimal(language, value).replace('-', '−');
  const rows = Object.entries(RULE_NUMBERS).map(([name, { rule, standard, least, most }]) => [
    `\`${name}\``,
    `[${NUMBER_LABELS[name as NumberName][language]}](${rule})`,
    shown(standard),
    `${shown(least)}…${shown(most)}`,
  ]);
  return [RULEBOOK.numberColumns[language].split('|'), ...rows];
}
