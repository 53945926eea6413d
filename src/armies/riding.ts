import type { Ability } from '../rules/abilities.ts';
import { type Attack, SIZES } from '../rules/creature.ts';
import type { Profile } from './profile.ts';
import { damageOf } from './usual-foes.ts';

// What a file can hold. The schemas say so too, but importing them would load zod with the bestiary.
export const MOST = { attacks: 20, powers: 20, hitPoints: 10_000, name: 120 };
const ON_FOOT_ONLY: readonly Ability[] = ['reach', 'brace', 'flight'];
const LENT_BY_MOUNT: readonly Ability[] = ['flight', 'fear', 'trample'];

/** A charge makes only the first attack of the list, so that is the lance, or else the harder blow. */
function meleeOf(rider: Profile, mount: Profile): Attack[] {
  const hardness = ({ melee: [first] }: Profile): number => (first ? damageOf(first) : 0);
  const bite = mount.melee.slice(0, 1);
  const riderFirst = rider.abilities.includes('lance') || hardness(rider) >= hardness(mount);
  return (riderFirst ? [...rider.melee, ...bite] : [...bite, ...rider.melee]).slice(0, MOST.attacks);
}

/** A rider on a mount, under the rider's own name and silhouette. */
export function riding(mount: Profile, rider: Profile): Profile {
  const { damageReduction: _reduction, regeneration: _regeneration, ...kept } = rider;
  const size = SIZES[Math.max(SIZES.indexOf(mount.size), SIZES.indexOf(rider.size) + 1)] ?? 'colossal';
  const abilities = [
    ...rider.abilities.filter((ability) => !ON_FOOT_ONLY.includes(ability)),
    ...mount.abilities.filter((ability) => LENT_BY_MOUNT.includes(ability)),
  ];
  const damageReduction = Math.min(rider.damageReduction ?? 0, mount.damageReduction ?? 0);
  const regeneration = Math.min(rider.regeneration ?? 0, mount.regeneration ?? 0);
  const ranged = rider.ranged ?? mount.ranged;
  const powers = [...(rider.powers ?? []), ...(mount.powers ?? [])].slice(0, MOST.powers);
  return {
    ...kept,
    size,
    level: Math.max(rider.level, mount.level),
    ac: Math.max(rider.ac, Math.ceil((rider.ac + mount.ac) / 2)),
    hp: Math.min(MOST.hitPoints, rider.hp + Math.floor(mount.hp / 2)),
    speed: mount.speed,
    melee: meleeOf(rider, mount),
    abilities: [...new Set(abilities)],
    ...(ranged && { ranged }),
    ...(damageReduction > 0 && { damageReduction }),
    ...(regeneration > 0 && { regeneration }),
    ...(powers.length > 0 && { powers }),
  };
}
