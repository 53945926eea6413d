import { worthAttached, worthEscorted, worthOfTroops } from '../../src/armies/formula.ts';
import { PROVEN } from '../../src/armies/proven.ts';
import type { Weights } from '../../src/armies/weights.ts';
import type { ArmyUnit } from '../../src/formats/army-list.ts';
import type { Creature } from '../../src/rules/creature.ts';
import { CREATURES, creatureOf } from './armies.ts';
import { TRICK, type Trial } from './trial.ts';

/** Some troops, or a commander with some. Many trials share each. */
interface Part {
  readonly index: number;
  /** The creature's id, or all its figures if it is invented. */
  readonly key: string;
  readonly creature: Creature;
  worth(weights: Weights): number;
}

export interface Ledger {
  /** The logarithm of each trial's ratio of prices. With `dear`, a creature from outside the bestiary pays its premium. */
  ratios(weights: Weights, proven: Record<string, number>, dear: boolean): number[];
}

const figuresOf = (creature: Creature): string => JSON.stringify({ ...creature, points: 0 });

/** Prices many armies again and again, working out each part once for each set of weights. */
export function ledgerOf(trials: readonly Trial[], premiumOf: (creature: Creature) => number): Ledger {
  const builtIn = new Map(Object.entries(CREATURES).map(([id, creature]) => [figuresOf(creature), id]));
  const inventions = new Map<string, Creature>();
  const parts = new Map<string, Part>();
  const indexOf = (name: string, key: string, creature: Creature, worth: Part['worth']): number => {
    const part = parts.get(name) ?? { index: parts.size, key, creature, worth };
    parts.set(name, part);
    return part.index;
  };
  const lists = trials.map(({ armies, trick }) => {
    const figures = trick ? figuresOf(trick) : '';
    if (trick && !inventions.has(figures)) inventions.set(figures, trick);
    const find = (id: string): [string, Creature] => {
      const key = id === TRICK ? (builtIn.get(figures) ?? figures) : id;
      return [key, inventions.get(key) ?? creatureOf(key)];
    };
    const partsOf = ({ creature, count, commander }: ArmyUnit): number[] => {
      const [key, troops] = find(creature);
      const own = indexOf(`${key} ${count}`, key, troops, (weights) => worthOfTroops(troops, count, weights));
      if (!commander) return [own];
      const [[name, leader], { leads }] = [find(commander.creature), commander];
      const led = (weights: Weights): number =>
        Math.max(
          worthAttached(leader, { troops, count, leads }, weights),
          worthEscorted(leader, { troops, count, leads }, weights) - worthOfTroops(troops, count, weights),
        );
      return [own, indexOf(`${name} ${leads} ${key} ${count}`, name, leader, led)];
    };
    return armies.map((units) => units.flatMap(partsOf));
  });
  const all = [...parts.values()].map((part) => ({
    ...part,
    premium: Object.hasOwn(PROVEN, part.key) ? undefined : premiumOf(part.creature),
  }));
  let last = { weights: '', worths: [0] };
  return {
    ratios(weights, proven, dear) {
      const written = JSON.stringify(weights);
      if (written !== last.weights) last = { weights: written, worths: all.map(({ worth }) => worth(weights)) };
      const prices = all.map(
        ({ key, premium }, nth) =>
          (last.worths[nth] ?? 0) * (premium === undefined ? (proven[key] ?? 1) : dear ? premium : 1),
      );
      const total = (list: readonly number[] = []): number => list.reduce((sum, nth) => sum + (prices[nth] ?? 0), 0);
      return lists.map(([first, second]) => Math.log(total(first) / total(second)));
    },
  };
}
