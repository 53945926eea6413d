import { expressionOf, meanOf } from '../../dice/expression.ts';
import { gap, isNoFurtherThan } from '../../geometry/space.ts';
import { hasCondition } from '../../rules/conditions.ts';
import type { Boon, Heal } from '../../rules/creature.ts';
import { carriedBy } from '../../rules/down.ts';
import type { Fighter, Position, Unit } from '../../rules/position.ts';
import type { HeldPower } from '../../rules/power.ts';
import { actionAllowance } from '../../rules/steps.ts';
import { SWAY } from '../../tactics/sway.ts';
import { choiceOf, edgingToward, stepsOf } from '../march.ts';
import { better, type Spell } from './spell.ts';
import { stakeOf } from './stake.ts';

/** What a power would gain on one friend, and whether on its commander. */
type Need = (friend: Unit) => { readonly points: number; readonly commander?: boolean };

function healPoints({ wounds, creature }: Fighter, mean: number): number {
  return wounds < Math.min(mean * 0.6, creature.hp / 2) ? 0 : (Math.min(wounds, mean) * creature.points) / creature.hp;
}

function woundsOf(position: Position, power: Heal, casters: number): Need {
  const mean = meanOf(expressionOf(power.heals)) * casters;
  return (friend) => {
    const down = carriedBy(position, friend.id)[0]?.unit.creature;
    // A hero who rises has all their blows and spells again, however few hit points.
    if (down) return { points: down.points / 2 };
    const [own, leader] = [healPoints(friend, mean), friend.commander ? healPoints(friend.commander, mean) : 0];
    return { points: Math.max(own, leader), commander: leader > own };
  };
}

function wantOf(position: Position, { grants }: Boon): Need {
  return (friend) => ({ points: hasCondition(friend, grants) ? 0 : SWAY[grants] * stakeOf(position, friend) });
}

/** A heal or a boon on the friend that it helps most. */
export function bestAid(
  position: Position,
  unit: Unit,
  { index, casters }: HeldPower,
  power: Heal | Boon,
): Spell | undefined {
  const needOf = power.kind === 'heal' ? woundsOf(position, power, casters) : wantOf(position, power);
  const reach = power.range + actionAllowance(position, unit);
  let best: Spell | undefined;
  for (const friend of position.units) {
    if (friend.side !== unit.side || friend.status !== 'active' || friend.morale === 'routed') continue;
    if (!isNoFurtherThan(unit.space, friend.space, reach)) continue;
    const { points, ...patient } = needOf(friend);
    if (points <= (best?.points ?? 0)) continue;
    const order = { type: 'power', unit: unit.id, power: index, target: friend.id, ...patient } as const;
    const most = gap(unit.space, friend.space) - power.range / 2;
    const nearer = (): ReturnType<typeof choiceOf> => {
      const steps = unit.commander ? undefined : stepsOf(edgingToward(position, unit, friend, most));
      return steps && choiceOf(position, { ...order, steps });
    };
    best = better(best, choiceOf(position, order) ?? nearer(), points);
  }
  return best;
}
