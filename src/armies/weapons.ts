import type { Attack, RangedAttack } from '../rules/creature.ts';

const MELEE = {
  battleaxe: 'hacha de batalla',
  bite: 'mordisco',
  claw: 'garra',
  club: 'clava',
  dagger: 'daga',
  'dwarven waraxe': 'hacha de guerra enana',
  falchion: 'alfanje',
  gore: 'cornada',
  greataxe: 'gran hacha',
  greatclub: 'gran clava',
  greatsword: 'espadón',
  halberd: 'alabarda',
  handaxe: 'hacha de mano',
  'head butt': 'topetazo',
  'heavy mace': 'maza pesada',
  hoof: 'casco',
  horn: 'cuerno',
  lance: 'lanza de caballería',
  longspear: 'lanza larga',
  longsword: 'espada larga',
  morningstar: 'maza de armas',
  quarterstaff: 'bastón',
  scimitar: 'cimitarra',
  'short sword': 'espada corta',
  shortspear: 'lanza corta',
  slam: 'golpetazo',
  spear: 'lanza',
  stamp: 'pisotón',
  sting: 'aguijón',
  talon: 'espolón',
  warhammer: 'martillo de guerra',
  wing: 'ala',
} as const;

const MISSILES = {
  'composite longbow': { es: 'arco largo compuesto', increment: 22 },
  'heavy crossbow': { es: 'ballesta pesada', increment: 24 },
  javelin: { es: 'jabalina', increment: 6, thrown: true, volleys: 2 },
  'light crossbow': { es: 'ballesta ligera', increment: 16 },
  longbow: { es: 'arco largo', increment: 20 },
  rock: { es: 'roca', increment: 24, thrown: true, volleys: 3 },
  shortbow: { es: 'arco corto', increment: 12 },
  sling: { es: 'honda', increment: 10 },
  spikes: { es: 'púas', increment: 7, thrown: true, volleys: 4 },
  'throwing axe': { es: 'hacha arrojadiza', increment: 2, thrown: true, volleys: 2 },
} as const;

export type Weapon = keyof typeof MELEE;

export function blow(name: Weapon, bonus: number, damage: string): Attack {
  return { name, es: { name: MELEE[name] }, bonus, damage };
}

/** One attack for each bonus: two claws are `[9, 9]`, and a giant's club is `[16, 11]`. */
export function blows(name: Weapon, bonuses: readonly number[], damage: string): Attack[] {
  return bonuses.map((bonus) => blow(name, bonus, damage));
}

export function missile(
  name: keyof typeof MISSILES,
  bonus: number,
  damage: string,
  more: Pick<RangedAttack, 'shots' | 'volleys'> = {},
): RangedAttack {
  const { es, ...reach } = MISSILES[name];
  return { name, es: { name: es }, bonus, damage, ...reach, ...more };
}
