import {
  addChance,
  type Distribution,
  distributionOfDice,
  expectation,
  repeated,
  sumOf,
} from '../dice/distribution.ts';
import { expressionOf } from '../dice/expression.ts';
import { type Attackers, damageOfHit, faceNeeded, multiplierOf } from '../rules/attack-roll.ts';
import { blastDamage, type Caught, savesAgainst } from '../rules/blast.ts';
import type { Attack, Blast, Creature } from '../rules/creature.ts';
import type { Who } from '../rules/events.ts';
import { isBloodied } from '../rules/fighter.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { Troops } from '../rules/position.ts';

/** One way that an action can fall out. Amounts of damage that leave the same figures standing are one case. */
export interface HarmCase {
  readonly troops: number;
  readonly commander: number;
  chance: number;
}

export interface HarmOdds {
  readonly cases: readonly HarmCase[];
  /** Not capped by what the target has left. */
  readonly meanDamage: number;
}

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

function hitPointsLeft(target: Troops, who: Who): number {
  if (who === 'troops') return target.figures * target.creature.hp - target.wounds;
  return target.commander ? target.commander.creature.hp - target.commander.wounds : 0;
}

function caseCounter(
  target: Troops,
  rules: RuleNumbers,
): { cases: HarmCase[]; add: (troops: number, commander: number, chance: number) => void } {
  const cases: HarmCase[] = [];
  const byKey: HarmCase[] = [];
  const add = (troops: number, commander: number, chance: number): void => {
    if (chance <= 0) return;
    const pool = target.wounds + troops;
    const lost = Math.min(target.figures, Math.floor(pool / target.creature.hp));
    const slain = commander > 0 && commander >= hitPointsLeft(target, 'commander');
    const key = lost * 4 + (slain ? 2 : 0) + (target.unbloodied && isBloodied(pool, target.creature, rules) ? 1 : 0);
    const known = byKey[key];
    if (known) known.chance += chance;
    else {
      byKey[key] = { troops, commander, chance };
      cases.push(byKey[key]);
    }
  };
  return { cases, add };
}

/** The damage of one attack roll, found by trying every face against the rule that judges real ones. */
function attackDistribution(attack: Attack, attackers: Attackers, rules: RuleNumbers): Distribution {
  const expression = expressionOf(attack.damage);
  const rolls = distributionOfDice(expression);
  const needed = faceNeeded(attack, attackers, rules);
  const multipliers = FACES.map((face) => multiplierOf(face, needed, attackers.multiplier, rules));
  const most = damageOfHit(rolls.length - 1 + expression.flat, Math.max(...multipliers), attackers.reduction, rules);
  const damage = new Float64Array(most + 1);
  for (const multiplier of new Set(multipliers)) {
    const share = multipliers.filter((each) => each === multiplier).length / 20;
    rolls.forEach((chance, rolled) => {
      addChance(damage, damageOfHit(rolled + expression.flat, multiplier, attackers.reduction, rules), share * chance);
    });
  }
  return damage;
}

/** The chance that these attacks do no damage at all. */
export function chanceOfNoHarm(all: readonly Attackers[], rules: RuleNumbers): number {
  const rolls = all.flatMap((attackers) =>
    attackers.attacks.map((attack) => repeated(attackDistribution(attack, attackers, rules), attackers.figures, 1)),
  );
  return sumOf(rolls, 1)[0] ?? 0;
}

export function countAttacks(all: readonly Attackers[]): number {
  return all.reduce((sum, { figures, attacks }) => sum + figures * attacks.length, 0);
}

/** The harm of a melee or a volley. It reads no pose, so it serves a real table too. */
export function attackHarm(all: readonly Attackers[], target: Troops, rules: RuleNumbers): HarmOdds {
  let meanDamage = 0;
  const pool = (who: Who): Distribution => {
    const cap = hitPointsLeft(target, who);
    const groups = all
      .filter(({ against }) => against === who)
      .map((attackers) => {
        const attacks = attackers.attacks.map((attack) => attackDistribution(attack, attackers, rules));
        for (const attack of attacks) meanDamage += attackers.figures * expectation(attack);
        return repeated(sumOf(attacks, cap), attackers.figures, cap);
      });
    return sumOf(groups, cap);
  };
  const troops = pool('troops');
  const fatal = hitPointsLeft(target, 'commander');
  const duel = pool('commander');
  const slain = fatal > 0 ? (duel[fatal] ?? 0) : 0;
  const { cases, add } = caseCounter(target, rules);
  troops.forEach((chance, damage) => {
    add(damage, 0, chance * (1 - slain));
    add(damage, fatal, chance * slain);
  });
  return { cases, meanDamage };
}

/** The harm of a blast to one unit. Its damage is rolled once, so the figures' losses are not independent. */
export function blastHarm(power: Blast, { unit, troops, commander }: Caught<Troops>, rules: RuleNumbers): HarmOdds {
  const saves = (creature: Creature, figures: number): Distribution => {
    const chance = FACES.filter((face) => savesAgainst(power, creature, face)).length / 20;
    return repeated(Float64Array.of(1 - chance, chance), figures, figures);
  };
  const leader = commander ? unit.commander?.creature : undefined;
  const troopSaves = saves(unit.creature, troops);
  const leaderSaves = leader ? saves(leader, 1) : Float64Array.of(1);
  const expression = expressionOf(power.damage);
  const { cases, add } = caseCounter(unit, rules);
  let meanDamage = 0;
  distributionOfDice(expression).forEach((rollChance, dice) => {
    const taken = (creature: Creature, saved: boolean): number =>
      blastDamage(dice + expression.flat, saved, creature, rules);
    troopSaves.forEach((saveChance, saved) => {
      const toTroops = saved * taken(unit.creature, true) + (troops - saved) * taken(unit.creature, false);
      leaderSaves.forEach((leaderChance, leaderSaved) => {
        const toCommander = leader ? taken(leader, leaderSaved === 1) : 0;
        const chance = rollChance * saveChance * leaderChance;
        meanDamage += chance * (toTroops + toCommander);
        add(toTroops, toCommander, chance);
      });
    });
  });
  return { cases, meanDamage };
}
