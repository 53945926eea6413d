import { distributionOfDice } from '../dice/distribution.ts';
import { expressionOf } from '../dice/expression.ts';
import type { Template } from '../rules/blast.ts';
import type { Blast } from '../rules/creature.ts';
import type { Position } from '../rules/position.ts';
import type { Battering } from '../rules/siege/batter.ts';
import { damageToWork, worksUnder } from '../rules/siege/blasted.ts';
import { asTroops } from '../rules/siege/blows.ts';
import { damageOf, hitPointsLeftIn } from '../rules/siege/ground.ts';
import { attackHarm } from './damage-odds.ts';

/** What an action may do to one section of a fortification. */
export interface WorkOdds {
  readonly work: string;
  /** After hardness, and not capped by what it has left. */
  readonly meanDamage: number;
  /** The chance that the way is open afterwards. */
  readonly falls: number;
}

export function batterOdds(position: Position, { work, manner, attackers }: Battering): WorkOdds {
  if (manner === 'unbar') return { work: work.id, meanDamage: 0, falls: 1 };
  const { cases, meanDamage } = attackHarm(
    attackers,
    asTroops(work, position.rules, damageOf(position, work)),
    position.rules,
  );
  const left = hitPointsLeftIn(position, work);
  return {
    work: work.id,
    meanDamage,
    falls: cases.reduce((sum, each) => sum + (each.troops >= left ? each.chance : 0), 0),
  };
}

export function blastOdds(position: Position, template: Template<Blast>, casters: number): WorkOdds[] {
  return worksUnder(position, template).map((work) => {
    const expression = expressionOf(template.power.damage);
    const odds = { work: work.id, meanDamage: 0, falls: 0 };
    distributionOfDice(expression).forEach((chance, dice) => {
      const damage = damageToWork(work, dice + expression.flat, casters);
      odds.meanDamage += chance * damage;
      if (damage >= hitPointsLeftIn(position, work)) odds.falls += chance;
    });
    return odds;
  });
}
