import type { Size } from '../../rules/creature.ts';
import type { NeutralCreature } from '../neutral.ts';
import { areasAmong, breathIn } from '../prose/areas.ts';
import { sizeIn } from '../prose/kind.ts';
import { qualitiesIn } from '../prose/qualities.ts';
import { speedsIn } from '../prose/speed.ts';
import { castingIn } from '../prose/spell-list.ts';
import { vitalsIn } from '../prose/vitals.ts';
import type { Block } from './blocks.ts';
import { isFifthEdition, readFifthEdition } from './fifth-edition.ts';
import { jottedAttacks } from './jotted.ts';
import { readThirdEdition } from './third-edition.ts';

type Arms = Pick<NeutralCreature, 'game' | 'armoury' | 'areas' | 'traits'>;

export function creatureOfBlock(block: Block): NeutralCreature {
  const { name, plain, values } = block;
  const { armoury, ...arms } = isFifthEdition(block) ? fifthEditionArms(block) : thirdEditionArms(block);
  return {
    name,
    size: sizeOf(block),
    kind: values.kind?.slice(0, 45) ?? '',
    ...vitalsIn(values),
    speeds: speedsIn(values.speed ?? ''),
    armoury: (armoury.melee.length + armoury.ranged.length === 0 && jottedAttacks(block)) || armoury,
    ...arms,
    casting: castingIn(plain),
    qualities: qualitiesIn(plain),
  };
}

function thirdEditionArms(block: Block): Arms {
  const { armoury, specials } = readThirdEdition(block);
  const traits = specials.map((name) => ({ name, text: '' }));
  return { game: '3.5', armoury, areas: breathIn(block.text, block.plain), traits };
}

function fifthEditionArms(block: Block): Arms {
  const { armoury, others } = readFifthEdition(block);
  const traits = others.map(({ name, start, end }) => ({ name, text: block.plain.slice(start, end) }));
  return { game: '5e', armoury, ...areasAmong(traits) };
}

function sizeOf({ values, plain, name = '' }: Block): Size | undefined {
  const labelled = /\b(?:size|tamano)(?:\/type|\/tipo)?\s?:\s?([^\n]{1,40})/.exec(plain)?.[1];
  const head = plain.slice(name.length, 200).split(/\d/, 1)[0] ?? '';
  return sizeIn(values.kind ?? labelled ?? head);
}
