import type { Speeds, Vitals } from '../../neutral.ts';
import { inchesOf } from '../../prose/distance.ts';
import { vitalsIn } from '../../prose/vitals.ts';
import { at, isRecord, itemsIn, numberOf, textOf } from '../record.ts';
import { type Actor, formulaText, type Item, isInUse, membersOf } from './actor.ts';

const ARMOUR_CLASSES: Readonly<Record<string, string>> = {
  natural: '@attributes.ac.flat',
  default: '@attributes.ac.armor + @attributes.ac.dex',
  mage: '13 + @abilities.dex.mod',
  draconic: '13 + @abilities.dex.mod',
  unarmoredMonk: '10 + @abilities.dex.mod + @abilities.wis.mod',
  unarmoredBarb: '10 + @abilities.dex.mod + @abilities.con.mod',
  unarmoredBard: '10 + @abilities.dex.mod + @abilities.cha.mod',
};
const MODES = { walk: 'land', fly: 'fly', swim: 'swim', climb: 'other', burrow: 'other' } as const;

function armourClassOf(actor: Actor): Pick<Vitals, 'ac' | 'formula'> {
  const calc = textOf(actor.get('attributes.ac.calc'));
  const fixed =
    actor.get('attributes.ac.override') ??
    (calc === 'flat' ? actor.get('attributes.ac.flat') : calc ? undefined : actor.get('attributes.ac.value'));
  if (fixed !== undefined) return { ac: actor.number(fixed) };
  const kindOf = (item: Item): string => textOf(item.get('type.value') ?? item.get('armor.type'));
  const worn = (...kinds: string[]): Item | undefined =>
    actor.items.find((item) => item.type === 'equipment' && item.get('equipped') && kinds.includes(kindOf(item)));
  const worth = (item: Item): number =>
    (numberOf(item.get('armor.value')) ?? 0) + ((isInUse(item) && actor.number(item.get('armor.magicalBonus'))) || 0);
  const [armour, shield] = [worn('light', 'medium', 'heavy'), worn('shield')];
  const dex =
    armour && kindOf(armour) === 'heavy'
      ? 0
      : Math.min(actor.modifier('dex'), numberOf(armour?.get('armor.dex')) ?? Infinity);
  const base = armour ? worth(armour) : 10;
  const formula = Object.hasOwn(ARMOUR_CLASSES, calc) ? ARMOUR_CLASSES[calc] : actor.get('attributes.ac.formula');
  const text = `${formulaText(formula) || calc || '?'} + ${formulaText(actor.get('attributes.ac.bonus')) || 0}`;
  const ac = actor.number(text, { 'attributes.ac.armor': base, 'attributes.ac.base': base, 'attributes.ac.dex': dex });
  return ac === undefined
    ? { formula: { figure: 'ac', text: text.replace(/ \+ 0$/, '') } }
    : { ac: ac + (shield ? worth(shield) : 0) };
}

/** What a class has added at each of its levels: "max", "avg" or a roll. */
function hitPointsOfClass(item: Item, constitution: number): number {
  const sides = Number(/\d+$/.exec(textOf(item.get('hd.denomination') ?? item.get('hitDice')))?.[0] ?? 8);
  const taken = at(
    membersOf(item.get('advancement')).find((each) => at(each, 'type') === 'HitPoints'),
    'value',
  );
  const levels = isRecord(taken) ? Object.values(taken) : [];
  const rolls = levels.map((roll) => (roll === 'max' ? sides : (numberOf(roll) ?? sides / 2 + 1)));
  return rolls.reduce((sum, roll) => sum + Math.max(1, roll + constitution), 0);
}

function hitPointsOf(actor: Actor): number | undefined {
  const stated = actor.number(actor.get('attributes.hp.max'));
  if (stated || !actor.isCharacter) return stated || undefined;
  const bonus = (kind: string): number => actor.number(actor.get(`attributes.hp.bonuses.${kind}`)) ?? 0;
  const ofClasses = actor.classes.reduce((sum, item) => sum + hitPointsOfClass(item, actor.modifier('con')), 0);
  return ofClasses
    ? ofClasses + bonus('level') * actor.level + bonus('overall')
    : numberOf(actor.get('attributes.hp.value')) || undefined;
}

export function vitalsOf(actor: Actor): Vitals {
  const { hitDice, level } = vitalsIn({ hd: textOf(actor.get('attributes.hp.formula')) });
  return {
    ...armourClassOf(actor),
    hp: hitPointsOf(actor),
    hitDice,
    level: actor.isCharacter ? actor.level || undefined : level,
  };
}

/** A character's speeds are its people's, unless it has its own; an effect adds to either. */
export function speedsOf(actor: Actor): Speeds {
  const race = actor.items.find(({ type }) => type === 'race');
  const unit = textOf(actor.get('attributes.movement.units') ?? race?.get('movement.units')) === 'm' ? 'm' : 'ft';
  const speeds: Speeds = {};
  for (const [mode, kind] of Object.entries(MODES)) {
    const own = actor.get(`attributes.movement.${mode}`) ?? actor.get(`attributes.movement.speeds.${mode}`);
    const inborn = race?.get(`movement.${mode}`) ?? race?.get(`movement.speeds.${mode}`);
    const length = actor.number(formulaText(own).replace(/^0 \+/, `${formulaText(inborn) || 0} +`) || inborn);
    if (length || (length === 0 && kind === 'land')) speeds[kind] ??= inchesOf(`${length} ${unit}`);
  }
  return speeds;
}

/** Foundry keeps weapon types apart from what gets past them; a block says both in one breath. */
export function defenceList(actor: Actor, key: 'di' | 'dr' | 'dv' | 'ci'): string {
  const types = itemsIn(actor.get(`traits.${key}.value`)).map(textOf);
  const bypasses = itemsIn(actor.get(`traits.${key}.bypasses`));
  const isWeapon = (type: string): boolean => /^(?:bludgeoning|piercing|slashing)$/.test(type);
  const weapons = bypasses.includes('mgc') ? types.filter(isWeapon) : [];
  const mundane = types.includes('physical') ? 'bludgeoning, piercing, slashing' : weapons.join(', ');
  return [
    ...types.filter((type) => !weapons.includes(type) && type !== 'physical'),
    textOf(actor.get(`traits.${key}.custom`)),
    mundane && `${mundane} from nonmagical attacks${bypasses.includes('sil') ? ' that are not silvered' : ''}`,
  ].join('; ');
}
