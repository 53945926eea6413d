import { gap, gapToPoint } from '../geometry/space.ts';
import { engagedWith, isEngaged } from '../rules/engaged.ts';
import type { Position, Unit } from '../rules/position.ts';
import { speedOf } from '../rules/troops.ts';
import { routeOf } from '../tactics/routes.ts';
import { isGeneral } from './aims.ts';
import { approach } from './approach.ts';
import { attack, face, fightOn, GENERAL_WAITS, orSpell, shoot, steadying } from './blows.ts';
import { commandPost, goTo, joining, leaving, threatens } from './errands.ts';
import { obeying } from './intents/standing.ts';
import { strafing } from './magic/strafe.ts';
import { type Choice, standing } from './march.ts';
import { canShoot } from './roles.ts';
import { siegeDuty } from './siege/index.ts';
import { type Situation, situationOf } from './situation.ts';

// The sergeant's rules of thumb for one unit, in the order that it tries them.

/** A general comes no nearer than this while he waits. */
const GENERAL_KEEPS = 20;

function manoeuvre(situation: Situation): Choice | undefined {
  const { position, unit, role, foe, marker, defends } = situation;
  const watch = foe.space.centre;
  if (marker) {
    const there = gapToPoint(unit.space, marker) <= position.rules.objectiveRange / 2;
    return there ? undefined : goTo(position, unit, marker, watch);
  }
  // A general keeps out of the first clash, and then has to win the battle like anyone else.
  if (role === 'leader' || (isGeneral(position, unit) && position.round <= GENERAL_WAITS)) {
    const shelter = role === 'leader' && threatens(position, foe, unit) && joining(position, unit);
    if (shelter) return shelter;
    const post = commandPost(position, unit);
    if (post && role === 'leader') return goTo(position, unit, post, watch);
    if (post)
      return gap(unit.space, foe.space) > GENERAL_KEEPS ? goTo(position, unit, watch, watch, speedOf(unit)) : undefined;
  }
  // A defender stirs only to help a friend who is fighting nearby.
  if (defends && !(isEngaged(position, foe) && threatens(position, unit, foe))) return undefined;
  return approach(situation);
}

/** One that waits its turn at a narrow place keeps facing it. */
function isQueueing({ position, unit, foe, defends }: Situation): boolean {
  return !defends && routeOf(position, unit, foe).via.defile === true;
}

/** What a sergeant would have this unit do. A `patient` one would rather wait than merely move, and answers nothing. */
export function drill(position: Position, unit: Unit, patient: boolean): Choice | undefined {
  const obeyed = obeying(position, unit) ?? siegeDuty(position, unit);
  if (obeyed) return obeyed;
  const melee = engagedWith(position, unit);
  if (melee.length > 0)
    return (unit.morale !== 'routed' && fightOn(position, unit, melee, true)) || standing(position, unit);
  if (unit.morale !== 'steady') return steadying(position, unit);
  const situation = situationOf(position, unit);
  if (!situation) return standing(position, unit);
  const strafe = strafing(situation);
  if (strafe) return strafe;
  const { marker, foe } = situation;
  const hurries = marker !== undefined && gapToPoint(unit.space, marker) > position.rules.objectiveRange;
  const blow = attack(situation) ?? (canShoot(unit) && !hurries ? shoot(situation, 'free') : undefined);
  const deed = orSpell(position, unit, blow, false) ?? leaving(position, unit, foe);
  if (deed || patient) return deed;
  return manoeuvre(situation) ?? (isQueueing(situation) ? undefined : face(situation)) ?? standing(position, unit);
}
