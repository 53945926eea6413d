import { type Language, nameOf, say } from '../language/language.ts';
import { capitalised, sideName } from '../language/names.ts';
import { pluralName } from '../language/nouns.ts';
import { REPORT } from './chronicle/framing-texts.ts';
import { type Count, type Tally, type TallyRow, totalOf } from './tally.ts';

/** The columns of figures, in the order that every form of a report has them. */
export const COUNT_COLUMNS = ['started', 'dead', 'fled', 'surviving', 'kills'] as const satisfies (keyof Count)[];

export interface LossRow extends Count {
  readonly name: string;
  readonly creature: string;
  readonly wounds: number;
  readonly notes: string;
}

/** One side's dead, fled and surviving, in words. */
export interface Losses {
  readonly side: string;
  readonly rows: readonly LossRow[];
  readonly total: Count;
}

function plainName(language: Language, { label, creature, hero }: TallyRow): string {
  return (
    nameOf(language, label) ?? capitalised(hero ? (nameOf(language, creature) ?? '') : pluralName(language, creature))
  );
}

function notesOn(language: Language, { hero, dead, down, wounds, creature, routed, added, removed }: TallyRow): string {
  return [
    down && REPORT[down][language],
    hero &&
      dead === 0 &&
      !down &&
      wounds > 0 &&
      say(language, REPORT.hitPoints, { left: creature.hp - wounds, hp: creature.hp }),
    routed && REPORT.routed[language],
    added && REPORT.added[language],
    removed && REPORT.removed[language],
  ]
    .filter(Boolean)
    .join('; ');
}

/** Units that would share a name are numbered, as they are in play. */
export function lossesOf(language: Language, { units, position }: Tally): Losses[] {
  const names = units.map((row) => plainName(language, row));
  const lossRow = (row: TallyRow): LossRow => {
    const name = plainName(language, row);
    const namesakes = units.filter((_, index) => names[index] === name);
    return {
      ...totalOf([row]),
      name: namesakes.length > 1 ? `${name} ${namesakes.indexOf(row) + 1}` : name,
      creature: nameOf(language, row.creature) ?? row.kind,
      wounds: row.wounds,
      notes: notesOn(language, row),
    };
  };
  return position.sides.map(({ id }) => {
    const rows = units.filter(({ side }) => side === id);
    return { side: sideName(language, position, id), rows: rows.map(lossRow), total: totalOf(rows) };
  });
}
