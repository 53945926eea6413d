import { gap } from '../../geometry/space.ts';
import { isEngaged } from '../../rules/engaged.ts';
import type { Position, Unit } from '../../rules/position.ts';
import { heightOf } from '../../rules/siege/footing.ts';
import { isOnHill } from '../../rules/sight.ts';
import { inPoints, shotDamage } from '../../tactics/expected.ts';
import { nearestEnemies } from '../aims.ts';
import { type Choice, choiceOf } from '../march.ts';
import { canShoot } from '../roles.ts';
import { hasPowers, spellsOf } from '../spells.ts';
import { assault, pointsDealt } from '../strikes.ts';

// Walls hide so much that the nearest few enemies are often all out of reach, so these look further than a field bot does.

const TARGETS = 10;
/** What is thrown is not wasted from further than this many increments. */
const THROW = 2;

function strongest(position: Position, choices: readonly (Choice | undefined)[]): Choice | undefined {
  let best: Choice | undefined;
  let most = 0;
  for (const choice of choices) {
    const points = choice ? pointsDealt(position, choice) : 0;
    if (points > most) [best, most] = [choice, points];
  }
  return best;
}

/** The standing shot that should do most harm. A ram or a siege tower counts for more than its price. */
export function bestShot(position: Position, unit: Unit): Choice | undefined {
  if (!canShoot(unit)) return undefined;
  const weapon = unit.creature.ranged;
  const onHill = isOnHill(position, unit);
  const rated = nearestEnemies(position, unit, TARGETS).map((enemy) => {
    const range = gap(unit.space, enemy.space);
    if (weapon?.thrown && range > THROW * weapon.increment) return { enemy, points: 0 };
    const cover = heightOf(position, enemy) > heightOf(position, unit);
    const damage = shotDamage(
      unit,
      enemy,
      range,
      { cover, onHill, targetEngaged: isEngaged(position, enemy) },
      position.rules,
    );
    return {
      enemy,
      points: inPoints(damage, enemy) * (enemy.morale === 'routed' ? 0.1 : enemy.effects.isMachine ? 2 : 1),
    };
  });
  for (const { enemy, points } of rated.sort((a, b) => b.points - a.points)) {
    const shot = points > 0 && choiceOf(position, { type: 'shoot', unit: unit.id, target: enemy.id });
    if (shot) return shot;
  }
  return undefined;
}

export function bestAssault(position: Position, unit: Unit, enemies: readonly Unit[]): Choice | undefined {
  return strongest(
    position,
    enemies.map((enemy) => assault(position, unit, enemy)),
  );
}

/** The power that does most, if it does more than `otherwise`. */
export function orPower(position: Position, unit: Unit, otherwise: Choice | undefined): Choice | undefined {
  let best = otherwise;
  let most = otherwise ? pointsDealt(position, otherwise) : 0;
  for (const spell of hasPowers(unit) ? spellsOf(position, unit, false) : []) {
    if (spell.points > most) [best, most] = [spell, spell.points];
  }
  return best;
}
