import type { Creature, Named } from '../rules/creature.ts';

/** A creature before it is priced. */
export type Profile = Omit<Creature, 'points'>;

export type Profiles = Readonly<Record<string, Profile>>;

/** English and Spanish, each as "singular / plural". */
export function called(english: string, spanish: string): Named & { readonly name: string } {
  const [name = english, plural = name] = english.split(' / ');
  const [nombre = spanish, plurales = nombre] = spanish.split(' / ');
  return { name, plural, es: { name: nombre, plural: plurales } };
}
