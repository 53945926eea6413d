import type { Attack, RangedAttack } from '../rules/creature.ts';

const MELEE = {
  battleaxe: { es: 'hacha de batalla', type: 'slashing' },
  bite: { es: 'mordisco', type: 'piercing' },
  claw: { es: 'garra', type: 'slashing' },
  club: { es: 'clava', type: 'bludgeoning' },
  dagger: { es: 'daga', type: 'piercing' },
  'dwarven waraxe': { es: 'hacha de guerra enana', type: 'slashing' },
  falchion: { es: 'alfanje', type: 'slashing' },
  fist: { es: 'puño', type: 'bludgeoning' },
  gore: { es: 'cornada', type: 'piercing' },
  greataxe: { es: 'gran hacha', type: 'slashing' },
  greatclub: { es: 'gran clava', type: 'bludgeoning' },
  greatsword: { es: 'espadón', type: 'slashing' },
  halberd: { es: 'alabarda', type: 'slashing' },
  handaxe: { es: 'hacha de mano', type: 'slashing' },
  'head butt': { es: 'topetazo', type: 'bludgeoning' },
  'heavy mace': { es: 'maza pesada', type: 'bludgeoning' },
  hoof: { es: 'casco', type: 'bludgeoning' },
  horn: { es: 'cuerno', type: 'piercing' },
  lance: { es: 'lanza de caballería', type: 'piercing' },
  longspear: { es: 'lanza larga', type: 'piercing' },
  longsword: { es: 'espada larga', type: 'slashing' },
  morningstar: { es: 'maza de armas', type: 'bludgeoning' },
  quarterstaff: { es: 'bastón', type: 'bludgeoning' },
  scimitar: { es: 'cimitarra', type: 'slashing' },
  'short sword': { es: 'espada corta', type: 'piercing' },
  shortspear: { es: 'lanza corta', type: 'piercing' },
  slam: { es: 'golpetazo', type: 'bludgeoning' },
  spear: { es: 'lanza', type: 'piercing' },
  stamp: { es: 'pisotón', type: 'bludgeoning' },
  sting: { es: 'aguijón', type: 'piercing' },
  talon: { es: 'espolón', type: 'slashing' },
  warhammer: { es: 'martillo de guerra', type: 'bludgeoning' },
  wing: { es: 'ala', type: 'bludgeoning' },
} as const;

const MISSILES = {
  'composite longbow': { es: 'arco largo compuesto', type: 'piercing', increment: 22 },
  'heavy crossbow': { es: 'ballesta pesada', type: 'piercing', increment: 24 },
  javelin: { es: 'jabalina', type: 'piercing', increment: 6, thrown: true, volleys: 2 },
  'light crossbow': { es: 'ballesta ligera', type: 'piercing', increment: 16 },
  longbow: { es: 'arco largo', type: 'piercing', increment: 20 },
  rock: { es: 'roca', type: 'bludgeoning', increment: 24, thrown: true, volleys: 3 },
  shortbow: { es: 'arco corto', type: 'piercing', increment: 12 },
  sling: { es: 'honda', type: 'bludgeoning', increment: 10 },
  spikes: { es: 'púas', type: 'piercing', increment: 7, thrown: true, volleys: 4 },
  'throwing axe': { es: 'hacha arrojadiza', type: 'slashing', increment: 2, thrown: true, volleys: 2 },
} as const;

export type Weapon = keyof typeof MELEE;

/** What an attack has beyond its weapon. */
type Extras = Pick<Attack, 'magical' | 'silvered' | 'plus' | 'inflicts'>;

export function blow(name: Weapon, bonus: number, damage: string, more: Extras = {}): Attack {
  const { es, type } = MELEE[name];
  return { name, es: { name: es }, bonus, damage, type, ...more };
}

/** One attack for each bonus: two claws are `[9, 9]`, and a giant's club is `[16, 11]`. */
export function blows(name: Weapon, bonuses: readonly number[], damage: string, more: Extras = {}): Attack[] {
  return bonuses.map((bonus) => blow(name, bonus, damage, more));
}

export function missile(
  name: keyof typeof MISSILES,
  bonus: number,
  damage: string,
  more: Extras & Pick<RangedAttack, 'shots' | 'volleys'> = {},
): RangedAttack {
  const { es, ...reach } = MISSILES[name];
  return { name, es: { name: es }, bonus, damage, ...reach, ...more };
}
