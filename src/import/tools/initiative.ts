import type { NeutralCreature } from '../neutral.ts';
import { type Action, readActions } from '../prose/actions.ts';
import { areasAmong } from '../prose/areas.ts';
import { clean } from '../prose/clean.ts';
import { sizeIn } from '../prose/kind.ts';
import { qualitiesIn } from '../prose/qualities.ts';
import { speedsIn } from '../prose/speed.ts';
import { castingIn } from '../prose/spell-list.ts';
import { clipped, fold, oneLine } from '../prose/text.ts';
import { vitalsIn } from '../prose/vitals.ts';

// The creature records of Improved Initiative, a combat tracker for 5e.

const LONGEST_TEXT = 20_000;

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
    ? oneLine(clean(String(value).slice(0, LONGEST_TEXT)))
    : '';
}

function actionsOf(entries: unknown): Action[] {
  return (Array.isArray(entries) ? entries.slice(0, 50) : []).map((entry) => {
    const [name = '', usage, text = ''] = ['Name', 'Usage', 'Content'].map((field) => textOf(fieldOf(entry, field)));
    return { name: usage ? `${name} (${usage})` : name, text };
  });
}

export function creatureOfInitiative(record: unknown): NeutralCreature {
  const text = (name: string): string => fold(textOf(fieldOf(record, name)));
  const figure = (name: string): string => {
    const field = fieldOf(record, name);
    const notes = textOf(fieldOf(field, 'Notes')).replace(/^\((.*)\)$/, '$1');
    return fold(`${textOf(fieldOf(field, 'Value') ?? field)}${notes ? ` (${notes})` : ''}`);
  };
  const lists = ['Traits', 'Actions', 'BonusActions', 'Reactions', 'LegendaryActions'];
  const { armoury, traits } = readActions(lists.flatMap((list) => actionsOf(fieldOf(record, list))));
  const described = traits.map((trait) => trait.text).join('\n');
  const qualities = qualitiesIn(described);
  return {
    game: '5e',
    name: clipped(textOf(fieldOf(record, 'Name')), 120) || undefined,
    size: sizeIn(text('Type')),
    kind: text('Type'),
    ...vitalsIn({ ac: figure('AC'), hp: figure('HP') }),
    speeds: speedsIn(text('Speed')),
    armoury,
    ...areasAmong(traits),
    casting: castingIn(described),
    qualities: {
      ...qualities,
      fearless: qualities.fearless || /frightened|asustad/.test(text('ConditionImmunities')),
      resistsWeapons: /bludgeoning|piercing|slashing|contundente|perforante|cortante/.test(
        text('DamageResistances') + text('DamageImmunities'),
      ),
    },
  };
}
