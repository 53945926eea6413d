import type { Ability } from '../../rules/abilities.ts';
import type { DamageType } from '../../rules/damage.ts';
import { remembered } from './remembered.ts';
import { fold } from './text.ts';

/** What the 3.5 tables say of a missile, which a block takes for granted. */
export interface Missile {
  /** In inches. */
  readonly increment: number;
  readonly thrown?: true;
  /** A figure carries only so many; the number is ours. */
  readonly volleys?: number;
  readonly reload?: true;
}

const HAND: Omit<Missile, 'increment'> = { thrown: true, volleys: 2 };

/** The first that matches counts. */
const MISSILES: readonly (readonly [RegExp, Missile])[] = [
  [/hand crossbow|ballestas? de mano/, { increment: 6 }],
  [/repeating heavy|heavy repeating|pesadas? de repeticion/, { increment: 24 }],
  [/repeating|repeticion/, { increment: 16 }],
  [/heavy crossbow|crossbow, heavy|ballestas? pesada/, { increment: 24, reload: true }],
  [/crossbow|ballesta/, { increment: 16, reload: true }],
  [/composite long ?bow|arcos? largos? compuesto/, { increment: 22 }],
  [/composite short ?bow|arcos? cortos? compuesto/, { increment: 14 }],
  [/long ?bow|arcos? largo/, { increment: 20 }],
  [/bows?\b|\barcos?\b/, { increment: 12 }],
  [/\bsling|\bhonda/, { increment: 10 }],
  [/musket|mosquete|arcabuz/, { increment: 8, reload: true }],
  [/\b(?:rock|boulder|roca|penasco)s?\b/, { increment: 24, thrown: true, volleys: 3 }],
  [/javelin|jabalina/, { increment: 6, ...HAND }],
  [/spear|\blanza|\bdart|\bdardo|light hammer|martillos? ligero|starknife/, { increment: 4, ...HAND }],
  [
    /dagger|\bdaga|axe\b|axes\b|\bhacha|trident|\bclub|\bclava|hammer|martillo|shuriken|\bbolas|\bnet\b|\bred\b/,
    { increment: 2, ...HAND },
  ],
];

const MELEE_ABILITIES: readonly (readonly [Ability, RegExp])[] = [
  [
    'reach',
    /long ?spear|\bpikes?\b|glaive|guisarme|ranseur|spiked chain|lucerne|bardiche|lanzas? larga|\bpicas?\b|\bguja|bisarma|\bronca|cadena armada/,
  ],
  ['brace', /long ?spear|\bpikes?\b|halberd|lanzas? larga|\bpicas?\b|alabarda/],
  ['lance', /(?<!sonic )\blances?\b|lanzas? de caballeria/],
];

/** Only 5e and Pathfinder 2e print a weapon's type. The first that matches counts. */
const TYPES: readonly (readonly [DamageType, RegExp])[] = [
  ['necrotic', /incorporeal touch|toque incorporeo/],
  [
    'piercing',
    /bite|sting|gore|horn|tusk|beak|spear|pike|lance|javelin|bow\b|arrow|dart|dagger|rapier|short ?sword|trident|spi[kn]e|pick|ranseur|mordisco|aguijon|cornada|lanza|\bpica|jabalina|\barco|ballesta|daga|estoque|espada corta/,
  ],
  [
    'slashing',
    /claw|talon|rake|sword|axe|scimitar|falchion|glaive|halberd|guisarme|scythe|sickle|whip|garra|zarpa|espad|hacha|cimitarra|alfanje|alabarda|guja/,
  ],
  [
    'bludgeoning',
    /slam|club|mace|hammer|flail|morningstar|staff|hoo[fv]|rock|sling|fist|unarmed|tail|wing|tentacle|stamp|butt|golpe|clava|maza|martillo|mangual|baston|casco|roca|honda|\bcola|coletazo|tentaculo/,
  ],
];

export const typeOfWeapon = remembered((name): DamageType | undefined => {
  const plain = fold(name);
  return TYPES.find(([, pattern]) => pattern.test(plain))?.[0];
});

export const missileOf = remembered((name): Missile | undefined => {
  const plain = fold(name);
  return MISSILES.find(([pattern]) => pattern.test(plain))?.[1];
});

/** For an attack that says neither "melee" nor "ranged". */
export function isShot(name: string): boolean {
  return /bows?\b|\barco|ballesta|sling|honda|\brays?\b|\brayo|javelin|jabalina|\b(?:rock|roca)\b/.test(fold(name));
}

/** A part of the body, which strikes beside the others and not in their place. */
export function isNatural(name: string): boolean {
  return /\b(?:bite|claw|talon|gore|sting|tail|beak|hoo[fv]|tentacle|mordisco|garra|zarpa|cornada|aguijon|cola\b|tentaculo)/.test(
    fold(name),
  );
}

export const abilitiesOfWeapon = remembered((name): readonly Ability[] => {
  const plain = fold(name);
  return MELEE_ABILITIES.filter(([, pattern]) => pattern.test(plain)).map(([ability]) => ability);
});
