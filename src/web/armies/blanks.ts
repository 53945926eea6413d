import { ARMY_SIZES } from '../../armies/lists.ts';
import { priced } from '../../armies/price.ts';
import { ARMY_FORMAT, type Army } from '../../formats/army-list.ts';
import type { Text } from '../../language/language.ts';
import type { Creature, Named } from '../../rules/creature.ts';
import { CREATURE } from './creature-texts.ts';
import { BUILDER } from './texts.ts';

export function namedAs({ en, es }: Text): Named & { readonly name: string } {
  return { name: en, es: { name: es } };
}

export function newArmy(): Army {
  return { format: ARMY_FORMAT, ...namedAs(BUILDER.untitled), budget: ARMY_SIZES[1].budget, creatures: {}, units: [] };
}

export function newCreature(): Creature {
  const body = { size: 'medium', level: 1, ac: 14, hp: 6, speed: 6 } as const;
  return priced({ ...namedAs(CREATURE.untitled), ...body, melee: [{ bonus: 2, damage: '1d8' }], abilities: [] });
}
