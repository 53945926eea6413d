import { priceOfArmy } from '../../armies/price.ts';
import type { Scale } from '../../armies/scale.ts';
import { type Mustering, muster } from '../../muster/muster.ts';
import type { Creature } from '../../rules/creature.ts';
import { STANDARD_NUMBERS } from '../../rules/numbers.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { rankLength } from '../../rules/tray.ts';

export const SIDES = ['south', 'north'] as const;

export interface Post {
  readonly creature: Creature;
  readonly side: (typeof SIDES)[number] | 'out';
  readonly count: number;
}

/** Enough for a battle of several units, and few enough to finish in a sitting. */
const USUAL_RANKS = 12;
const BALANCING_STEPS = 4;
const EVEN_ENOUGH = 1.05;
const MOST_RANKS = 30;
const USUAL_MONSTERS = 2;

const rankOf = ({ size }: Creature): number => rankLength(size, STANDARD_NUMBERS);

/** There is only one of a person. */
const isPerson = ({ pronouns }: Creature): boolean => pronouns !== undefined;

/** A party against the rest, or else the first half of the creatures against the second, in numbers worth about the same. */
export function evenPosts(creatures: readonly Creature[], sides: readonly (Post['side'] | undefined)[]): Post[] {
  const hasParty = creatures.some(isPerson) && !creatures.every(isPerson);
  const placed = creatures.map((creature, i) => ({
    creature,
    side: sides[i] ?? ((hasParty ? isPerson(creature) : i < creatures.length / 2) ? 'south' : 'north'),
  }));
  const shareOf = (side: Post['side']): number => placed.filter((each) => each.side === side).length;
  const fighting = placed.filter(({ side }) => side !== 'out');
  const worth = (ranks: number, monsters: number): number[] =>
    fighting.map(({ creature }) => creature.points * (rankOf(creature) === 1 ? monsters : ranks * rankOf(creature)));
  // The cheapest kind sets the size, unless one figure of the dearest is worth more than that.
  const usual = Math.min(...worth(USUAL_RANKS, USUAL_MONSTERS));
  const party = SIDES.map((side) => fighting.filter((each) => each.side === side)).find(
    (own) => own.length > 0 && own.every(({ creature }) => isPerson(creature)),
  );
  const budget =
    party?.reduce((sum, { creature }) => sum + creature.points, 0) ??
    Math.max(usual, ...fighting.map(({ creature, side }) => creature.points * shareOf(side)));
  const posts = placed.map(({ creature, side }) => {
    const rank = rankOf(creature);
    const affordable = budget / shareOf(side) / creature.points;
    const least = rank === 1 || creature.size === 'large' || creature.level >= STANDARD_NUMBERS.loneLevel ? 1 : 2;
    const count =
      isPerson(creature) || (creature.commander !== undefined && shareOf(side) > 1)
        ? 1
        : Math.min(MOST_RANKS * rank, Math.max(least, Math.round(affordable)));
    return { creature, side, count: Number.isFinite(count) ? count : least };
  });
  return balanced(posts, BALANCING_STEPS);
}

export function pointsOf({ players, creatures }: Scenario): number[] {
  return players.map(({ units }) => priceOfArmy({ units, creatures }));
}

/** Rear ranks cost less, so figures of equal worth are not armies of equal worth: the weaker side grows until they are. */
function balanced(posts: Post[], steps: number): Post[] {
  let [best, leastRatio, trying] = [posts, Infinity, posts];
  for (let step = 0; step < steps; step++) {
    const mustering = musterPosts(trying);
    if (!mustering.ok) break;
    const [south = 1, north = 1] = pointsOf(mustering.value.scenario);
    const ratio = Math.max(south / north, north / south);
    if (ratio < leastRatio) [best, leastRatio] = [trying, ratio];
    if (ratio < EVEN_ENOUGH) break;
    const grown = ({ count, creature }: Post): number =>
      isPerson(creature) ? count : Math.min(MOST_RANKS * rankOf(creature), Math.round(count * ratio));
    trying = trying.map((post) =>
      post.side === (south < north ? 'south' : 'north') ? { ...post, count: grown(post) } : post,
    );
  }
  return best;
}

/** The muster reads a list of names. These stand in for the creatures' own, which may hold numbers and commas. */
export function musterPosts(posts: readonly Post[], game?: Scale): Mustering {
  const named = posts.map((post, i) => ({ ...post, id: `imported-${String.fromCharCode(97 + i).repeat(2)}` }));
  const lists = SIDES.map((side) =>
    named
      .filter((post) => post.side === side)
      .map(({ count, id }) => `${count} ${id}`)
      .join(', '),
  );
  return muster(
    lists.join('\nvs\n'),
    {
      creatures: Object.fromEntries(named.map(({ id, creature }) => [id, creature])),
    },
    { game },
  );
}
