import type { Problem } from '../../formats/problem.ts';
import { sizeProblems } from '../../formats/scenario.ts';
import { clamp } from '../../geometry/point.ts';
import { type Language, say } from '../../language/language.ts';
import { playerName } from '../../language/names.ts';
import { refusalText } from '../../language/refusals.ts';
import { checkScenario, LARGEST_TABLE, SMALLEST_TABLE } from '../../rules/check.ts';
import type { Position } from '../../rules/position.ts';
import type { Refusal } from '../../rules/refusal.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { startingPosition } from '../../rules/start.ts';
import { seatsOf } from '../../rules/zones.ts';
import { EDITOR } from './texts.ts';

export interface Fault extends Problem {
  readonly refusal?: Refusal;
}

/** Something to draw, even of a draft whose table is no legal size or cannot seat its players. */
export function sketchOf(draft: Scenario): Position {
  const width = clamp(draft.table.width, SMALLEST_TABLE.width, LARGEST_TABLE.width);
  const depth = clamp(draft.table.depth, SMALLEST_TABLE.depth, LARGEST_TABLE.depth);
  const scenario = { ...draft, table: { ...draft.table, width, depth } };
  if (seatsOf(scenario)) return startingPosition(scenario);
  const strip = width / scenario.players.length;
  const players = scenario.players.map((player, seat) => ({
    zone: [seat * strip, 0, (seat + 1) * strip - 1, 6] as const,
    ...player,
  }));
  return startingPosition({ ...scenario, players });
}

function worded(words: (language: Language) => string): Problem['message'] {
  return { en: words('en'), es: words('es') };
}

/** All that keeps a draft from being played, with units and pieces named as the editor shows them. */
export function faultsOf(draft: Scenario, sketch: Position): Fault[] {
  const unarmed = draft.players.filter(({ units }) => units.length === 0);
  const { victory } = draft;
  return [
    ...sizeProblems(draft).map((problem) => ({ ...problem, path: undefined })),
    ...unarmed.map(
      ({ id }): Fault => ({
        rule: 'format',
        message: worded((language) => say(language, EDITOR.noUnits, { player: playerName(language, sketch, id) })),
      }),
    ),
    ...(victory.kind === 'slay' && victory.generals.length === 0
      ? [{ rule: 'victory' as const, message: EDITOR.noGeneral }]
      : []),
    ...checkScenario(draft).map((refusal) => ({
      refusal,
      rule: refusal.rule,
      unit: refusal.unit,
      message: worded((language) => refusalText(language, refusal, sketch)),
    })),
  ];
}
