import type { Attack } from '../../rules/creature.ts';
import { called, type Profiles } from '../profile.ts';

const weapon = (name: string, nombre: string, bonus: number, damage: string): Attack => ({
  name,
  es: { name: nombre },
  bonus,
  damage,
});

const CREW = [weapon('crew', 'dotación', 2, '1d6'), weapon('crew', 'dotación', 2, '1d6')];

// Arrows do little to timber.
const MACHINE = { level: 4, damageReduction: 5, vulnerable: ['fire'], melee: CREW } as const;

/** Any army may bring them. Each is one figure with its crew. */
export const MACHINES = {
  ballista: {
    ...called('Ballista / Ballistae', 'Balista / Balistas'),
    ...MACHINE,
    size: 'large',
    ac: 15,
    hp: 20,
    speed: 3,
    ranged: { ...weapon('bolt', 'virote', 7, '3d8'), increment: 24 },
    abilities: ['machine', 'reload'],
    icon: 'ballista',
  },
  catapult: {
    ...called('Catapult / Catapults', 'Catapulta / Catapultas'),
    ...MACHINE,
    size: 'huge',
    ac: 14,
    hp: 30,
    speed: 3,
    ranged: { ...weapon('stone', 'piedra', 4, '4d6+4'), increment: 30, least: 10, lobbed: true },
    abilities: ['machine', 'siege', 'reload'],
    icon: 'catapult',
  },
  trebuchet: {
    ...called('Trebuchet / Trebuchets', 'Trabuquete / Trabuquetes'),
    ...MACHINE,
    size: 'gargantuan',
    ac: 13,
    hp: 50,
    speed: 1,
    ranged: { ...weapon('boulder', 'bolaño', 4, '10d6+5'), increment: 45, least: 16, reloads: 1, lobbed: true },
    abilities: ['machine', 'siege', 'reload'],
    icon: 'trebuchet',
  },
  'battering-ram': {
    ...called('Battering ram / Battering rams', 'Ariete / Arietes'),
    ...MACHINE,
    size: 'huge',
    ac: 17,
    hp: 40,
    speed: 5,
    melee: [weapon('ram', 'ariete', 2, '4d6+8')],
    abilities: ['machine', 'siege', 'independent'],
    icon: 'siege-ram',
  },
  'siege-tower': {
    ...called('Siege tower / Siege towers', 'Torre de asedio / Torres de asedio'),
    ...MACHINE,
    size: 'huge',
    ac: 15,
    hp: 60,
    speed: 4,
    abilities: ['machine', 'siegeTower', 'independent'],
    icon: 'siege-tower',
  },
} satisfies Profiles;
