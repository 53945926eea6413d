import { describe, expect, test } from 'vitest';
import { loadCompendium } from '../armies/compendium.ts';
import { BESTIARY, hero, mounted, priceOfArmy } from '../armies/index.ts';
import { inScale } from '../armies/scale.ts';
import { armyIn } from '../formats/army.ts';
import { LIMITS as limits } from '../protocol/limits.ts';
import { fairlyPriced } from '../protocol/own-army.ts';
import { vetArmy, vetScenario } from './vetting.ts';

const { dwarf, goblin, worg, griffon, troll } = BESTIARY.creatures;
const ogre5e = (await loadCompendium())['ogre-5e'];

const armyOf = (creatures) => ({
  format: 'hueste/army@1',
  creatures,
  units: Object.keys(creatures).map((id) => ({ id, creature: id, count: 2, wounds: 3 })),
});

describe.each([
  ['5e', 'ogre-5e', dwarf, '3.5'],
  ['3.5', 'ogre', ogre5e, '5e'],
])('a %s game of built-in creatures', async (game, creature, foreigner, otherGame) => {
  const players = ['south', 'north'].map((id) => ({ id, units: [{ id: `${id}-ogres`, creature, count: 3 }] }));
  const data = { format: 'hueste/scenario@1', builtInOnly: true, players };
  const { scenario } = (await vetScenario({ data, limits })).value;
  const vetted = (army) =>
    vetArmy({
      data: JSON.parse(JSON.stringify(army)),
      limits,
      scenario,
      mustered: scenario,
      player: 'south',
      budget: 5000,
    });

  test('seats troops, heroes and riders of either scale alike, converted or not, at its own price', async () => {
    const army = armyOf({
      dwarf,
      ogre5e,
      wizard: hero('wizard', 7),
      raider: mounted(goblin, worg),
      champion: mounted(hero('fighter', 5), griffon),
    });
    const shown = fairlyPriced(army, scenario);
    const cheap = Object.entries(shown.creatures).map(([id, each]) => [id, { ...each, points: 1 }]);
    for (const sent of [army, shown, { ...shown, creatures: Object.fromEntries(cheap) }]) {
      const read = await vetted(sent);
      expect(read.problems).toBeUndefined();
      const seated = armyIn(read.value, 'south');
      expect(priceOfArmy(seated)).toBe(priceOfArmy(shown));
      for (const [index, { creature: id, wounds }] of shown.units.entries()) {
        const { ac, hp, melee } = inScale(army.creatures[id], game);
        expect(seated.creatures[id]).toMatchObject({ ac, hp, melee });
        expect(seated.units[index].wounds).toBe(wounds);
      }
    }
  });

  test('refuses what was changed, only relabelled, or converted there and back', async () => {
    const converted = inScale(foreigner, game);
    const native = game === '5e' ? ogre5e : dwarf;
    const forged = {
      before: { ...foreigner, ac: foreigner.ac + 1 },
      after: { ...converted, hp: converted.hp + 1 },
      relabelled: { ...foreigner, scale: game },
      twice: inScale({ ...converted, scale: otherGame }, game),
      leaving: inScale(native, otherGame),
      returned: inScale(inScale(native, otherGame), game),
      rider: mounted({ ...goblin, hp: 50 }, worg),
      mount: mounted(goblin, troll),
    };
    const named = Object.entries(forged).map(([name, each]) => [name, { ...each, name }]);
    const { problems } = await vetted(armyOf(Object.fromEntries(named)));
    expect(problems.map(({ message }) => /“(\w+)” is not one/.exec(message.en)?.[1])).toEqual(Object.keys(forged));
  });
});
