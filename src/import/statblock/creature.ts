import { failure, problem, type Reading } from '../../formats/problem.ts';
import { LIMITS } from '../../formats/schemas.ts';
import type { Power } from '../../rules/creature.ts';
import type { Candidate } from '../finish.ts';
import { IMPORT, NOTES } from '../texts.ts';
import type { Block } from './blocks.ts';
import { BREATH, blastOfEntry, breathOf } from './breath.ts';
import { choicesOf } from './choices.ts';
import { columnsOf } from './columns.ts';
import { isFifthEdition, readFifthEdition } from './fifth-edition.ts';
import { jottedAttacks } from './jotted.ts';
import { Notebook } from './notebook.ts';
import { MAPPED_QUALITY, qualitiesOf } from './qualities.ts';
import { movementOf } from './speed.ts';
import { CASTING, spellsOf } from './spells.ts';
import { clipped, fold } from './text.ts';
import { readThirdEdition } from './third-edition.ts';
import { armourClassOf, hitPointsOf, levelOf, sizeOf } from './vitals.ts';
import type { Armoury } from './weapon.ts';

const MOST_LISTED = 30;

interface Arms {
  readonly armoury: Armoury;
  readonly blasts: readonly Power[];
  /** The names of its other traits. */
  readonly specials: readonly string[];
}

/** One block as a creature, not yet checked against the limits or priced. */
export function draftOf(block: Block, isFifth: boolean = isFifthEdition(block)): Reading<Candidate> {
  const columns = columnsOf(block.values.hd ?? '');
  if (columns > 1) return failure(problem(IMPORT.unclearColumns, { columns }));
  const notebook = new Notebook();
  const ac = armourClassOf(block, notebook);
  const hp = hitPointsOf(block, notebook);
  if (ac === undefined || hp === undefined) {
    const lacks = ac === undefined ? (hp === undefined ? 'both' : 'ac') : 'hp';
    return failure(problem(IMPORT.lacks, { name: block.name ?? 'none', lacks }));
  }
  if (!block.name) notebook.guessed(NOTES.name);
  const size = sizeOf(block, notebook);
  const level = levelOf(block, hp, notebook);
  const { speed, flies } = movementOf(block.values.speed, notebook);
  const { armoury, blasts, specials } = (isFifth ? fifthEditionArms : thirdEditionArms)(block, level, notebook);
  const jotted = armoury.melee.length + armoury.ranged.length === 0 ? jottedAttacks(block) : undefined;
  if (jotted) notebook.guessed(NOTES.jotted);
  const { melee, ranged } = choicesOf(jotted ?? armoury, notebook);
  const { abilities, ...qualities } = qualitiesOf(block, isFifth, notebook);
  const powers = [...blasts, ...spellsOf(block, level, isFifth, notebook)].slice(0, LIMITS.powers);
  noteSpecials(specials, notebook);
  const name = block.name ?? IMPORT.unnamed.en;
  const body = {
    name,
    ...(!block.name && { es: { name: IMPORT.unnamed.es } }),
    size,
    level,
    ac,
    hp,
    speed,
    ...qualities,
  };
  const arms: Candidate['arms'] = {
    melee: melee[0]?.attacks ?? [],
    abilities: [
      ...(melee[0]?.abilities ?? []),
      ...(ranged[0]?.abilities ?? []),
      ...(flies ? ['flight' as const] : []),
      ...abilities,
    ],
    scale: isFifth ? '5e' : '3.5',
  };
  if (ranged[0]) arms.ranged = ranged[0].attack;
  if (powers.length > 0) arms.powers = powers;
  return { ok: true, value: { name, profile: body, arms, notes: notebook.notes, melee, ranged } };
}

function thirdEditionArms(block: Block, level: number, notebook: Notebook): Arms {
  const { armoury, specials } = readThirdEdition(block);
  const others = specials.filter((special) => fold(special).search(BREATH) < 0);
  return { armoury, blasts: breathOf(block, level, notebook), specials: others };
}

function fifthEditionArms(block: Block, level: number, notebook: Notebook): Arms {
  const { armoury, others } = readFifthEdition(block);
  const blasts = others.slice(0, 2 * MOST_LISTED).map((entry) => blastOfEntry(block, entry, level, notebook));
  const specials = others.filter((_, i) => !blasts[i]).map(({ name }) => name);
  return { armoury, blasts: blasts.filter((blast) => blast !== undefined), specials };
}

function noteSpecials(specials: readonly string[], notebook: Notebook): void {
  const unmapped = specials.slice(0, MOST_LISTED).filter((special) => {
    const plain = fold(special);
    return (
      /[a-z]/.test(plain) &&
      !/^(?:none|ningun[oa]s?)\b/.test(plain) &&
      !MAPPED_QUALITY.test(plain) &&
      !CASTING.test(plain)
    );
  });
  if (unmapped.length)
    notebook.leftOut(NOTES.specials, {
      list: [...new Set(unmapped)]
        .map((each) => clipped(each, 60))
        .join(', ')
        .replace(/\.$/, ''),
    });
}
