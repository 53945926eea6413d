import { isCharacter } from '../muster/character.ts';
import { type Party, partiesOf } from '../reports/follow.ts';
import type { Order } from '../rules/orders.ts';
import { isNamed, pronounsOf } from '../rules/person.ts';
import { findUnit, type Position } from '../rules/position.ts';
import { refusalOf } from '../rules/referee.ts';

/** A foe that costs this share of a hero's points is worth a fight at the table. */
const WORTHY = 0.5;

/** A hero and a foe. */
export type Meeting = readonly [Party, Party];

function isHero(party: Party): boolean {
  return pronounsOf(party) !== undefined || isCharacter(party.creature);
}

function isWorthy(hero: Party, foe: Party): boolean {
  return isNamed(foe) || foe.creature.points >= hero.creature.points * WORTHY;
}

/** The hero and the worthy foe whom a legal order would bring to blows, alone or at the head of their troops. */
export function meetingIn(position: Position, order: Order): Meeting | undefined {
  if (order.type !== 'attack' && order.type !== 'charge') return undefined;
  const [one, other] = [order.unit, order.target].map((id) => {
    const unit = findUnit(position, id);
    return unit && partiesOf(unit).find(({ hero }) => hero);
  });
  if (!one || !other) return undefined;
  const meetings: Meeting[] = [
    [one, other],
    [other, one],
  ];
  const worthy = meetings.filter(([hero, foe]) => isHero(hero) && isWorthy(hero, foe));
  // A monster with a name is somebody too, but the hero is the one with a character's profile, whoever charges.
  const meeting = worthy.find(([{ creature }]) => creature.pronouns || isCharacter(creature)) ?? worthy[0];
  return meeting && !refusalOf(position, order) ? meeting : undefined;
}
