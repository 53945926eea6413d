import type { Creature } from '../rules/creature.ts';
import type { RuleNumbers } from '../rules/numbers.ts';
import type { Unit } from '../rules/position.ts';
import { readyWeapon } from '../rules/shoot.ts';
import { isLoneCommander } from '../rules/tray.ts';
import { speedOf } from '../rules/troops.ts';
import { meanStrike } from '../tactics/expected.ts';

/** What a unit is for. A `leader` is a lone commander, worth more behind the line than in it. */
export type Role = 'foot' | 'horse' | 'shooter' | 'leader';

const COMMON_AC = 15;
const HORSE_SPEED = 8;
/** A volley draws no blow in return, so it need not match the unit's melee to be the better use of it. */
const WORTH_SHOOTING = 0.6;
/** A commander this tough is a monster that happens to give orders. */
const MONSTER_HP = 70;

const bowmen = new WeakMap<Creature, boolean>();

function prefersToShoot(creature: Creature, rules: RuleNumbers): boolean {
  let prefers = bowmen.get(creature);
  if (prefers === undefined) {
    const { ranged, melee } = creature;
    const blows = melee.reduce((sum, attack) => sum + meanStrike(attack, COMMON_AC, 1, 0, rules), 0);
    const shots = ranged ? (ranged.shots ?? 1) * meanStrike(ranged, COMMON_AC, 1, 0, rules) : 0;
    prefers = shots >= blows * (ranged?.thrown ? 1 : WORTH_SHOOTING);
    bowmen.set(creature, prefers);
  }
  return prefers;
}

export function roleOf(unit: Unit, rules: RuleNumbers): Role {
  if (isLoneCommander(unit) && unit.creature.hp < MONSTER_HP) return 'leader';
  if (readyWeapon(unit) && prefersToShoot(unit.creature, rules)) return 'shooter';
  return speedOf(unit) >= HORSE_SPEED ? 'horse' : 'foot';
}

export function canShoot(unit: Unit): boolean {
  return !!(readyWeapon(unit) ?? (unit.commander?.leads === 'front' && readyWeapon(unit.commander)));
}
