import { scenarioFrom } from '../../formats/scenario.ts';
import { summaryOf } from '../../formats/summary.ts';
import { Battle } from '../battle.ts';
import { HEXES } from '../conditions.ts';
import { STANDARD_NUMBERS } from '../numbers.ts';

// A small battle builder with forced dice. Damage is flat, so the d20s decide everything.

const soldier = { size: 'medium', level: 1, ac: 15, hp: 5, speed: 6, points: 4, melee: [{ bonus: 2, damage: '5' }] };
const bow = { bonus: 2, damage: '5', increment: 12 };
const leader = { ...soldier, level: 4, ac: 18, hp: 20, points: 25, commander: 3, melee: [{ bonus: 7, damage: '10' }] };
const drilled = (...abilities) => ({ ...soldier, abilities: ['independent', ...abilities] });

export const CREATURES = {
  soldier: drilled(),
  peasant: soldier,
  zealot: drilled('fearless'),
  pikeman: drilled('reach', 'brace'),
  spectre: drilled('fear'),
  imp: drilled('flight'),
  gnome: { ...drilled(), size: 'small' },
  swordsman: { ...drilled(), melee: [{ bonus: 3, damage: '1d8+1' }] },
  bowman: { ...drilled(), ranged: bow },
  ranger: { ...drilled(), ranged: { ...bow, shots: 2 } },
  crossbowman: { ...drilled('reload'), ranged: bow },
  peltast: { ...drilled(), ranged: { bonus: 2, damage: '1d6-1', increment: 3, thrown: true, volleys: 1 } },
  golem: { ...drilled('fearless'), hp: 12, damageReduction: 3 },
  lancer: { ...drilled('lance'), size: 'large', level: 2, hp: 15, speed: 10, points: 15 },
  troll: { ...drilled(), size: 'large', level: 6, hp: 40, points: 40, regeneration: 5 },
  titan: {
    ...drilled(),
    size: 'huge',
    level: 8,
    ac: 18,
    hp: 60,
    points: 90,
    melee: [
      { bonus: 12, damage: '15' },
      { bonus: 7, damage: '2d8+6' },
    ],
  },
  captain: leader,
  marshal: { ...leader, size: 'large', commander: 5 },
  warden: { ...leader, ranged: { bonus: 8, damage: '7', increment: 20, volleys: 2 } },
  mage: {
    ...leader,
    commander: 1,
    powers: [
      { name: 'Fire', kind: 'burst', uses: 1, range: 24, radius: 1.2, damage: '8', dc: 14 },
      { name: 'Frost', kind: 'cone', uses: 2, range: 6, damage: '3d6', dc: 14 },
      { name: 'Bolt', kind: 'line', uses: 2, range: 12, damage: '30', dc: 14 },
      { name: 'Mend', kind: 'heal', uses: 2, range: 6, heals: '10' },
    ],
  },
  witch: {
    ...leader,
    commander: 1,
    powers: [
      { name: 'Spark', kind: 'bolt', range: 24, bonus: 5, damage: '5', type: 'fire' },
      { name: 'Bless', kind: 'boon', uses: 2, level: 1, range: 12, grants: 'blessed' },
      { name: 'Haste', kind: 'boon', uses: 2, level: 1, range: 12, grants: 'hasted' },
      ...HEXES.map((inflicts) => ({ name: inflicts, kind: 'hex', uses: 1, range: 24, radius: 4, dc: 12, inflicts })),
      { name: 'Fog', kind: 'fog', uses: 2, range: 24, radius: 3 },
      { name: 'Wall', kind: 'wall', uses: 2, range: 24, length: 12, damage: '5', dc: 12 },
    ],
  },
  salamander: {
    ...drilled('darkvision'),
    powers: [
      { name: 'Breath', kind: 'cone', uses: 1, recharge: 5, range: 3, damage: '1', dc: 12 },
      { name: 'Spit', kind: 'bolt', range: 12, bonus: 2, damage: '5' },
    ],
  },
  drake: {
    ...drilled('flight'),
    size: 'large',
    level: 6,
    hp: 40,
    points: 60,
    powers: [{ name: 'Breath', kind: 'cone', uses: 1, recharge: 5, range: 6, damage: '10', dc: 15 }],
  },
  husk: drilled('undead', 'fearless'),
};

export const NO_BESTIARY = {
  creatures: {},
  price: () => 1,
  priceOfUnit: ({ count, creature, commander }, creatures) =>
    count * creatures[creature].points + (commander ? creatures[commander.creature].points : 0),
};

/** One d20 for each file that touches, so that forced dice are easy to count. A test of these rules passes `EVERY_BLOW`. */
const PLAIN_BLOWS = { supportingAttacks: 0, mostCleaves: 0, strayEvery: 0, exposedRows: 0, duellists: 1 };

export const EVERY_BLOW = Object.fromEntries(Object.keys(PLAIN_BLOWS).map((name) => [name, STANDARD_NUMBERS[name]]));

export const pose = (x, y, facing = 0) => ({ x, y, facing });

/** `unit('a', 20, 'soldier', [36, 20, 0], { wounds: 2 })` */
export const unit = (id, count, creature, at, more = {}) => ({
  id,
  count,
  creature,
  ...(at ? { at: pose(...at) } : {}),
  ...more,
});

export const ledBy = (creature, leads = 'rear', more = {}) => ({ commander: { creature, leads, ...more } });

export const patch = (kind, west, south, east, north) => ({
  kind,
  polygon: [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ],
});

/** A unit that keeps its side in the battle and out of the way. */
export const farAway = (id = 'far') => unit(id, 20, 'soldier', [66, 43, 180]);

export function file(south, north, more = {}) {
  const players = [
    { id: 'south', units: south },
    { id: 'north', units: north },
  ];
  return {
    format: 'hueste/scenario@1',
    creatures: CREATURES,
    deployment: 'free',
    victory: { kind: 'annihilation' },
    players,
    ...more,
    rules: typeof more.rules === 'string' ? more.rules : { ...PLAIN_BLOWS, ...more.rules },
  };
}

export function scenarioOf(data) {
  const read = scenarioFrom(data, NO_BESTIARY);
  if (!read.ok) throw new Error(read.problems.map((problem) => problem.message.en).join('\n'));
  return read.value;
}

/** The rules that a scenario breaks. */
export function broken(data) {
  const read = scenarioFrom(data, NO_BESTIARY);
  return read.ok ? [] : read.problems.map((problem) => problem.rule);
}

/** A started battle. By default the first seat wins the initiative; `d20` forces the rolls after that. */
export function table(data, { d20 = [], initiative = data.players.map((_, seat) => 20 - seat) } = {}) {
  const battle = Battle.start(scenarioOf(data), { d20: [...initiative, ...d20] });
  return {
    battle,
    get state() {
      return summaryOf(battle.position);
    },
    get units() {
      return summaryOf(battle.position).units;
    },
    /** Gives orders that must be legal, and returns their events. */
    play(...orders) {
      return orders.flatMap((order) => {
        const outcome = battle.give(order);
        if (outcome.kind !== 'done') throw new Error(`${JSON.stringify(order)}: ${JSON.stringify(outcome)}`);
        return outcome.events;
      });
    },
    /** The reason for which an order is refused; undefined if it is carried out. */
    refusal: (order) => battle.give(order).refusal?.reason,
  };
}

export const fight = (south, north, d20 = [], more = {}) => table(file(south, north, more), { d20 });

export const only = (events, type) => events.filter((event) => event.type === type);
export const modifiersOf = ({ modifiers }) => Object.fromEntries(modifiers.map(({ name, value }) => [name, value]));
export const times = (count, face) => Array(count).fill(face);

export const END = { type: 'endTurn' };
export const move = (id, ...steps) => ({ type: 'move', unit: id, steps });
export const charge = (id, target, more = {}) => ({ type: 'charge', unit: id, target, ...more });
export const attack = (id, target, more = {}) => ({ type: 'attack', unit: id, target, ...more });
export const shoot = (id, target, ...steps) => ({ type: 'shoot', unit: id, target, steps });
export const regroup = (id, facing) => ({ type: 'regroup', unit: id, facing });
