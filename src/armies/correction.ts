import { PROFILES } from './bestiary/profiles.ts';
import { commandOf } from './formula.ts';
import type { Profile } from './profile.ts';
import { PROVEN } from './proven.ts';
import { withoutBargains } from './surcharge.ts';
import { worthOfUnit } from './unit-worth.ts';
import { WEIGHTS } from './weights.ts';
import { blowsOf, guardOf, isFlyer, mendingOf, nerveOf, swiftnessOf, volleyOf } from './worth.ts';

// The bestiary has been tried in battle, so its prices are corrected by what each creature proved to be worth. Of any
// other the formula is less sure, the less it is like one of those, and it errs on the dear side by as much.

/** What multiplies the formula for a creature like none that was tried. */
export const UNPROVEN = 1.25;

/** Added to a merit, so that a little more of what a creature has hardly any of is no great difference. */
const TRIFLE = { hp: 4, mending: 5, blows: 4, volley: 1, magic: 30, command: 50, ability: 4 };

/** The ways in which one creature can be better than another. */
export function meritsOf(profile: Profile): number[] {
  const creature = withoutBargains(profile);
  const { front, alone } = blowsOf(creature, WEIGHTS);
  return [
    TRIFLE.hp + creature.hp,
    guardOf(creature, WEIGHTS),
    TRIFLE.mending + mendingOf(creature, WEIGHTS),
    TRIFLE.blows + front + alone,
    TRIFLE.volley + volleyOf(creature, WEIGHTS),
    swiftnessOf(creature),
    nerveOf(creature),
    TRIFLE.magic + (creature.powers ? worthOfUnit(profile, 1, WEIGHTS).magic : 0),
    TRIFLE.command + commandOf(creature, WEIGHTS),
    TRIFLE.ability + Number(isFlyer(creature)),
    TRIFLE.ability + Number(creature.abilities.includes('reach')),
  ];
}

/** A creature pays extra for each way in which it is better than another, and gets nothing back for being worse. */
export function premiumOver(other: readonly number[], merits: readonly number[]): number {
  let better = 1;
  for (let nth = 0; nth < merits.length; nth++) better *= Math.max(1, (merits[nth] ?? 0) / (other[nth] ?? 1));
  return Math.sqrt(better);
}

/** Only creatures of one kind are compared. */
export const kindOf = ({ size, commander }: Profile): string => (commander === undefined ? size : `${size} commander`);

/** A creature of the bestiary, as something to compare with. */
interface Yardstick {
  readonly profile: Profile;
  readonly merits: readonly number[];
  readonly proven: number;
}

const TRIED = (Object.keys(PROFILES) as (keyof typeof PROFILES)[]).map((id) => {
  const profile: Profile = PROFILES[id];
  return { profile, proven: PROVEN[id] };
});
const yardsticks = new Map<string, readonly Yardstick[]>();

function yardsticksOf(kind: string): readonly Yardstick[] {
  const found =
    yardsticks.get(kind) ??
    TRIED.filter(({ profile }) => kindOf(profile) === kind).map(({ profile, proven }) => ({
      profile,
      proven,
      merits: meritsOf(profile),
    }));
  yardsticks.set(kind, found);
  return found;
}

function isCopy({ hp, ac, size }: Profile, merits: readonly number[], of: Profile): boolean {
  return hp === of.hp && ac === of.ac && size === of.size && meritsOf(of).every((merit, nth) => merit === merits[nth]);
}

/**
 * What the formula's `worthOf` comes to for a creature: the least of what it costs as a variant of each tried one, and as
 * like none. No comparison makes a better creature cheaper, so neither does the least of them.
 */
export function corrected(creature: Profile, worthOf: (profile: Profile) => number): number {
  const [merits, worth] = [meritsOf(creature), worthOf(creature)];
  // Most creatures are the bestiary's own, and should not wait for all the rest to be measured.
  const original = TRIED.find(({ profile }) => isCopy(creature, merits, profile) && worthOf(profile) === worth);
  if (original) return original.proven * worth;
  let least = UNPROVEN * worth;
  for (const yardstick of yardsticksOf(kindOf(creature))) {
    const rate = yardstick.proven * premiumOver(yardstick.merits, merits);
    if (rate * worth < least) least = Math.min(least, rate * Math.max(worth, worthOf(yardstick.profile)));
  }
  return least;
}
