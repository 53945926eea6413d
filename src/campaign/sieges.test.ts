import { describe, expect, test } from 'vitest';
import { BESTIARY } from '../armies/bestiary.ts';
import { demanded } from '../formats/problem.ts';
import { scenarioFrom } from '../formats/scenario.ts';
import { muster } from '../muster/muster.ts';
import { chronicleOf } from '../reports/chronicle.ts';
import { damageOf } from '../rules/siege/ground.ts';
import { startingPosition } from '../rules/start.ts';
import { advance } from './advance.ts';
import { warChronicleOf } from './chronicle.ts';
import { withDeeds } from './deeds.ts';
import { readCampaign, writeCampaign } from './format.ts';
import { stateText } from './history.ts';
import { standingOf } from './next-battle.ts';
import { rest } from './rest.ts';
import { fieldFor, row, ruled, smallWar } from './testing/wars.ts';
import { undoBattle } from './undo.ts';
import { withSameWalls } from './walls.ts';

const war = smallWar();
const mustered = (campaign, list) =>
  demanded(muster(list, { creatures: {}, armies: [] }, { standing: standingOf(campaign) })).scenario;
const harm = (work, damage) => ({ type: 'work', work, damage });

function damageIn(scenario) {
  const start = startingPosition(demanded(scenarioFrom(JSON.parse(JSON.stringify(scenario)), BESTIARY)));
  const harmed = start.terrain.works.filter((work) => damageOf(start, work) > 0);
  return Object.fromEntries(harmed.map((work) => [work.id, work.fallen ? 'fallen' : damageOf(start, work)]));
}

describe('the same walls', () => {
  const KEEP = 'Oakham holds a keep';
  const stormed = advance(
    war,
    ruled(war, [harm('south-wall-2', 120), harm('gate', 40)], { scenario: mustered(war, KEEP) }),
  );
  const again = (campaign, list = KEEP) => damageIn(withSameWalls(campaign, mustered(campaign, list)));

  test('keep their breach for a week, and mend by a quarter each week', async () => {
    expect(again(demanded(await readCampaign(writeCampaign(stormed))))).toEqual({ 'south-wall-2': 'fallen', gate: 40 });
    expect(again(rest(stormed, 6))).toEqual({ 'south-wall-2': 'fallen', gate: 40 });
    expect(again(rest(rest(stormed, 6), 1))).toEqual({ 'south-wall-2': 90, gate: 25 });
    expect(again(rest(stormed, 28))).toEqual({});
  });

  test('have one breach still when they are drawn longer', () => {
    const damage = again(stormed, `Oakham: 400 more spearmen. ${KEEP}`);
    expect(Object.values(damage).sort()).toEqual([40, 'fallen']);
  });

  test('need an earlier siege, and a place', () => {
    expect(withSameWalls(undoBattle(stormed), mustered(war, KEEP))).toBeUndefined();
    expect(withSameWalls(stormed, fieldFor(stormed))).toBeUndefined();
  });

  test.each(['stockade', 'walled town', 'keep', 'castle', 'bridge'])('of a %s can be manned in any state', (place) => {
    const scenario = mustered(war, `Oakham holds a ${place}`);
    const { works } = startingPosition(scenario).terrain;
    for (const every of [1, 2, 3]) {
      const fallen = works.filter((_, index) => index % every === 0).map(({ id }) => id);
      const rulings = fallen.map((id) => harm(id, 1000));
      const damage = damageIn(withSameWalls(advance(war, ruled(war, rulings, { scenario })), scenario));
      expect(Object.keys(damage)).toEqual(fallen);
    }
  });
});

test('a war machine is wrecked, and neither dies nor waits for a fate', () => {
  const field = fieldFor(war, [
    [],
    [
      { id: 'ram', creature: 'battering-ram', name: 'Old Grond' },
      { id: 'engine', creature: 'catapult' },
    ],
  ]);
  const scenario = demanded(withDeeds(field, [{ type: 'slain', targets: ['engine'] }]));
  const record = ruled(war, [{ type: 'wound', unit: 'ram', amount: 1000 }], { scenario });
  const after = advance(war, record);
  expect(['catapult', 'Old Grond'].map((name) => stateText('en', row(after, name)))).toEqual(['wrecked', 'wrecked']);
  for (const { chapters } of [chronicleOf(record, 'en'), warChronicleOf(after, 'en')])
    expect(chapters.flatMap(({ paragraphs }) => paragraphs).join(' ')).toMatch(
      /got to the catapult|catapult lay wrecked/,
    );
});
