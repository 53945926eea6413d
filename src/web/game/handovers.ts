import { type Language, say, type Text } from '../../language/language.ts';
import { heroName } from '../../language/log-rulings.ts';
import { playerName } from '../../language/names.ts';
import type { Position } from '../../rules/position.ts';
import type { BattleSetup } from '../storage/battles.ts';

/** A side or a hero passed between a person and the computer, when the record had `at` entries. */
export interface Handover {
  readonly at: number;
  readonly of: 'player' | 'hero';
  readonly id: string;
  readonly toPerson: boolean;
}

const HANDOVER = {
  en: 'Change of command: {name}, {toPerson, select, true {to a person} other {to the computer}}.',
  es: 'Cambio de mando: {name}, {toPerson, select, true {a una persona} other {al ordenador}}.',
} satisfies Text;

/** The handovers so far, and those that a new set-up makes. One that is reversed before any order is forgotten. */
export function handoversAfter(before: BattleSetup, after: BattleSetup, at: number): Handover[] {
  const people = ({ seats, personal = [] }: BattleSetup): Record<Handover['of'], readonly string[]> => ({
    player: seats.filter(({ driver }) => driver === 'here').map(({ player }) => player),
    hero: personal,
  });
  const [was, is] = [people(before), people(after)];
  const handovers = [...(before.handovers ?? [])];
  for (const of of ['player', 'hero'] as const) {
    for (const id of new Set([...was[of], ...is[of]])) {
      if (was[of].includes(id) === is[of].includes(id)) continue;
      const reversed = handovers.findIndex((each) => each.at === at && each.of === of && each.id === id);
      if (reversed >= 0) handovers.splice(reversed, 1);
      else handovers.push({ at, of, id, toPerson: is[of].includes(id) });
    }
  }
  return handovers;
}

export function handoverText(language: Language, position: Position, { of, id, toPerson }: Handover): string {
  return say(language, HANDOVER, { name: (of === 'player' ? playerName : heroName)(language, position, id), toPerson });
}
