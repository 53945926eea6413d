import { expressionOf } from '../dice/expression.ts';
import { type Language, nameOf, say, type Text } from '../language/language.ts';
import { percent, sideName } from '../language/names.ts';
import { damageOfExtra, damageOfHit } from '../rules/attack-roll.ts';
import type { Attack } from '../rules/creature.ts';
import { shareTaken } from '../rules/damage.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { Fighter, Unit } from '../rules/position.ts';
import type { Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import type { Problem } from './problem.ts';

const UNHURTABLE: Text = {
  en: '{creature} ({side}): {none, select, true {no enemy can hurt it} other {only {share} of the enemy, by points, can hurt it}}, short of a critical hit. No price makes that a fair fight.',
  es: '{creature} ({side}): {none, select, true {ningún enemigo puede hacerle daño} other {solo el {share} del enemigo, por puntos, puede hacerle daño}}, salvo con un crítico. No hay precio que iguale ese combate.',
};

/** With less of an army able to hurt a creature, points say little of who will win. */
const ENOUGH = 0.15;
const MOST_LISTED = 5;

function highestRoll(text: string): number {
  const { dice, flat } = expressionOf(text);
  return dice.reduce((sum, sides) => sum + sides, flat);
}

function hurts({ creature }: Fighter, victim: Fighter, rules: RuleNumbers): boolean {
  const bites = (attack: Attack): boolean =>
    damageOfHit(attack, highestRoll(attack.damage), 1, victim, rules) > 0 ||
    (attack.plus ?? []).some(({ damage }, nth) => damageOfExtra(attack, nth, highestRoll(damage), victim, rules) > 0);
  return (
    [...creature.melee, ...(creature.ranged ? [creature.ranged] : [])].some(bites) ||
    (creature.powers ?? []).some(
      (power) => 'damage' in power && shareTaken({ type: power.type, magical: true }, victim, rules) > 0,
    )
  );
}

/** Each kind of creature among these units, with the points that it stands for. */
function kindsIn(units: readonly Unit[]): { fighter: Fighter; points: number }[] {
  const kinds = new Map<string, { fighter: Fighter; points: number }>();
  const count = (fighter: Fighter, figures: number): void => {
    kinds.set(fighter.kind, { fighter, points: figures * fighter.worth + (kinds.get(fighter.kind)?.points ?? 0) });
  };
  for (const unit of units) {
    count(unit, unit.figures);
    if (unit.commander) count(unit.commander, 1);
  }
  return [...kinds.values()];
}

/** A warning for each creature that its enemies can hardly hurt. The scenario must be legal. */
export function mismatchesIn(scenario: Scenario): Problem[] {
  const position = startingPosition(scenario);
  const found = position.sides.flatMap(({ id }) => {
    const enemies = kindsIn(position.units.filter(({ side }) => side !== id));
    const total = enemies.reduce((sum, { points }) => sum + points, 0);
    return kindsIn(position.units.filter(({ side }) => side === id)).flatMap(({ fighter: victim }): Problem[] => {
      const able = enemies.reduce(
        (sum, { fighter, points }) => sum + (hurts(fighter, victim, position.rules) ? points : 0),
        0,
      );
      if (able >= ENOUGH * total) return [];
      const words = (language: Language): string =>
        say(language, UNHURTABLE, {
          none: able === 0,
          share: percent(language, Math.max(0.01, able / total)),
          side: sideName(language, position, id),
          creature: nameOf(language, victim.creature),
        });
      return [{ rule: 'damage', message: { en: words('en'), es: words('es') } }];
    });
  });
  return found.slice(0, MOST_LISTED);
}
