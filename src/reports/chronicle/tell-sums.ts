import type { Noun } from '../../language/nouns.ts';
import type { Position } from '../../rules/position.ts';
import { totalOf } from '../tally.ts';
import { type Cast, groupedBy, type Share, sharesOf } from './cast.ts';
import { IN_SHORT, NAMING, OPENING } from './framing-texts.ts';
import { fightsOf, type Round } from './moments.ts';
import { deadIn } from './turning.ts';

// What the short chronicle says of whole armies.

const KINDS_NAMED = 2;
/** A side whose two largest kinds are less than this share of it is told by its number alone. */
const MAINLY = 0.7;

function hostOf(cast: Cast, shares: readonly Share[]): Noun {
  const sum = (some: readonly Share[]): number => some.reduce((total, { count }) => total + count, 0);
  const people = shares.filter(({ party }) => cast.isPerson(party));
  const troops = shares.filter((share) => !people.includes(share));
  const kinds = groupedBy(troops, ({ party }) => party.kind)
    .map(sum)
    .sort((a, b) => b - a);
  const main = kinds.slice(0, KINDS_NAMED).reduce((total, count) => total + count, 0);
  const counted = (phrase: typeof NAMING.force, k: Noun): Noun => ({ ...k, text: cast.voice.words(phrase, { k }) });
  if (kinds.length > KINDS_NAMED + 1 && main < sum(troops) * MAINLY) {
    const force = counted(NAMING.force, cast.number(sum(shares), false, true));
    const rating = ({ party }: Share): number => party.creature.commander ?? -1;
    const [leader] = shares.filter((share) => rating(share) >= 0).sort((a, b) => rating(b) - rating(a));
    return leader
      ? {
          ...force,
          text: cast.voice.words(NAMING.under, { a: force, b: cast.figures([leader], { introduced: true }) }),
        }
      : force;
  }
  if (people.length < 2) return cast.figures(shares, { most: KINDS_NAMED });
  const heroes = counted(NAMING.heroes, cast.number(people.length, cast.figures(people).feminine, true));
  const { members = [] } = troops.length > 0 ? cast.figures(troops, { most: KINDS_NAMED }) : {};
  return cast.list([heroes, ...members.map((text) => ({ ...heroes, text }))]);
}

export function tellArmies(cast: Cast, start: Position): string[] {
  const { voice } = cast;
  const [first, second, ...more] = start.sides.map(({ id }) => ({
    side: cast.side(id),
    troops: hostOf(cast, sharesOf(start.units.filter(({ side }) => side === id))),
  }));
  if (!first || !second) return [];
  if (more.length > 0) return [first, second, ...more].map((slots) => voice.sentence(OPENING.plain, slots));
  return [voice.sentence(IN_SHORT.two, { ...first, other: second.side, foes: second.troops })];
}

export function tellToll(cast: Cast): string[] {
  const { voice, tally } = cast;
  const [most, least, ...more] = tally.position.sides
    .map(({ id }) => ({ id, dead: totalOf(tally.units.filter(({ side }) => side === id)).dead }))
    .sort((a, b) => b.dead - a.dead);
  if (!most || !least || most.dead === 0) return [];
  if (more.length > 0) return [voice.sentence(IN_SHORT.tollOfAll, { dead: cast.dead(totalOf(tally.units).dead) })];
  if (most.dead === least.dead) return [voice.sentence(IN_SHORT.evenToll, { dead: cast.dead(most.dead) })];
  const k = least.dead > 0 ? cast.number(least.dead, true) : voice.words(NAMING.none);
  return [
    voice.sentence(IN_SHORT.toll, {
      side: cast.side(most.id),
      dead: cast.dead(most.dead),
      other: cast.side(least.id),
      k,
    }),
  ];
}

export function tellBloodiest(cast: Cast, round: Round): string {
  return cast.voice.sentence(IN_SHORT.bloodiest, { when: cast.when(round.round), k: cast.number(deadIn(round)) });
}

/** The side that saw most of its units run, if that was several. */
export function tellRouts(cast: Cast): string {
  const routed = cast.rounds
    .flatMap(fightsOf)
    .flatMap(({ outcome, target, panicked }) => [...(outcome === 'routed' ? [target] : []), ...panicked]);
  const units = groupedBy(
    routed.filter(({ hero }) => hero === null),
    ({ id }) => id,
  ).map(([unit]) => unit);
  const [worst] = groupedBy(units, ({ side }) => side).sort((a, b) => b.length - a.length);
  if (!worst || worst.length < 2) return '';
  return cast.voice.sentence(IN_SHORT.routs, { side: cast.side(worst[0].side), k: cast.number(worst.length, true) });
}
