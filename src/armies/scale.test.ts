import { expect, it } from 'vitest';
import { scenarioFrom } from '../formats/scenario.ts';
import { loadScenario, seatArmy } from '../index.ts';
import { fairlyPriced } from '../protocol/own-army.ts';
import { loadCompendium } from './compendium.ts';
import { BESTIARY } from './index.ts';
import { priceOf } from './price.ts';
import { fieldedIn, inOneScale, inScale, scaleAmong, scaleOf } from './scale.ts';
import { conversionNote } from './scale-note.ts';

const compendium = await loadCompendium();
const [spearman, bandit] = [BESTIARY.creatures.spearman, compendium['bandit-5e']];
const figuresOf = ({ ac, hp, melee: [{ bonus, damage }] }) => ({ ac, hp, bonus, damage });
const bandits = {
  format: 'hueste/army@1',
  name: 'Bandits',
  creatures: { bandit },
  units: [{ id: 'a', creature: 'bandit', count: 10, wounds: 10 }],
};

it('converts by the stated formula, and prices afresh', () => {
  const fifth = inScale(
    {
      ...spearman,
      ac: 15,
      hp: 6,
      melee: [{ bonus: 3, damage: '1d6+1' }],
      points: priceOf({ ...spearman, ac: 15, hp: 6, melee: [{ bonus: 3, damage: '1d6+1' }] }),
    },
    '5e',
  );
  expect(figuresOf(fifth)).toEqual({ ac: 13, hp: 9, bonus: 3, damage: '1d6+1' });
  expect(fifth.points).toBe(priceOf(fifth));
  expect(figuresOf(inScale(compendium['adult-red-dragon-5e'], '3.5'))).toMatchObject({ ac: 25, hp: 192, bonus: 22 });
  expect(inScale(bandit, '5e')).toBe(bandit);
});

it('takes the game of those that state one', () => {
  const [third, fifth] = [compendium['ogre-3.5'], compendium['ogre-5e']];
  expect([[spearman], [spearman, spearman, fifth], [third, fifth], [third, third, fifth]].map(scaleAmong)).toEqual([
    '3.5',
    '5e',
    '5e',
    '3.5',
  ]);
  expect(conversionNote([spearman, fifth])[0].message.en).toBe('Converted to the scale of 5e for a battle: Spearman.');
  expect(conversionNote([spearman, third])).toEqual([]);
});

it('never lets a wounded figure die of its conversion', () => {
  const { units, creatures } = inOneScale(bandits, '3.5');
  expect([units[0].wounds, creatures.bandit.hp]).toEqual([7, 8]);
});

it('puts a scenario in one scale as it is read, unless it keeps the rules of 1.0', () => {
  const players = ['bandit', 'spearman'].map((creature) => ({
    id: creature,
    units: [{ id: creature, creature, count: 10 }],
  }));
  const scalesUnder = (rules) =>
    fieldedIn(scenarioFrom({ format: 'hueste/scenario@1', creatures: { bandit }, players, rules }, BESTIARY).value).map(
      scaleOf,
    );
  expect([scalesUnder({}), scalesUnder('1.0')]).toEqual([
    ['5e', '5e'],
    ['5e', '3.5'],
  ]);
});

it('converts the scenario to a seated army’s game, but a guest’s army to the host’s', async () => {
  const scenario = await loadScenario('pitched-battle');
  expect(new Set(fieldedIn(seatArmy(scenario, scenario.players[0].id, bandits)).map(scaleOf))).toEqual(new Set(['5e']));
  expect(fieldedIn(fairlyPriced(bandits, scenario)).map(scaleOf)).toEqual(['3.5']);
});
