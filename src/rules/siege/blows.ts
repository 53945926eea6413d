import { expressionOf, meanOf } from '../../dice/expression.ts';
import type { Attackers } from '../attack-roll.ts';
import type { Attack, Blast, Creature } from '../creature.ts';
import type { DamageType } from '../damage.ts';
import { type MeleeFacts, meleeAttackers } from '../melee.ts';
import type { RuleNumbers } from '../numbers.ts';
import type { Fighter, Troops } from '../position.ts';
import { longestRange, readyWeapon, shotAttackers } from '../shoot.ts';
import { placeSize, placesInRow } from '../tray.ts';
import { unitFrom } from '../troops.ts';
import type { Work } from './fortification.ts';

// Who strikes a work, and to what effect. It reads no pose, so it serves a real table too.

const HARMLESS: readonly (DamageType | undefined)[] = ['poison', 'psychic', 'necrotic', 'radiant'];

export function harmsStone(type: DamageType | undefined): boolean {
  return !HARMLESS.includes(type);
}

/** A work as the rules of combat see it: one figure, whose hardness is its damage reduction. */
export function asTroops(work: Work, rules: RuleNumbers, wounds = 0): Troops {
  const creature: Creature = {
    name: work.id,
    size: 'colossal',
    level: 0,
    ac: rules.workAC,
    hp: work.hp,
    speed: 0,
    points: 0,
    melee: [],
    abilities: [],
    damageReduction: work.hardness,
  };
  return unitFrom(
    { creatures: { work: creature }, rules },
    { id: '' },
    { id: 'work', creature: 'work', count: 1, wounds },
  );
}

function multiplierFor({ effects }: Fighter, rules: RuleNumbers): number {
  return effects.breaksWalls ? rules.siegeMultiplier : 1;
}

/** By how much an attack's average damage beats a work's hardness. Unless it does, the attack only scratches. */
function biteOf(fighter: Fighter, attack: Attack | undefined, work: Work, rules: RuleNumbers): number {
  if (!attack || !harmsStone(attack.type)) return 0;
  return Math.max(0, meanOf(expressionOf(attack.damage)) * multiplierFor(fighter, rules) - work.hardness);
}

export function blastBites({ type, damage }: Blast, { hardness }: Work): boolean {
  return harmsStone(type) && meanOf(expressionOf(damage)) > hardness;
}

/** Only the attacks that bite, with only their own dice. */
function biting(unit: Troops, all: readonly Attackers[], work: Work, rules: RuleNumbers): Attackers[] {
  return all.flatMap((attackers): Attackers[] => {
    const fighter = (attackers.by === 'commander' ? unit.commander : null) ?? unit;
    const attacks = attackers.attacks
      .filter((attack) => biteOf(fighter, attack, work, rules) > 0)
      .map(({ bonus, damage }) => ({ bonus, damage }));
    if (attacks.length === 0 || attackers.manner) return [];
    return [{ ...attackers, attacks, multiplier: multiplierFor(fighter, rules) }];
  });
}

/** The front row, as far as the work is wide. */
export function blowsAgainst(unit: Troops, work: Work, stepped: boolean, rules: RuleNumbers): Attackers[] {
  const facts: MeleeFacts = {
    through: 'front',
    against: 'front',
    touching: Math.min(placesInRow(unit, 0), Math.ceil(work.space.width / placeSize(unit.creature.size, rules))),
    commanderTouches: unit.commander?.leads === 'front',
    charging: false,
    beganEngaged: !stepped,
    inDifficult: false,
    acrossWall: false,
    higherGround: false,
    duel: false,
  };
  return biting(unit, meleeAttackers(unit, asTroops(work, rules), facts, rules), work, rules);
}

/** No missile fills a ditch. */
export function shotsAgainst(
  unit: Troops,
  work: Work,
  range: number,
  stepped: boolean,
  rules: RuleNumbers,
): Attackers[] {
  if (work.kind === 'ditch') return [];
  const facts = { range, stepped, cover: false, targetEngaged: false, onHill: false };
  return biting(unit, shotAttackers(unit, asTroops(work, rules), facts, rules), work, rules);
}

/** The most that one of its figures does to a work in a round: from its foot, and from afar. */
export function bitesOf(unit: Troops, work: Work, rules: RuleNumbers): { near: number; far: number } {
  const fighters = unit.commander?.leads === 'front' ? [unit, unit.commander] : [unit];
  const near = (each: Fighter): number =>
    each.creature.melee.reduce((sum, attack) => sum + biteOf(each, attack, work, rules), 0);
  const far = (each: Fighter): number => {
    const weapon = work.kind === 'ditch' ? undefined : readyWeapon(each);
    const carries = weapon !== undefined && longestRange(weapon, rules) >= (weapon.least ?? 0);
    return carries ? biteOf(each, weapon, work, rules) / (1 + (weapon.reloads ?? 0)) : 0;
  };
  return { near: Math.max(...fighters.map(near)), far: Math.max(...fighters.map(far)) };
}
