import { boxCentre, boxCorners, type Pose, shifted } from '../../geometry/point.ts';
import { cornersOf, movedTo, SIDES, sidePose } from '../../geometry/space.ts';
import { type Language, say } from '../../language/language.ts';
import { decimal } from '../../language/names.ts';
import type { DiagramName } from '../../language/rulebook/blocks.ts';
import { RULEBOOK } from '../../language/rulebook/words.ts';
import { FACE_NAMES, FORMATION_NAMES, RULE_TITLES } from '../../language/terms.ts';
import { arcOf, eyeOf, faceOf } from '../../rules/arcs.ts';
import { makeContact } from '../../rules/contact.ts';
import type { Creature } from '../../rules/creature.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { isRefusal, type Refusal } from '../../rules/refusal.ts';
import type { Formation, Scenario, TerrainPiece, UnitSetup } from '../../rules/scenario.ts';
import { lineBlocker, sightPoints } from '../../rules/sight.ts';
import { startingPosition } from '../../rules/start.ts';
import { stride } from '../../rules/steps.ts';
import { unitFrom, unitRefusals } from '../../rules/troops.ts';
import { seatsOf } from '../../rules/zones.ts';
import { area, beside, dot, figures, INK, label, line, outline, sketch, trayUnder } from './sketch.ts';

// Each diagram asks the engine for its shapes and verdicts, so it cannot show what the rules do not do.

const SOLDIER: Creature = {
  name: 'Soldier',
  size: 'medium',
  level: 1,
  ac: 15,
  hp: 5,
  speed: 6,
  points: 1,
  melee: [],
  abilities: [],
};

const TABLE: Scenario = {
  format: 'hueste/scenario@1',
  name: 'Diagram',
  table: { width: 72, depth: 48 },
  terrain: [],
  creatures: { soldier: SOLDIER },
  players: [],
  deployment: 'free',
  victory: { kind: 'break', rounds: 1 },
  rules: STANDARD_NUMBERS,
};

const setup = (id: string, count: number, at: Pose): UnitSetup => ({ id, creature: 'soldier', count, at });

function meeting(blue: UnitSetup, red: UnitSetup, terrain: TerrainPiece[] = []): [Position, Unit, Unit] {
  const position = startingPosition({
    ...TABLE,
    terrain,
    players: [blue, red].map((unit) => ({ id: unit.id, units: [unit] })),
  });
  return [position, position.units[0] as Unit, position.units[1] as Unit];
}

function legal<T extends object>(judged: T | Refusal): T {
  if (isRefusal(judged)) throw new Error(`A diagram breaks the rule ${judged.rule}`);
  return judged;
}

function zones(language: Language, players: number): string {
  const seats =
    seatsOf({ ...TABLE, players: Array.from({ length: players }, (_, seat) => ({ id: String(seat) })) }) ?? [];
  const parts = seats.flatMap(({ box, seat: [x, y] }, index) => {
    const colour = players === 2 && index === 1 ? INK.red : INK.blue;
    const size = `${decimal(language, box[2] - box[0])}×${decimal(language, box[3] - box[1])}"`;
    return [area(boxCorners(box), colour), label(boxCentre(box), size), dot({ x, y }, 0.9, colour)];
  });
  return sketch(
    [-4, -3, 76, 51],
    [area(boxCorners([0, 0, 72, 48]), INK.green, 0.08), label({ x: 36, y: 24 }, '72×48"'), ...parts],
  );
}

function ranks(language: Language): string {
  const unit = unitFrom(TABLE, { id: 'blue' }, setup('a', 18, { x: 0, y: 0, facing: 0 }));
  return sketch(
    [-9, -6, 9, 1.5],
    [
      trayUnder(unit),
      figures(unit, INK.blue),
      area(boxCorners([-2.7, -2, 2.7, -1]), INK.red),
      area(boxCorners([-1.5, -4.2, -0.5, 0.2]), INK.green),
      label({ x: 3.6, y: -1.5 }, RULEBOOK.rank[language], INK.red),
      label({ x: -1, y: -4.55 }, RULEBOOK.file[language], INK.green),
      label({ x: 0, y: 0.75 }, FACE_NAMES.front[language]),
    ],
  );
}

const LAYOUTS: readonly (readonly [Formation, string, string])[] = [
  ['formed', 'XXXXX/.XXX.', 'XXXX./XXXX.'],
  ['unformed', 'XXX../XXX..', '...../XXX../XXX..'],
  ['unformed', '.XX..', 'X..X.'],
];

function layouts(language: Language): string {
  const parts = LAYOUTS.flatMap(([formation, ...pair], column) =>
    pair.flatMap((text, row) => {
      const [x, y, layout] = [column * 8.5, -row * 7.5, text.split('/')];
      const unit = unitFrom(
        TABLE,
        { id: 'blue' },
        { ...setup('a', text.split('X').length - 1, { x, y, facing: 0 }), formation, layout },
      );
      const [refusal] = unitRefusals(unit, STANDARD_NUMBERS);
      const colour = refusal ? INK.red : INK.green;
      const marks = layout.flatMap((places, rank) =>
        [...places].map((mark, file) => (mark === 'X' ? dot({ x: x - 2 + file, y: y - 0.5 - rank }, 0.4, colour) : '')),
      );
      const verdict = refusal
        ? `✗ ${RULE_TITLES[refusal.rule][language]}`
        : `✓ ${FORMATION_NAMES[formation][language]}`;
      return [
        trayUnder(unit),
        line(
          [
            { x: x - 2.5, y },
            { x: x + 2.5, y },
          ],
          INK.line,
          formation === 'formed' ? 'bold' : 'plain',
        ),
        ...marks,
        label({ x, y: y - 5.8 }, verdict, colour),
      ];
    }),
  );
  return sketch([-4.5, -14.5, 21.5, 1], parts);
}

function arcs(language: Language): string {
  const [, blue, red] = meeting(
    setup('blue', 15, { x: 30, y: 25.5, facing: 0 }),
    setup('red', 10, { x: 38.5, y: 27.5, facing: 240 }),
  );
  const rays = cornersOf(blue.space).map((corner, index) =>
    line([corner, shifted({ ...corner, facing: 45 - 90 * index }, 0, 12)], INK.faint, 'dashed'),
  );
  const names = SIDES.map((side) =>
    label(
      shifted(sidePose(blue.space, side), 0, 3),
      FACE_NAMES[faceOf(side)][language],
      side === arcOf(blue.space, eyeOf(red)) ? INK.red : INK.line,
    ),
  );
  return sketch(
    [16, 17, 44, 32],
    [...rays, figures(blue, INK.blue), figures(red, INK.red), dot(eyeOf(red), 0.3, INK.line), ...names],
  );
}

function wheel(language: Language): string {
  const degrees = 60;
  const [position, blue] = meeting(
    setup('blue', 10, { x: 30, y: 20, facing: 0 }),
    setup('red', 5, { x: 60, y: 40, facing: 0 }),
  );
  const { space, cost, sweeps } = legal(stride(position, blue, blue.space, { wheel: degrees }));
  return sketch(
    [19, 17, 41, 25.5],
    [
      ...sweeps.map(({ points }) => area(points, INK.green, 0.12)),
      outline(cornersOf(blue.space), INK.blue),
      figures({ ...blue, space }, INK.blue),
      dot(shifted(blue.space, 2.5, 0), 0.2, INK.red),
      label(
        { x: 24.3, y: 23 },
        say(language, RULEBOOK.wheel, { degrees, cost: decimal(language, cost, 1) }),
        INK.green,
      ),
    ],
  );
}

function flankCharge(language: Language): string {
  const [position, blue, red] = meeting(
    setup('blue', 10, { x: 25, y: 31, facing: 100 }),
    setup('red', 10, { x: 36, y: 28, facing: 180 }),
  );
  const { space, lane } = legal(makeContact(position, blue, red, -1.5));
  const charged = { ...blue, space: movedTo(blue.space, space) };
  return sketch(
    [20, 26, 42, 35],
    [
      area(lane.points, INK.green, 0.1),
      outline(cornersOf(blue.space), INK.blue),
      trayUnder(red),
      figures(red, INK.red),
      figures(charged, INK.blue),
      label(beside(red, 0, -2.5), RULEBOOK.emptyTray[language], INK.faint),
    ],
  );
}

function sight(): string {
  const house: TerrainPiece = {
    kind: 'building',
    polygon: [
      [29, 20],
      [32, 20],
      [32, 24.6],
      [29, 24.6],
    ],
  };
  const [position, blue, red] = meeting(
    setup('blue', 10, { x: 22, y: 24, facing: 90 }),
    setup('red', 15, { x: 38, y: 24.5, facing: 270 }),
    [house],
  );
  const eye = eyeOf(blue);
  const lines = sightPoints(red).map((end) =>
    lineBlocker(position, blue, end, red) ? line([eye, end], INK.red, 'dashed') : line([eye, end], INK.green),
  );
  const building = position.terrain.pieces.map(({ points }) => area(points, INK.faint, 0.7));
  return sketch([18, 19, 43, 28.5], [figures(blue, INK.blue), figures(red, INK.red), ...building, ...lines]);
}

export const DIAGRAMS: Readonly<Record<DiagramName, (language: Language) => string>> = {
  zones: (language) => zones(language, 2),
  seats: (language) => zones(language, 5),
  ranks,
  layouts,
  arcs,
  wheel,
  'flank-charge': flankCharge,
  sight,
};
