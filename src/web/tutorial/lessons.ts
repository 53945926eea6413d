import { BESTIARY } from '../../armies/bestiary.ts';
import { building, patch } from '../../armies/scenarios/scenery.ts';
import { at, ledBy, named, UNFORMED, unit } from '../../armies/scenarios/setup.ts';
import { creaturesOf } from '../../formats/army-list.ts';
import { withPrices } from '../../formats/prices.ts';
import type { Point } from '../../geometry/point.ts';
import { gapToPoint } from '../../geometry/space.ts';
import type { BattleEvent } from '../../rules/events.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import { type Position, unitOf } from '../../rules/position.ts';
import type { Scenario, TerrainPiece, UnitSetup } from '../../rules/scenario.ts';
import { LESSON_TEXTS, type LessonTexts, TUTORIAL } from './texts.ts';

export const PUPIL = 'south';
export const ENEMY = 'north';

export interface Lesson {
  readonly texts: LessonTexts;
  readonly scenario: Scenario;
  /** The units to choose. A lesson without any is a whole battle, in which the enemy fights back. */
  readonly units: readonly string[];
  /** What to send it at. */
  readonly target?: string;
  readonly point?: Point;
  isLearnt(position: Position, events: readonly BattleEvent[]): boolean;
}

function drill(
  texts: LessonTexts,
  ours: UnitSetup[],
  theirs: UnitSetup[],
  terrain: TerrainPiece[],
): Pick<Lesson, 'texts' | 'scenario'> {
  const isBattle = ours.every((each) => !each.at);
  const scenario: Scenario = {
    format: 'hueste/scenario@1',
    name: texts.title.en,
    es: { name: texts.title.es },
    table: { width: isBattle ? 44 : 36, depth: 24 },
    terrain,
    creatures: creaturesOf([...ours, ...theirs], BESTIARY.creatures),
    players: [
      { id: PUPIL, ...named(TUTORIAL.you.en, TUTORIAL.you.es), units: ours },
      { id: ENEMY, ...named(TUTORIAL.enemy.en, TUTORIAL.enemy.es), units: theirs },
    ],
    deployment: isBattle ? 'zones' : 'free',
    victory: { kind: isBattle ? 'break' : 'annihilation' },
    rules: STANDARD_NUMBERS,
  };
  return { texts, scenario: withPrices(scenario, BESTIARY) };
}

function charged(events: readonly BattleEvent[], target: string): boolean {
  return events.some((event) => event.type === 'melee' && event.charge && event.target === target);
}

const RALLYING_POINT = { x: 17, y: 11 };
const LINE = ['left', 'centre', 'right'];
const LINE_POINT = { x: 18, y: 11 };

export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  {
    ...drill(
      LESSON_TEXTS.march,
      [unit('spearmen', 'spearman', 14, ledBy('captain', 'front'), at(14, 6, 0))],
      [unit('orcs', 'orc', 15, at(24, 20, 180))],
      [patch('woods', [5, 17], [7, 9], -20), building([30, 5], [4, 3], 10)],
    ),
    units: ['spearmen'],
    point: RALLYING_POINT,
    isLearnt: (position) => gapToPoint(unitOf(position, 'spearmen').space, RALLYING_POINT) <= 1.5,
  },
  {
    ...drill(
      LESSON_TEXTS.shoot,
      [unit('archers', 'archer', 10, at(17, 5, 0))],
      [unit('goblins', 'goblin', 12, UNFORMED, at(12, 16, 180)), unit('wolves', 'wolf', 3, UNFORMED, at(26, 19, 180))],
      [building([23, 14], [6, 3.5], 20), patch('woods', [4, 7], [6, 8], 10)],
    ),
    units: ['archers'],
    target: 'goblins',
    isLearnt: (_, events) => events.some((event) => event.type === 'shot' && event.target === 'goblins'),
  },
  {
    ...drill(
      LESSON_TEXTS.charge,
      [unit('knights', 'knight', 3, at(8, 13, 90)), unit('spearmen', 'spearman', 15, at(22, 10, 0))],
      [unit('orcs', 'orc', 25, at(22, 10, 180))],
      [patch('woods', [31, 18], [7, 8], 30)],
    ),
    units: ['knights'],
    target: 'orcs',
    isLearnt: (_, events) => charged(events, 'orcs'),
  },
  {
    ...drill(
      LESSON_TEXTS.regroup,
      [unit('pikemen', 'pikeman', 15, at(17, 8, 60), { morale: 'disordered' })],
      [unit('orcs', 'orc', 15, at(14, 19, 180))],
      [patch('hill', [28, 14], [10, 7], -15)],
    ),
    units: ['pikemen'],
    isLearnt: (position) => unitOf(position, 'pikemen').morale === 'steady',
  },
  {
    ...drill(
      LESSON_TEXTS.line,
      [
        unit('left', 'spearman', 15, at(12.5, 7, 0)),
        unit('centre', 'pikeman', 14, ledBy('captain'), at(18, 7, 0)),
        unit('right', 'man-at-arms', 15, at(23.5, 7, 0)),
      ],
      [unit('orcs', 'orc', 15, at(18, 20.5, 180))],
      [patch('woods', [4, 16], [6, 9], 10), building([32, 15], [4, 3], -10)],
    ),
    units: LINE,
    point: LINE_POINT,
    isLearnt: (position) => LINE.every((id) => unitOf(position, id).space.y >= LINE_POINT.y - 1),
  },
  {
    ...drill(
      LESSON_TEXTS.ranks,
      [unit('block', 'man-at-arms', 25, at(18, 9, 0))],
      [unit('pikes', 'goblin-pikeman', 18, at(14.5, 16, 180)), unit('orcs', 'orc', 15, at(21.5, 16, 180))],
      [patch('woods', [32, 8], [6, 8], 20)],
    ),
    units: ['block'],
    target: 'orcs',
    isLearnt: (_, events) => charged(events, 'orcs'),
  },
  {
    ...drill(
      LESSON_TEXTS.weapons,
      [unit('slingers', 'slinger', 10, at(18, 7, 0))],
      [unit('zombies', 'zombie', 10, at(13, 15, 180)), unit('skeletons', 'skeleton', 10, at(23, 15, 180))],
      [patch('rough', [5, 18], [7, 7], 0), building([31, 6], [4, 3], 20)],
    ),
    units: ['slingers'],
    target: 'skeletons',
    isLearnt: (_, events) => events.some((event) => event.type === 'shot' && event.target === 'skeletons'),
  },
  {
    ...drill(
      LESSON_TEXTS.magic,
      [unit('mage', 'battle-mage', 1, at(18, 6, 0))],
      [unit('hounds', 'hell-hound', 3, UNFORMED, at(9, 16, 180)), unit('orcs', 'orc', 25, at(23, 15, 180))],
      [patch('hill', [18, 5], [9, 6], 0)],
    ),
    units: ['mage'],
    target: 'orcs',
    isLearnt: (_, events) =>
      events.some(({ type }) => type === 'blast') &&
      events.some((event) => event.type === 'casualties' && event.unit === 'orcs'),
  },
  {
    ...drill(
      LESSON_TEXTS.battle,
      [unit('spearmen', 'spearman', 14, ledBy('captain')), unit('archers', 'archer', 10), unit('knights', 'knight', 3)],
      [unit('orcs', 'orc', 10), unit('goblins', 'goblin', 12)],
      [patch('woods', [5, 12], [7, 10], 0), building([39, 12], [4, 3], 15)],
    ),
    units: [],
    isLearnt: ({ result }) => result?.winner === PUPIL,
  },
];
