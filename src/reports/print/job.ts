import type { Problem } from '../../formats/problem.ts';
import type { Language, Text, Values } from '../../language/language.ts';
import type { Creature } from '../../rules/creature.ts';
import type { RuleNumbers } from '../../rules/numbers.ts';
import type { Unit } from '../../rules/position.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { Pages } from './pages.ts';
import type { Pen } from './pen.ts';

export interface PrintedUnit {
  readonly unit: Unit;
  /** The same on its card, tray, counters, roster line and the map. */
  readonly number: number;
  readonly name: string;
  readonly points: number;
  readonly colour: string;
}

export interface PrintedArmy {
  readonly name: string;
  readonly colour: string;
  readonly points: number;
  readonly units: readonly PrintedUnit[];
}

/** All that a part of the PDF draws from. */
export interface Job {
  readonly language: Language;
  readonly pen: Pen;
  readonly pages: Pages;
  readonly rules: RuleNumbers;
  /** Absent when an army is printed alone. */
  readonly scenario?: Scenario;
  readonly armies: readonly PrintedArmy[];
  readonly warnings: Problem[];
  say(text: Text, values?: Values): string;
  /** Path data for a creature's silhouette. */
  silhouetteOf(creature: Creature): string | undefined;
}
