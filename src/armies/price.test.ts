import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ABILITY_NAMES } from '../rules/abilities.ts';
import { SIZES } from '../rules/creature.ts';
import { STANDARD_NUMBERS } from '../rules/numbers.ts';
import { mostPlaces } from '../rules/tray.ts';
import { corrected } from './correction.ts';
import { worthOfFigure } from './formula.ts';
import { BESTIARY, hero, POWERS, priceOf, priceOfArmy, priceOfUnit } from './index.ts';
import { priced } from './price.ts';
import { WEIGHTS } from './weights.ts';
import { raised } from './worth.ts';

const { creatures } = BESTIARY;
const price = (creature, count) => priceOfUnit({ creature, count }, creatures);
const whole = (min, max) => fc.integer({ min, max });
const attack = { bonus: whole(-100, 200), damage: fc.constantFrom('0', '1d3-5', '1d8+1', '100d100+10000') };
const profile = fc.record({
  name: fc.constant('Any'),
  size: fc.constantFrom(...SIZES),
  level: whole(0, 200),
  ac: whole(0, 200),
  hp: whole(1, 10_000),
  speed: whole(0, 200),
  melee: fc.array(fc.record(attack), { maxLength: 20 }),
  ranged: fc.option(
    fc.record({ ...attack, increment: fc.constantFrom(0.01, 6, 1000), volleys: whole(0, 1000), shots: whole(1, 20) }),
    { nil: undefined },
  ),
  abilities: fc.subarray(ABILITY_NAMES),
  damageReduction: whole(0, 10_000),
  regeneration: whole(0, 10_000),
  powers: fc.subarray([...Object.values(POWERS), { ...POWERS.fireball, range: 0, radius: 1000, uses: 1000, dc: 0 }]),
});

test('powers made of square roots agree with Math.pow', () => {
  for (const [base, exponent] of [
    [2, 0.5],
    [37, 0.613],
    [0.2, 2.3],
    [9, -0.4],
    [5, 0],
  ]) {
    expect(raised(base, exponent) / base ** exponent).toBeCloseTo(1, 2);
  }
});

test('any creature that a file can hold has a price that a file can hold', () => {
  fc.assert(
    fc.property(
      profile,
      (each) => Number.isInteger(priceOf(each)) && priceOf(each) >= 1 && priceOf(each) <= 10_000_000,
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('nothing that makes a creature better makes it cheaper', () => {
  const improvements = [
    ...['level', 'ac', 'hp', 'speed', 'damageReduction', 'regeneration', 'commander'].map((key) => (each) => ({
      ...each,
      [key]: (each[key] ?? 0) + 2,
    })),
    ...ABILITY_NAMES.filter((name) => name !== 'reload' && name !== 'machine').map((name) => (each) => ({
      ...each,
      abilities: [...each.abilities, name],
    })),
    (each) => ({ ...each, melee: [...each.melee, { bonus: 0, damage: '1d6' }] }),
    (each) => ({ ...each, ranged: each.ranged ?? creatures.archer.ranged }),
    (each) => ({ ...each, powers: [...(each.powers ?? []), POWERS['cure-wounds']] }),
  ];
  for (const creature of Object.values(creatures)) {
    for (const improve of improvements)
      expect(priceOf(improve(creature)), creature.name).toBeGreaterThanOrEqual(creature.points);
  }
});

test('one more figure never makes a unit cheaper', () => {
  for (const [id, { size }] of Object.entries(creatures)) {
    for (let count = 1; count < mostPlaces(size, STANDARD_NUMBERS); count++) {
      expect(price(id, count + 1), id).toBeGreaterThanOrEqual(price(id, count));
    }
  }
});

describe('a creature from outside the bestiary', () => {
  const priceAs = (profile, unit) => priceOfUnit(unit, { ...creatures, own: priced(profile) });
  const formula = (profile) => worthOfFigure(profile, WEIGHTS);

  test('costs the same as a built-in one that it copies, whatever its name', () => {
    for (const [id, creature] of Object.entries(creatures))
      expect(priceAs({ ...creature, name: 'Mine' }, { creature: 'own', count: 3 }), id).toBe(price(id, 3));
  });

  test('pays a little extra for a small change, and a quarter more if it is like nothing tried', () => {
    const premium = (profile) => corrected(profile, formula) / formula(profile);
    const { owlbear } = creatures;
    expect(premium({ ...owlbear, hp: owlbear.hp + 2 }) / premium(owlbear)).toSatisfy((more) => more > 1 && more < 1.03);
    expect(premium({ ...creatures.archer, ac: 23, damageReduction: 5 })).toBeCloseTo(1.25);
  });

  test('is never dearer for being worse, in a unit or at its head', () => {
    const led = (leads) => ({ creature: 'ogre', count: 2, commander: { creature: 'own', leads } });
    for (const creature of Object.values(creatures)) {
      const { hp, speed, commander } = creature;
      const units = commander ? [led('front'), led('rear')] : [{ creature: 'own', count: 6 }];
      for (const change of [{ hp: hp - 2 }, { speed: speed - 1 }, { ranged: undefined }, commander && { commander: 0 }])
        for (const unit of units)
          expect(priceAs({ ...creature, ...change }, unit), creature.name).toBeLessThanOrEqual(priceAs(creature, unit));
    }
  });
});

test('a spearman costs 10 points', () => {
  expect(creatures.spearman.points).toBe(10);
});

test('rear ranks cost less than the first', () => {
  expect(price('spearman', 10) - price('spearman', 5)).toBeLessThan(0.8 * price('spearman', 5));
  expect(3 * price('spearman', 20)).toBeLessThan(0.75 * 12 * price('spearman', 5));
});

describe('a trick is no bargain', () => {
  const priceOfTrick = (changes, unit) => {
    const trick = { ...creatures.captain, ...changes };
    return priceOfUnit({ creature: 'trick', ...unit }, { ...creatures, trick: { ...trick, points: priceOf(trick) } });
  };

  test('a huge shot costs nearly as much with one hit point as with thirty', () => {
    const ranged = { bonus: 20, damage: '10d10', increment: 60 };
    expect(priceOfTrick({ ranged, hp: 1 })).toBeGreaterThan(0.9 * priceOfTrick({ ranged, hp: 30 }));
  });

  test('no escort makes a commander cheaper than it is alone, since it can leave at once', () => {
    const commanders = {
      ...creatures,
      paladin: hero('paladin', 5),
      proof: priced({ ...creatures.captain, damageReduction: 10 }),
    };
    for (const [id, { commander }] of Object.entries(commanders)) {
      if (commander === undefined) continue;
      const alone = priceOfUnit({ creature: id }, commanders);
      for (const escort of [{ count: 1 }, { count: 9, quality: 'green' }, { count: 24 }])
        for (const leads of ['front', 'rear'])
          expect(
            priceOfUnit({ creature: 'militia', ...escort, commander: { creature: id, leads } }, commanders),
            id,
          ).toBeGreaterThanOrEqual(alone);
    }
  });

  test('a tough champion costs no less for leading costly, armoured troops than for leading poor ones', () => {
    const thaneBefore = (creature, count) =>
      priceOfUnit({ creature, count, commander: { creature: 'dwarf-thane', leads: 'front' } }, creatures) -
      price(creature, count);
    expect(thaneBefore('dwarf-ironguard', 8)).toBeGreaterThanOrEqual(thaneBefore('dwarf', 24));
  });

  test('slow loading takes nothing off the first volley', () => {
    const shooting = (more) => priceOfTrick({ ranged: { bonus: 12, damage: '4d10', increment: 20, ...more } });
    expect(shooting({ volleys: 1, reloads: 10 })).toBe(shooting({ volleys: 1 }));
    expect(shooting({ reloads: 10 })).toBeGreaterThanOrEqual(shooting({ volleys: 1 }));
    expect(shooting({ reloads: 1 })).toBeLessThan(shooting({}));
  });

  test('soldiers in twos cost far more than the same soldiers in a block', () => {
    expect(5 * price('skeleton', 2)).toBeGreaterThan(2 * price('skeleton', 10));
  });
});

test('an army costs its units and their commanders, at the points that their creatures give', () => {
  const units = [{ creature: 'orc', count: 9, commander: { creature: 'orc-warlord' } }, { creature: 'troll' }];
  const warlord = priceOfArmy({ units, creatures }) - price('orc', 9) - price('troll', 1);
  expect(warlord).toBeGreaterThan(creatures['orc-warlord'].points / 3);
  expect(warlord).toBeLessThan(price('orc-warlord', 1));
  expect(priceOfUnit({ creature: 'orc', count: 5 }, { orc: { ...creatures.orc, points: 1000 } })).toBeGreaterThan(3000);
});
