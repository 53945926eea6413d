import { readFileSync } from 'node:fs';
import type { Bestiary } from '../../../formats/bestiary.ts';
import { attacksText } from '../../../language/attacks.ts';
import { type Attack, type Creature, isBlast } from '../../../rules/creature.ts';
import type { Imported } from '../../imported.ts';
import { readStatBlocks } from '../read.ts';

/** No creatures, and a price that tests can work out. */
export const BARE: Bestiary = { creatures: {}, price: ({ hp, melee }) => hp + melee.length };

export function fixture(name: string): string {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

export function read(text: string): Imported {
  return readStatBlocks(text, BARE);
}

/** A creature's main figures in a line, for a test to compare at a glance. `full` adds damage types and defences. */
export function figuresOf(creature: Creature, full = false): string {
  const { size, level, ac, hp, speed, melee, ranged, abilities, damageReduction, regeneration, powers = [] } = creature;
  const attacks = (all: readonly Attack[]) =>
    attacksText('en', full ? all : all.map(({ name, bonus, damage }) => ({ name, bonus, damage })));
  const missile = ranged && [
    (ranged.shots ? `${ranged.shots} × ` : '') + attacks([ranged]).replace(/^\d+ × /, ''),
    `${ranged.increment}"`,
    ranged.thrown && 'thrown',
    ranged.volleys && `×${ranged.volleys}`,
  ];
  const shown = abilities.filter((ability) => full || ability !== 'darkvision');
  const parts = [
    `${size} L${level} AC${ac} hp${hp} ${speed}"`,
    attacks(melee),
    missile?.filter(Boolean).join(' '),
    [...shown, damageReduction && `DR${damageReduction}`, regeneration && `regen${regeneration}`]
      .filter(Boolean)
      .join(' '),
    ...(['immune', 'resists', 'vulnerable', 'banes'] as const).map(
      (list) => full && creature[list] && `${list} ${creature[list].join(' ')}`,
    ),
    ...powers.map((power) => {
      const effect = isBlast(power)
        ? ` ${power.damage}${full && power.type ? ` ${power.type}` : ''} DC${power.dc}`
        : power.kind === 'heal'
          ? ` ${power.heals}`
          : '';
      return `${power.name}: ${power.kind} ${power.range}"${effect} ${power.recharge ? `recharge ${power.recharge}` : power.uses ? `×${power.uses}` : 'at will'}`;
    }),
  ];
  return parts.filter(Boolean).join(' | ');
}

export function summaries({ creatures }: Imported, full = false): string[] {
  return creatures.map(({ creature }) => `${creature.name} | ${figuresOf(creature, full)}`);
}

export function messages({ problems }: Imported): string[] {
  return problems.map(({ line, message }) => (line ? `${line}: ${message.en}` : message.en));
}
