import { clamp } from '../geometry/point.ts';
import type { Creature } from '../rules/creature.ts';
import { priceOf } from './price.ts';

// The two games put the same monster at different figures: 5e has more hit points, and keeps armour classes and attack
// bonuses closer together. These lines were fitted to the creatures that both reference documents have.

export const SCALES = ['3.5', '5e'] as const;

export type Scale = (typeof SCALES)[number];

type Conversion = Readonly<Record<'ac' | 'bonus' | 'hp', (value: number, level: number) => number>>;

// Each way is fitted by itself. The inverse of one would magnify what the two documents disagree on.
const TO: Readonly<Record<Scale, Conversion>> = {
  '5e': { ac: (ac) => 5 + ac / 2, bonus: (bonus) => 2 + 0.4 * bonus, hp: (hp) => 2 + 1.15 * hp },
  '3.5': { ac: (ac, level) => ac + level / 3, bonus: (bonus) => 1.7 * bonus - 2, hp: (hp) => 0.75 * hp },
};

// What a file can hold. The schemas say so too, but importing them would load zod with the bestiary.
const MOST = { ac: 200, bonus: 200, hp: 10_000 };

export function scaleOf({ scale = '3.5' }: Pick<Creature, 'scale'>): Scale {
  return scale;
}

/** The game of most of those that state one; 5e on a tie, and 3.5 if none does. Built-in troops and heroes state none. */
export function scaleAmong(creatures: readonly Creature[]): Scale {
  const count = (game: Scale): number => creatures.filter(({ scale }) => scale === game).length;
  return count('5e') > 0 && count('5e') >= count('3.5') ? '5e' : '3.5';
}

/** The creature as that game would have it. Damage, level, speed and abilities are the same in both. */
export function inScale(creature: Creature, game: Scale): Creature {
  if (scaleOf(creature) === game) return creature;
  const whole = (figure: keyof Conversion, value: number, least: number): number =>
    clamp(Math.round(TO[game][figure](value, creature.level)) || 0, least, MOST[figure]);
  const aimed = <A extends { bonus: number }>(attack: A): A => ({ ...attack, bonus: whole('bonus', attack.bonus, -5) });
  const { ac, hp, melee, ranged, powers, points } = creature;
  const converted: Creature = {
    ...creature,
    scale: game,
    ac: whole('ac', ac, 1),
    hp: whole('hp', hp, 1),
    melee: melee.map(aimed),
    ...(ranged && { ranged: aimed(ranged) }),
    ...(powers && { powers: powers.map((power) => (power.kind === 'bolt' ? aimed(power) : power)) }),
  };
  // A price that was set by hand keeps its proportion.
  return {
    ...converted,
    points: Math.max(points > 0 ? 1 : 0, Math.round((points * priceOf(converted)) / priceOf(creature))),
  };
}

interface Wounded {
  readonly creature: string;
  readonly wounds?: number;
  readonly commander?: Wounded;
}

/** An army, or a scenario. */
interface Fielding {
  readonly creatures: Readonly<Record<string, Creature>>;
  readonly units?: readonly Wounded[];
  readonly players?: readonly { readonly units: readonly Wounded[] }[];
}

/** The creatures of its units and commanders. */
export function fieldedIn({ creatures, units = [], players = [] }: Fielding): Creature[] {
  const ids = [...units, ...players.flatMap((player) => player.units)].flatMap(({ creature, commander }) => [
    creature,
    commander?.creature ?? creature,
  ]);
  return [...new Set(ids)].flatMap((id) => creatures[id] ?? []);
}

/** With every creature in one game's scale, and wounds in proportion. It is the same object if nothing needed it. */
export function inOneScale<T extends Fielding>(whole: T, game: Scale = scaleAmong(fieldedIn(whole))): T {
  if (fieldedIn(whole).every((creature) => scaleOf(creature) === game)) return whole;
  const creatures = Object.fromEntries(
    Object.entries(whole.creatures).map(([id, creature]) => [id, inScale(creature, game)]),
  );
  const rewounded = (fighter: Wounded): Wounded => {
    const { creature, wounds, commander } = fighter;
    const share = (creatures[creature]?.hp ?? 1) / (whole.creatures[creature]?.hp ?? 1);
    return {
      ...fighter,
      ...(wounds && { wounds: Math.floor(wounds * share) }),
      ...(commander && { commander: rewounded(commander) }),
    };
  };
  const { units, players } = whole;
  return {
    ...whole,
    creatures,
    ...(units && { units: units.map(rewounded) }),
    ...(players && { players: players.map((player) => ({ ...player, units: player.units.map(rewounded) })) }),
  };
}
