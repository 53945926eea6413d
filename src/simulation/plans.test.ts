import { expect, it } from 'vitest';
import { file, patch, scenarioOf, unit } from '../rules/testing/battle.ts';
import { changesBetween } from './compare.ts';
import { simulate } from './simulate.ts';
import { missingPart, partName, partsOf, variantWithout } from './variant.ts';
import { hindranceTexts } from './wording.ts';

const victory = { kind: 'break' };

it('compares the odds of a plan with those of having none', async () => {
  const south = [
    unit('foot', 15, 'soldier', [30, 14, 0]),
    unit('horse', 9, 'lancer', [40, 14, 0], { intent: { kind: 'withdraw' } }),
  ];
  const planned = scenarioOf(
    file(south, [unit('b', 25, 'soldier', [34, 30, 180])], {
      victory: { kind: 'objectives', markers: [[34, 24]], target: 6 },
    }),
  );
  const [plan] = partsOf(planned);
  expect(partName(plan)).toBe('south-plan');
  const free = variantWithout(planned, plan).value;
  expect(free.name).toBe('Without the standing orders of South');
  const [withPlan, without] = await Promise.all([planned, free].map((each) => simulate(each, { battles: 60 })));
  expect(changesBetween(withPlan, without)[0]).toMatchObject({
    side: 'south',
    clear: true,
    low: expect.toSatisfy((low) => low > 0),
  });
  expect(withPlan.hindrances).toBeUndefined();
});

it('says which unit could not obey, why and how often', async () => {
  const intent = { kind: 'go', to: { x: 6, y: 40 } };
  const south = [unit('a', 20, 'soldier', [36, 14, 0], { name: 'Guards', intent })];
  const terrain = [patch('water', 14, 0, 18, 48)];
  const scenario = scenarioOf(file(south, [unit('b', 20, 'soldier', [36, 30, 180])], { terrain, victory }));
  const summary = await simulate(scenario, { battles: 5 });
  expect(summary.hindrances).toEqual([{ unit: 'a', why: 'no-way', share: 1 }]);
  expect(hindranceTexts('en', scenario, summary)).toEqual([
    'Guards cannot obey: there is no way through, or none wide enough. (In 100% of the battles.)',
  ]);
});

it('says why a part cannot be left out', () => {
  const scenario = scenarioOf(file([unit('a', 20, 'soldier', [36, 12, 0])], [unit('b', 20, 'soldier', [36, 36, 180])]));
  expect(['north-plan', 'a-commander', 'east-plan'].map((name) => missingPart(scenario, name).message.en)).toEqual([
    'The player “north” has no standing orders to leave out.',
    'The unit “a” has no commander to leave out.',
    'The scenario has no unit, commander, terrain piece or plan “east-plan”.',
  ]);
});
