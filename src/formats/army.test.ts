import { describe, expect, test } from 'vitest';
import { ARMIES, BESTIARY, builtInScenario, hero, priceOfArmy } from '../armies/index.ts';
import { armyFile, armyFrom, armyIn, armyProblems, armyText, readArmy, seatArmy, writeArmy } from './army.ts';
import { problemText } from './problem.ts';
import { scenarioFrom } from './scenario.ts';

const format = 'hueste/army@1';
const levy = { size: 'medium', level: 1, ac: 12, hp: 4, speed: 6, melee: [{ bonus: 0, damage: '1d6' }] };
const army = (units, more = {}) => armyFrom({ format, units, ...more }, BESTIARY);
const said = ({ problems }) => problems.map((each) => `${each.rule} ${problemText('en', each)}`);

describe('reading', () => {
  test('YAML as people type it, with ids and defaults filled in', async () => {
    const { value } = await readArmy(
      `Format: ${format}\nunits:\n  - { creature: Orc, count: "10", commander: { creature: orc-warlord } }\n  - { creature: orc, count: 5, wounds: 2 }\n  - creature: Hill Giant\n`,
      BESTIARY,
    );
    expect(value.units).toEqual([
      { id: 'orc', creature: 'orc', count: 10, commander: { creature: 'orc-warlord', leads: 'rear' } },
      { id: 'orc-2', creature: 'orc', count: 5, wounds: 2 },
      { id: 'hill-giant', creature: 'hill-giant', count: 1 },
    ]);
    expect(Object.keys(value.creatures)).toEqual(['orc', 'orc-warlord', 'hill-giant']);
  });

  test('lists every problem at once, with its rule, its line and a suggestion', async () => {
    const text = `format: ${format}\nunits:\n  - { creature: goblim, count: 6 }\n  - { creature: orc, count: 26 }\n  - { creature: orc }\n`;
    expect(said(await readArmy(text, BESTIARY))).toEqual([
      expect.stringMatching(/^format line 3, units\[0\].creature: .*“goblin”/i),
      expect.stringMatching(/^fits-tray line 4, units\[1\]/i),
      expect.stringMatching(/^lone line 5, units\[2\]/i),
    ]);
  });

  test('judges commanders, wounds and ids', () => {
    const units = [
      { id: 'a', creature: 'orc', count: 5, commander: { creature: 'marshal' } },
      { id: 'b', creature: 'orc', count: 5, wounds: 5 },
      { id: 'a', creature: 'troll' },
    ];
    expect(army(units).problems.map(({ rule, unit }) => [rule, unit])).toEqual([
      ['commander', 'a'],
      ['casualties', 'b'],
      ['format', 'a'],
    ]);
  });

  test('an army over its own budget opens whole, and says how far over it is', () => {
    const units = [{ creature: 'troll' }];
    const points = priceOfArmy(army(units).value);
    expect(armyProblems(army(units, { budget: points }).value, BESTIARY)).toEqual([]);
    const { value } = army(units, { budget: points - 1 });
    expect(value).toMatchObject({ units, budget: points - 1 });
    expect(armyProblems(value, BESTIARY)[0].message.en).toContain('1 over its budget');
    expect(armyText('en', value, BESTIARY)).toContain('(1 over)');
  });

  test.each([
    ['a newer file', { format: 'hueste/army@2', units: [] }, /newer/],
    ['no units', { format, units: [] }, /no units/],
    ['201 units', { format, units: Array(201).fill({ creature: 'troll' }) }, /200/],
    ['a pose', { format, units: [{ creature: 'troll', at: { x: 1, y: 1, facing: 0 } }] }, /units\[0\]\.at/],
    ['an inherited name', { format, units: [{ creature: 'constructor' }] }, /no creature/],
  ])('refuses %s', (_, data, message) => {
    expect(said(armyFrom(data, BESTIARY))).toEqual([expect.stringMatching(message)]);
  });
});

describe('writing', () => {
  test('an army reads back the same, and holds only its own creatures', async () => {
    const creatures = { levy, odo: hero('cleric', 3), orc: { ...levy, points: 99 } };
    const units = [
      {
        id: 'mob',
        name: 'The "Mob",\nof Hull',
        creature: 'levy',
        count: 9,
        wounds: 1,
        commander: { creature: 'odo', leads: 'front', wounds: 3 },
      },
      { creature: 'orc', count: 5 },
      { creature: 'ogre' },
    ];
    const { value } = army(units, { name: 'Ñu', creatures });
    const text = writeArmy(value, BESTIARY);
    expect(await readArmy(text, BESTIARY)).toEqual({ ok: true, value });
    expect(Object.entries(JSON.parse(text).creatures).map(([key, { points }]) => [key, points])).toEqual([
      ['levy', undefined],
      ['odo', undefined],
      ['orc', 99],
    ]);
  });

  test('ids that would be given anyway are left out', () => {
    expect(armyFile(army([{ creature: 'orc', count: 5 }, { creature: 'ogre' }]).value, BESTIARY).units).toEqual([
      { creature: 'orc', count: 5 },
      { creature: 'ogre' },
    ]);
  });

  test('as text, in either language', () => {
    const { value } = army(
      [{ creature: 'orc', count: 9, commander: { creature: 'orc-warlord', name: 'Gruk', wounds: 1 } }],
      { name: 'Raid', budget: 900 },
    );
    const points = priceOfArmy(value);
    expect(armyText('en', value, BESTIARY)).toBe(
      `Raid\n${points} of 900 points, 1 unit, 10 figures\n\n- 9 Orcs, with Gruk (Orc warlord, 1 wound) at the rear: ${points} points\n`,
    );
    expect(armyText('es', value, BESTIARY)).toContain('9 Orcos, con Gruk (Caudillo orco, 1 herida) en retaguardia');
  });
});

describe('seating', () => {
  const seated = (id, south, north) => seatArmy(seatArmy(builtInScenario(id), 'south', south), 'north', north);

  test.each(Object.keys(ARMIES))('%s can face itself on the standard table', (id) => {
    expect(scenarioFrom(seated('pitched-battle', ARMIES[id], ARMIES[id]), BESTIARY).problems).toBeUndefined();
  });

  test('two creatures with one key both keep their figures', () => {
    const [weak, strong] = [4, 40].map(
      (hp) => army([{ creature: 'levy', count: 5 }], { creatures: { levy: { ...levy, hp } } }).value,
    );
    const { players, creatures } = seated('first-blood', weak, strong);
    expect(players.map(({ units: [unit] }) => [unit.id, creatures[unit.creature].hp])).toEqual([
      ['levy', 4],
      ['levy-2', 40],
    ]);
    expect(Object.keys(creatures)).toHaveLength(2);
  });

  test('under slay, the best commander becomes the general', () => {
    const led = army([
      { creature: 'orc-shaman' },
      { creature: 'orc', count: 9, commander: { creature: 'orc-warlord' } },
    ]).value;
    expect(seatArmy(builtInScenario('barrow-king'), 'south', led).victory.generals).toEqual(['king', 'orc']);
  });

  test("a player's units, reinforcements too, come out as a legal army", () => {
    const scenario = builtInScenario('relief-of-oakham');
    const { value } = armyFrom(armyFile(armyIn(scenario, 'south'), BESTIARY), BESTIARY);
    expect(value.units.map(({ id }) => id)).toEqual(scenario.players[0].units.map(({ id }) => id));
  });
});
