import { failure, problem, type Reading } from '../../formats/problem.ts';
import { LIMITS } from '../../formats/schemas.ts';
import type { Candidate } from '../finish.ts';
import type { NeutralCreature } from '../neutral.ts';
import { Notebook } from '../notebook.ts';
import { IMPORT, NOTES } from '../texts.ts';
import { guessedLevel, hitPointsOf, movementOf } from './body.ts';
import { choicesOf } from './choices.ts';
import { blastOf, spellsOf } from './powers.ts';
import { noteTraits, qualitiesOf } from './traits.ts';

/** Another game's creature as one of ours, with a note of everything guessed or left out. It is not yet priced. */
export function convert(neutral: NeutralCreature): Reading<Candidate> {
  const notebook = new Notebook();
  const { ac, otherAc, game, casting } = neutral;
  if (otherAc !== undefined) notebook.leftOut(NOTES.otherAc, { other: otherAc });
  const hp = hitPointsOf(neutral, notebook);
  if (ac === undefined || hp === undefined) {
    const lacks = ac === undefined ? (hp === undefined ? 'both' : 'ac') : 'hp';
    return failure(problem(IMPORT.lacks, { name: neutral.name ?? 'none', lacks }));
  }
  if (!neutral.name) notebook.guessed(NOTES.name);
  if (!neutral.size) notebook.guessed(NOTES.size);
  const level = neutral.level ?? guessedLevel(hp, notebook);
  const { speed, flies } = movementOf(neutral.speeds, notebook);
  const blasts = neutral.areas.map((area) => blastOf(area, level, notebook));
  const { melee, ranged } = choicesOf(neutral.armoury, notebook);
  const { abilities, ...qualities } = qualitiesOf(neutral, notebook);
  const powers = [...blasts, ...(casting ? spellsOf(casting, level, game, notebook) : [])].slice(0, LIMITS.powers);
  noteTraits(neutral, notebook);
  const name = neutral.name ?? IMPORT.unnamed.en;
  const profile = {
    name,
    ...(!neutral.name && { es: { name: IMPORT.unnamed.es } }),
    size: neutral.size ?? 'medium',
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
    scale: game,
  };
  if (ranged[0]) arms.ranged = ranged[0].attack;
  if (powers.length > 0) arms.powers = powers;
  return { ok: true, value: { name, profile, arms, notes: notebook.notes, melee, ranged } };
}
