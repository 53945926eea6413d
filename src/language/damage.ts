import type { Affliction, Attack } from '../rules/creature.ts';
import type { Bane, Defence } from '../rules/damage.ts';
import type { Manner } from '../rules/events.ts';
import type { RuleName } from '../rules/names.ts';
import { type Language, say, type Text } from './language.ts';

export const DAMAGE_NAMES: Record<Defence | Bane, Text> = {
  bludgeoning: { en: 'bludgeoning', es: 'contundente' },
  piercing: { en: 'piercing', es: 'perforante' },
  slashing: { en: 'slashing', es: 'cortante' },
  acid: { en: 'acid', es: 'ácido' },
  cold: { en: 'cold', es: 'frío' },
  fire: { en: 'fire', es: 'fuego' },
  lightning: { en: 'lightning', es: 'relámpago' },
  necrotic: { en: 'necrotic', es: 'necrótico' },
  poison: { en: 'poison', es: 'veneno' },
  psychic: { en: 'psychic', es: 'psíquico' },
  thunder: { en: 'thunder', es: 'trueno' },
  force: { en: 'force', es: 'fuerza' },
  radiant: { en: 'radiant', es: 'radiante' },
  mundane: { en: 'mundane weapons', es: 'armas no mágicas' },
  magic: { en: 'magic', es: 'magia' },
  silver: { en: 'silver', es: 'plata' },
};

export const DEFENCE_LISTS = {
  immune: { en: 'Immune', es: 'Inmune' },
  resists: { en: 'Resists', es: 'Resiste' },
  vulnerable: { en: 'Vulnerable', es: 'Vulnerable' },
  banes: { en: 'Banes', es: 'Puntos débiles' },
} satisfies Record<string, Text>;

export const AFFLICTION_NAMES: Record<Affliction, Text> = {
  paralysis: { en: 'paralysis', es: 'parálisis' },
  drain: { en: 'drain', es: 'consunción' },
};

export const ATTACK_MARKS = {
  magical: { en: 'magical', es: 'mágico' },
  silvered: { en: 'silvered', es: 'de plata' },
} satisfies Record<string, Text>;

const SHARES = {
  immune: { en: 'immune', es: 'inmune' },
  resisted: { en: 'resisted', es: 'resistido' },
  vulnerable: { en: 'vulnerable', es: 'vulnerable' },
} satisfies Record<string, Text>;

const INFLICTS = { en: '{effect} DC {dc}', es: '{effect} CD {dc}' };

/** "1d8+3 slashing + 2d6 fire, magical, paralysis DC 12". `times` follows the dice that it multiplies. */
export function damageText(language: Language, attack: Attack, times = ''): string {
  const { magical, silvered, inflicts, plus = [] } = attack;
  const parts = [{ ...attack, damage: attack.damage + times }, ...plus].map(({ damage, type }) =>
    type ? `${damage} ${DAMAGE_NAMES[type][language]}` : damage,
  );
  return [
    parts.join(' + '),
    magical && ATTACK_MARKS.magical[language],
    silvered && ATTACK_MARKS.silvered[language],
    inflicts && say(language, INFLICTS, { effect: AFFLICTION_NAMES[inflicts.effect][language], dc: inflicts.dc }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Why some figures attack, after their number and name. */
export const MANNER_NAMES: Record<Manner, Text> = {
  support: { en: 'from the ranks behind', es: 'desde las filas de atrás' },
  cleave: { en: 'cleaving', es: 'de hendedura' },
  trample: { en: 'trampling', es: 'al arrollar' },
  stray: { en: 'at the commander', es: 'contra el comandante' },
};

export const MANNER_RULES: Record<Manner, RuleName> = {
  support: 'ranks',
  cleave: 'cleave',
  trample: 'trample',
  stray: 'exposed',
};

/** What a defence that multiplies damage by this share is called. */
export function shareName(language: Language, share: number): string {
  return (share === 0 ? SHARES.immune : share < 1 ? SHARES.resisted : SHARES.vulnerable)[language];
}
