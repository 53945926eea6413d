import { BESTIARY } from '../../armies/bestiary.ts';
import type { Creature } from '../../rules/creature.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import type { Unit } from '../../rules/position.ts';
import type { Refusal } from '../../rules/refusal.ts';
import type { Formation } from '../../rules/scenario.ts';
import { rankLength } from '../../rules/tray.ts';
import { unitFrom, unitRefusals } from '../../rules/troops.ts';

/** For each creature on offer, another of its size to mix in. */
export const STRANGERS = { goblin: 'kobold', spearman: 'orc', ogre: 'knight', treant: 'treant' } as const;

export type Kind = keyof typeof STRANGERS;

/** A troop, the commander, another creature, or an empty place. */
export type Mark = 'X' | 'C' | 'Y' | '.';

export interface Arrangement {
  readonly kind: Kind;
  readonly formation: Formation;
  /** Every row of the tray, the front one first. */
  readonly rows: readonly string[];
}

const COMMANDER = 'captain';

export function creatureAt(kind: Kind, mark: Mark): Creature {
  return BESTIARY.creatures[mark === 'C' ? COMMANDER : mark === 'Y' ? STRANGERS[kind] : kind] as Creature;
}

export function rankOf(kind: Kind): number {
  return rankLength(creatureAt(kind, 'X').size, STANDARD_NUMBERS);
}

/** Pads or cuts the rows to the tray. */
export function arranged(kind: Kind, formation: Formation, rows: readonly string[]): Arrangement {
  const rank = rankOf(kind);
  return {
    kind,
    formation,
    rows: Array.from({ length: rank }, (_, row) => (rows[row] ?? '').padEnd(rank, '.').slice(0, rank)),
  };
}

/** Puts a figure in a place, or takes it off if it is there already. There is only one commander. */
export function toggled(arrangement: Arrangement, row: number, file: number, mark: Mark): Arrangement {
  const placed = arrangement.rows[row]?.[file] === mark ? '.' : mark;
  const rows = arrangement.rows.map((text, index) => {
    const marks = [...(placed === 'C' ? text.replace('C', 'X') : text)];
    return (index === row ? marks.with(file, placed) : marks).join('');
  });
  return { ...arrangement, rows };
}

/** The same number of figures in close order, all of one creature, on the tray of `kind`. */
export function closedUp({ rows, formation }: Arrangement, kind: Kind): Arrangement {
  const rank = rankOf(kind);
  const places = Math.min(rank * rank, rows.join('').replaceAll('.', '').length);
  const marks = Array.from({ length: places }, () => 'X');
  if (places > 0 && rows.some((row) => row.includes('C'))) {
    marks[rows[0]?.includes('C') ? (Math.min(places, rank) - 1) >> 1 : places - 1] = 'C';
  }
  const closed = Array.from({ length: rank }, (_, row) => marks.slice(row * rank, (row + 1) * rank).join(''));
  return arranged(
    kind,
    formation,
    closed.map((row) => '.'.repeat((rank - row.length) >> 1) + row),
  );
}

/** The unit that the figures make, and why the rules refuse it if they do. Undefined for an empty tray. */
export function judge({ kind, formation, rows }: Arrangement): { unit: Unit; refusals: Refusal[] } | undefined {
  const marks = rows.join('').replaceAll('.', '');
  if (marks === '') return undefined;
  const count = marks.replace('C', '').length;
  const leads = rows[0]?.includes('C') ? 'front' : 'rear';
  const creature = count === 0 ? COMMANDER : marks.includes('X') ? kind : STRANGERS[kind];
  const commander = count > 0 && marks.includes('C') ? ({ creature: COMMANDER, leads } as const) : undefined;
  const setup = { id: 'tray', creature, count: Math.max(1, count), formation, commander, layout: rows };
  const unit = unitFrom({ creatures: BESTIARY.creatures, rules: STANDARD_NUMBERS }, { id: 'tray' }, setup);
  return { unit, refusals: unitRefusals(unit, STANDARD_NUMBERS) };
}

export const EXAMPLES = {
  block: arranged('spearman', 'formed', ['XXCXX', 'XXXXX', 'XXXXX', 'XXXXX']),
  shortLast: arranged('spearman', 'formed', ['XXXXX', 'XXXXX', '.XXX.']),
  column: arranged('goblin', 'unformed', ['.XXXX.', '.XXXX.', '.XXXX.', '..XX..']),
  ogres: arranged('ogre', 'formed', ['XXX']),
  shortRank: arranged('spearman', 'formed', ['XXXX.', 'XXXX.']),
  holes: arranged('spearman', 'formed', ['XXXXX', 'XX.XX', 'XXXXX']),
  offEdge: arranged('spearman', 'unformed', ['', 'XXXXX', 'XXXXX']),
  mixed: arranged('spearman', 'formed', ['XXXXX', 'XYYYX']),
};
