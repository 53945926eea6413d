import { describe, expect, test } from 'vitest';
import { RULES_1_0 } from '../formats/upgrade.ts';
import { oddsOf } from '../tactics/odds.ts';
import { unitOf } from './position.ts';
import {
  attack,
  charge,
  END,
  farAway,
  fight,
  file,
  ledBy,
  modifiersOf,
  move,
  only,
  shoot,
  table,
  times,
  unit,
} from './testing/battle.ts';
import { speedOf } from './troops.ts';

const cast = (power, aim, id = 'w') => ({ type: 'power', unit: id, power, ...aim });
const witch = () => unit('w', 1, 'witch', [36, 10]);
const foe = (count = 10, creature = 'soldier', more = {}) => unit('b', count, creature, [36, 25, 180], more);
const FAIL = 1;
const PASS = 20;

/** Ends turns until a round begins, with the south first again. */
function toRound(game, round) {
  const events = [];
  while (game.state.round < round) events.push(...game.play(END));
  return events;
}

describe('a hex', () => {
  test.each([
    [5, ['slowed']],
    [4, undefined],
  ])('that %i of ten fail against leaves the unit %j', (failing, conditions) => {
    const game = fight([witch()], [foe()], [...times(failing, 10), ...times(10 - failing, 11)]);
    const [hex] = only(game.play(cast('slowed', { target: 'b' })), 'hex');
    expect(hex.saves).toHaveLength(10);
    expect(game.units.b.conditions).toEqual(conditions);
  });

  test('has exact odds', () => {
    // Each of ten fails half the time, and five must: 638 of the 1,024 ways.
    const { position } = fight([witch()], [foe()]).battle;
    expect(oddsOf(position, cast('slowed', { target: 'b' })).hexed).toBeCloseTo(638 / 1024, 12);
  });

  test('rolls nothing for friends, for those that it spares, or for a unit that it barely covers', () => {
    const friend = unit('a', 5, 'soldier', [36, 22]);
    const spared = fight([unit('w', 1, 'witch', [26, 22]), friend], [foe(10, 'zealot')]);
    expect(only(spared.play(cast('frightened', { at: { x: 33, y: 23.5 } })), 'hex')[0].saves).toEqual([]);
    const grazed = fight([witch()], [foe(25)]);
    expect(only(grazed.play(cast('slowed', { at: { x: 36, y: 22 } })), 'hex')[0].saves).toEqual([]);
  });
});

describe('a condition', () => {
  test('lasts three of the unit’s activations, and halves a slowed unit’s speed meanwhile', () => {
    const game = fight([witch()], [foe()], times(10, FAIL));
    game.play(cast('slowed', { target: 'b' }));
    toRound(game, 3);
    expect(speedOf(unitOf(game.battle.position, 'b'))).toBe(3);
    expect(only(toRound(game, 4), 'recovered')).toEqual([{ type: 'recovered', unit: 'b', condition: 'slowed' }]);
    expect(speedOf(unitOf(game.battle.position, 'b'))).toBe(6);
  });

  test('lasts a round longer on a unit that has already acted, and does not add up', () => {
    const game = fight([witch(), unit('v', 1, 'witch', [30, 10])], [farAway()]);
    const events = game.play(cast('Bless', {}), cast('Bless', { target: 'w' }, 'v'));
    expect(only(events, 'affected').map(({ until }) => until)).toEqual([4, 4]);
    expect(game.units.w.conditions).toEqual(['blessed']);
  });

  test.each([
    ['Bless', 5, { blessed: 2, formedFront: 2 }],
    ['Haste', 10, { formedFront: 2 }],
  ])('from %s gives a rank of five %i attacks with %j', (power, attacks, modifiers) => {
    const game = fight([unit('w', 1, 'witch', [36, 18]), unit('a', 5, 'soldier', [36, 25])], [foe()]);
    const [{ groups }] = only(game.play(cast(power, { target: 'a' }), attack('a', 'b')), 'melee');
    expect([groups[0].strikes.length, modifiersOf(groups[0])]).toEqual([attacks, modifiers]);
  });

  test('frightened, a unit saves at once with the penalty, as the odds say', () => {
    const game = fight([witch()], [foe()], [...times(10, FAIL), 14]);
    const odds = oddsOf(game.battle.position, cast('frightened', { target: 'b' }));
    const [save] = only(game.play(cast('frightened', { target: 'b' })), 'save');
    expect([save.cause, modifiersOf(save), save.morale]).toEqual([
      'fear',
      { level: 1, perRank: 1, frightened: -2 },
      'disordered',
    ]);
    expect([odds.disordered, odds.routed].map((chance) => Math.round((20 * chance) / odds.hexed))).toEqual([9, 5]);
  });

  test('turned, the undead flee, while the living pay no heed', () => {
    const dead = fight([witch()], [foe(10, 'husk')], times(10, FAIL));
    expect(only(dead.play(cast('turned', { target: 'b' })), 'moved')[0].gait).toBe('flight');
    expect(dead.units.b).toMatchObject({ morale: 'routed', conditions: ['turned'] });
    const living = fight([witch()], [foe()], times(10, FAIL));
    living.play(cast('turned', { target: 'b' }));
    expect(living.units.b.morale).toBe('steady');
  });

  test('entangled, a unit cannot take a step', () => {
    const game = fight([witch()], [foe()], times(10, FAIL));
    game.play(cast('entangled', { target: 'b' }));
    expect(game.refusal(move('b', { advance: 1 }))).toBe('too-far');
  });

  test('paralysed, a unit loses one activation, is easier to hit, and strikes nobody who leaves', () => {
    const south = [
      unit('w', 1, 'witch', [26, 26]),
      unit('a', 5, 'soldier', [36, 25]),
      unit('c', 5, 'soldier', [36, 27, 180]),
    ];
    const game = fight(south, [foe(), farAway()], [...times(10, FAIL), ...times(5, FAIL)]);
    game.play(cast('paralysed', { target: 'b' }));
    expect(modifiersOf(only(game.play(attack('a', 'b')), 'melee')[0].groups[0]).againstParalysed).toBe(4);
    expect(only(game.play(move('c', { back: 2 })), 'melee')).toEqual([]);
    expect(game.refusal(attack('b', 'a'))).toBe('already-activated');
    toRound(game, 2);
    expect(game.units.b).toMatchObject({ activated: false });
  });

  test('paralysed, pikes blunt no charge', () => {
    const game = fight(
      [unit('w', 1, 'witch', [26, 22]), unit('a', 3, 'lancer', [36, 20])],
      [foe(10, 'pikeman'), farAway()],
      times(30, FAIL),
    );
    game.play(cast('paralysed', { target: 'b' }));
    expect(only(game.play(charge('a', 'b')), 'melee')).toMatchObject([{ unit: 'a', braced: false }]);
  });

  test('paralysed after it has acted, it loses the next', () => {
    const late = table(file([witch()], [foe(), farAway()]), { initiative: [1, 20], d20: times(10, FAIL) });
    late.play(move('b'), END, cast('paralysed', { target: 'b' }));
    expect([late.state.round, late.units.b.activated]).toEqual([2, true]);
  });
});

describe('quality and exhaustion', () => {
  test.each([
    [{ quality: 'green' }, { green: -1 }],
    [
      { quality: 'elite', exhausted: true },
      { elite: 2, exhausted: -2 },
    ],
  ])('%j add %j to shots and to morale saves', (state, expected) => {
    const game = fight(
      [unit('a', 5, 'bowman', [36, 15], state)],
      [foe(5, 'soldier', state)],
      [PASS, ...times(4, FAIL), PASS],
    );
    const events = game.play(shoot('a', 'b'));
    expect(modifiersOf(only(events, 'shot')[0].groups[0])).toEqual(expected);
    expect(modifiersOf(only(events, 'save')[0])).toMatchObject(expected);
  });

  test('count in a save against a blast', () => {
    const game = fight([unit('w', 1, 'mage', [36, 10])], [foe(10, 'soldier', { quality: 'veteran' })], [12, 11]);
    const [{ hits }] = only(
      game.play(cast('Bolt', { target: 'b', steps: [{ to: { x: 36, y: 16, facing: 0 } }] })),
      'blast',
    );
    expect(hits.map(({ saved }) => saved)).toEqual([true, false]);
  });

  test('the undead never tire, and a commander who leaves takes no quality along', () => {
    const south = [unit('a', 9, 'husk', [36, 15], { exhausted: true, quality: 'elite', ...ledBy('captain') })];
    const game = fight(south, [farAway()]);
    game.play({ type: 'leave', unit: 'a', at: { x: 36, y: 11, facing: 0 } });
    expect(game.units.a.conditions).toBeUndefined();
    expect(unitOf(game.battle.position, 'a-commander').quality).toBeNull();
  });

  test('change nothing under the numbers of 1.0', () => {
    const game = fight([unit('a', 5, 'bowman', [36, 5], { quality: 'elite', exhausted: true })], [foe()], [], {
      rules: RULES_1_0,
      light: 'night',
    });
    const [{ groups }] = only(game.play(shoot('a', 'b')), 'shot');
    expect(groups[0].modifiers.filter(({ value }) => value !== 0).map(({ name }) => name)).toEqual(['perIncrement']);
  });
});

describe('night and weather', () => {
  test.each([
    [{ light: 'night' }, 12, { atNight: -2 }],
    [{ weather: 'rain' }, 24, { foulWeather: -2 }],
    [{ light: 'night', weather: 'snow' }, 12, { atNight: -2, foulWeather: -2 }],
    [{ weather: 'fog' }, 12, { foulWeather: -2 }],
  ])('in %j a unit sees %i inches, and shoots with %j', (setting, sight, expected) => {
    const at = (range) =>
      fight([unit('a', 5, 'bowman', [36, 35 - range])], [unit('b', 10, 'soldier', [36, 35, 180])], [], setting);
    expect(at(sight + 0.1).refusal(shoot('a', 'b'))).toBe('too-far-to-see');
    expect(modifiersOf(only(at(10).play(shoot('a', 'b')), 'shot')[0].groups[0])).toEqual(expected);
  });

  test('a power cannot be aimed into the dark, but darkvision sees through it', () => {
    const night = { light: 'night' };
    expect(fight([witch()], [foe()], [], night).refusal(cast('Fog', { at: { x: 36, y: 23 } }))).toBe('too-far-to-see');
    const game = fight([unit('w', 5, 'salamander', [36, 15])], [foe()], [], night);
    expect(only(game.play(cast('Spit', { target: 'b' })), 'shot')[0].groups[0].modifiers).toEqual([]);
  });
});
