import { failure, problem, type Reading } from '../formats/problem.ts';
import type { Candidate } from './finish.ts';
import { blocksIn, LONGEST_BLOCK } from './statblock/blocks.ts';
import { clean } from './statblock/clean.ts';
import { draftOf } from './statblock/creature.ts';
import { clipped, fold, oneLine } from './statblock/text.ts';
import { IMPORT } from './texts.ts';

// The creature records of Improved Initiative, a combat tracker for 5e.

/** A field of plain data, whatever the case of its name. */
export function fieldOf(data: unknown, name: string): unknown {
  if (typeof data !== 'object' || data === null) return undefined;
  const key = Object.hasOwn(data, name)
    ? name
    : Object.keys(data).find((each) => each.toLowerCase() === name.toLowerCase());
  return key === undefined ? undefined : (data as Record<string, unknown>)[key];
}

export function isInitiativeRecord(data: unknown): boolean {
  const isFigure = (name: string): boolean => fieldOf(fieldOf(data, name), 'Value') !== undefined;
  return isFigure('HP') || isFigure('AC') || Array.isArray(fieldOf(data, 'Actions'));
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.slice(0, 100).map(textOf).join(', ');
  return typeof value === 'string' || typeof value === 'number'
    ? oneLine(clean(String(value).slice(0, LONGEST_BLOCK)))
    : '';
}

function entryLines(entries: unknown): string[] {
  return (Array.isArray(entries) ? entries.slice(0, 50) : []).map((entry) => {
    const [name = '', usage, content] = ['Name', 'Usage', 'Content'].map((field) => textOf(fieldOf(entry, field)));
    return `${name.replace(/\.$/, '')}${usage ? ` (${usage})` : ''}. ${content?.replace(/\.?$/, '.')}`;
  });
}

/** The record is written out as the block that it was copied from, and read as one. */
export function draftOfRecord(record: unknown): Reading<Candidate> {
  const text = (name: string): string => textOf(fieldOf(record, name));
  const figure = (name: string): string => {
    const field = fieldOf(record, name);
    const notes = textOf(fieldOf(field, 'Notes')).replace(/^\((.*)\)$/, '$1');
    return `${textOf(fieldOf(field, 'Value') ?? field)}${notes ? ` (${notes})` : ''}`;
  };
  const name = clipped(textOf(fieldOf(record, 'Name')), 120) || undefined;
  const lines = [
    `Armor Class ${figure('AC')}`,
    `Hit Points ${figure('HP')}`,
    `Speed ${text('Speed')}`,
    `Resistances ${text('DamageResistances')}.`,
    `Immunities ${text('DamageImmunities')}; ${text('ConditionImmunities')}.`,
    ...['Traits', 'Actions', 'BonusActions', 'Reactions', 'LegendaryActions'].flatMap((list) =>
      entryLines(fieldOf(record, list)),
    ),
  ];
  const [block] = blocksIn(lines.join('\n').replaceAll('—', '-').replace(/ {2,}/g, ' '), 1);
  if (!block) return failure(problem(IMPORT.lacks, { name: name ?? 'none', lacks: 'both' }));
  return draftOf({ ...block, name, values: { ...block.values, kind: fold(text('Type')) } }, true);
}
