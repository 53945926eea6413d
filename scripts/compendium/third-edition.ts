import type { NeutralCreature } from '../../src/import/neutral.ts';
import { areasAmong } from '../../src/import/prose/areas.ts';
import { clean } from '../../src/import/prose/clean.ts';
import { DARKVISION, defencesIn } from '../../src/import/prose/defences.ts';
import { sizeIn } from '../../src/import/prose/kind.ts';
import { speedsIn } from '../../src/import/prose/speed.ts';
import { fold } from '../../src/import/prose/text.ts';
import { byAttackAndFullAttack } from '../../src/import/statblock/third-edition.ts';
import { BREATHS, CASTERS, REGENERATION_BANES } from './third-edition-text.ts';

/** A creature of srd35-creatures.json, which has the table of its stat block but not the text under it. */
interface Listed {
  readonly name: string;
  readonly size: string;
  readonly type: string;
  readonly subtypes: readonly string[];
  readonly hitDice: number;
  readonly hp: number;
  readonly ac: number;
  readonly attack: string | null;
  readonly fullAttack: string | null;
  readonly specialAttacks: readonly string[];
  readonly specialQualities: readonly string[];
  readonly raw: { readonly speed?: string; readonly abilities?: string };
}

export function creatureOfThirdEdition(listed: Listed): NeutralCreature {
  const { name, ac, hp, raw } = listed;
  const specials = [...listed.specialAttacks, ...listed.specialQualities].map(clean);
  const qualities = specials.join('; ');
  const defences = defencesIn(qualities, fold(qualities));
  const { regeneration } = defences;
  const mindless = /Int\s[—–]/.test(raw.abilities ?? '') ? ' mindless' : '';
  const banes = REGENERATION_BANES.find(([pattern]) => pattern.test(name))?.[1] ?? '';
  const [[attack = '', damage] = [], [fullAttack = ''] = []] = [listed.attack, listed.fullAttack].map((line) =>
    clean(line ?? '').split('; Damage: '),
  );
  const caster = CASTERS[name];
  const breath = BREATHS[name];
  return {
    game: '3.5',
    name,
    size: sizeIn(fold(listed.size)),
    kind: fold(`${listed.type} (${listed.subtypes.join(', ')})${mindless}`),
    ac,
    hp,
    level: Math.max(1, Math.floor(listed.hitDice)),
    speeds: speedsIn(fold(clean(raw.speed ?? ''))),
    armoury: byAttackAndFullAttack(attack, fullAttack, damage),
    areas: breath ? areasAmong([{ name: 'Breath weapon', text: breath }]).areas : [],
    traits: specials.map((special) => ({ name: special, text: '' })),
    casting: caster && {
      level: caster.level,
      spells: Object.entries(caster.spells).map(([spell, uses]) => ({ name: spell, uses })),
    },
    defences: { ...defences, regeneration: regeneration && { ...regeneration, unless: banes } },
    darkvision: DARKVISION.test(fold(qualities)),
  };
}
