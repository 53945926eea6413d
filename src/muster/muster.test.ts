import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ARMIES, BESTIARY } from '../armies/index.ts';
import { problemText } from '../formats/problem.ts';
import { gapToPolygon } from '../geometry/polygon.ts';
import { LANGUAGES } from '../language/language.ts';
import { pluralName } from '../language/nouns.ts';
import { startingPosition } from '../rules/start.ts';
import { EXAMPLE_LISTS } from '../web/muster/texts.ts';
import { muster } from './muster.ts';
import { MOST_LIST_CHARACTERS } from './reader/read.ts';
import { musterSummary } from './summary.ts';
import { figuresOf, mustered, VILLAGE } from './testing/lists.ts';

const sidesOf = (text, shelf) => mustered(text, shelf).scenario.players.map(figuresOf);
const firstOf = (text) => mustered(`${text} against 20 skeletons`).scenario.players[0].units;
const refusalsOf = (text, language = 'en') => muster(text).problems.map((problem) => problemText(language, problem));

it.each([
  ['20 horse archers', { 'archer-on-heavy-warhorse': 20 }],
  ['12 elven mounted archers', { 'elf-on-heavy-warhorse': 12 }],
  ['20 jinetes arqueros', { 'archer-on-heavy-warhorse': 20 }],
])('mounts %s', (text, figures) => {
  expect(sidesOf(`${text} against 20 skeletons`)[0]).toEqual(figures);
});

it.each([
  ['50 orcs in 5 units', [10, 10, 10, 10, 10], []],
  ['40 arqueros en dos unidades tras un muro', [20, 20], []],
  ['20 archers, in one unit, in the woods', [20], []],
  ['50 orcs in one unit', [25, 25], ['Orc: 2 units and not 1, to fit their trays in whole ranks.']],
  ['10 orcs in 5 units', [5, 5], ['Orc: 2 units and not 5, to fit their trays in whole ranks.']],
])('makes as many units as it can of %s', (text, counts, said) => {
  const { scenario, notes } = mustered(`${text} against 20 skeletons`);
  expect(scenario.players[0].units.map(({ count }) => count)).toEqual(counts);
  expect(notes.map(({ message }) => message.en)).toEqual(said);
});

describe('the walled village', () => {
  const { scenario, characters, notes } = mustered(VILLAGE.en);

  it('has all that its sentence says', () => {
    expect(scenario.players.map(figuresOf)).toEqual([
      { orc: 400, 'goblin-on-worg': 30, ogre: 6, 'hill-giant': 1, 'orc-shaman-fireball': 1 },
      { militia: 120, archer: 40, knight: 18, 'fighter-7': 1, 'cleric-7': 1, 'wizard-7': 1, 'ranger-7': 1 },
    ]);
    expect(scenario.creatures['orc-shaman-fireball'].powers[0].name).toBe('Fireball');
    expect(
      scenario.players[1].units.filter(({ arrives }) => arrives?.round === 4).map(({ creature }) => creature),
    ).toEqual(['knight', 'knight']);
    expect(scenario.players.map(({ defends }) => defends)).toEqual([undefined, true]);
    expect(characters).toEqual(['fighter-7', 'cleric-7', 'wizard-7', 'ranger-7']);
    expect(notes.map(({ message }) => message.en)).toEqual(['Knights: the list gives no number, so there are 18.']);
  });

  it('has houses, and its first line close behind the wall', () => {
    const { terrain, units, rules } = startingPosition(scenario);
    const defenders = units.filter(({ side, status }) => side === 'defenders' && status === 'active');
    const front = Math.min(...defenders.map(({ space }) => space.y));
    expect(terrain.buildings.length).toBeGreaterThan(3);
    for (const { space } of defenders.filter((unit) => unit.space.y === front)) {
      expect(gapToPolygon(space, terrain.walls[0])).toBeGreaterThan(0);
      expect(gapToPolygon(space, terrain.walls[0])).toBeLessThan(rules.wallReach);
    }
  });

  it('is the same battle in Spanish', () => {
    expect(mustered(VILLAGE.es).scenario).toEqual(scenario);
  });

  it('is read back to its writer', () => {
    expect(musterSummary('es', scenario).sides[1].lines).toContain(
      '18 caballeros (2 unidades; llegada en el asalto 4, por el oeste)',
    );
  });
});

describe('a list', () => {
  it.each([
    '120 orcs and 3 ogres against 35 militia',
    '120 ORCS & 3 Ogres VS. 35 Militia!',
    'a hundred and twenty orcs, three ogres versus thirty-five militiamen',
    'ciento veinte orcos y tres ogros contra treinta y cinco milicianos',
    '\ufeffThe raid on the mill\r\n\r\nOrcs:\r\n- 120 orcs\r\n- 3 ogres\r\n\r\nThe mill:\r\n1. 35 militia\r\n',
    '## Them\n* orcs x120\n* 3x ogre\n## Us\n* Militia: 35',
    'orcs,120\nogres;3\nvs\nmilitia\t35',
    '| Creature | Count |\n|---|---|\n| orcs | 120 |\n| ogres | 3 |\nvs\nUnit,Number\nmilitia,35',
    'Orcs\n120 orcs\n3 ogres\n\nHumans\n35 militia',
    'Attackers\n6 units of 20 orc warriors\nreinforcements: 3 ogres\nDefenders\na garrison of 35 militia',
    'una horda de 120 guerreros orcos y 3 ogros contra 35 aldeanos',
    'Horde: 120 orcs, ogres (3)\nTown: 35 villagers',
    '\u001b[32mThe 3 rivers, 1204\u001b[0m\nAttackers:\n120 orcs\n3 ogres\nDefenders:\n35 militia',
    'Attackers: 120 orcs, 3 ogres. Defenders: 35 militia',
    '120 orcs\n3 ogres\n\n35 militia',
    '120 orcs\n\n3 ogres\nvs\n35 militia',
    'Army 1\n120 orcs\n3 ogres\n\nArmy 2\n35 militia',
    'The Orc Horde:\n120 fighters\n3 ogres\nThe town:\n35 militia\nTerrain: a hill',
    '100 orcs, a score of orcs and 3 more ogres against 35 militia',
    '120 orcs and 3 ogres\n---\nagainst\n35\u00a0militia',
  ])('may be written as %j', (text) => {
    expect(sidesOf(text)).toEqual([{ orc: 120, ogre: 3 }, { militia: 35 }]);
  });

  it.each(['1,000', '1.000', '1 000', '1000', 'a thousand', 'mil'])('reads %s as a thousand', (number) => {
    expect(sidesOf(`${number} orcs against 50 elves`)[0]).toEqual({ orc: 1000 });
  });

  it.each([
    ['Aldric, a level-7 fighter', 'Aldric', 'fighter-7'],
    ['Aldric the Bold, 7th-level fighter', 'Aldric the Bold', 'fighter-7'],
    ['Mira (wizard 9)', 'Mira', 'wizard-9'],
    ['Íñigo de Lara: clérigo de nivel 3', 'Íñigo de Lara', 'cleric-3'],
    ['a level 4 rogue named Tam', 'Tam', 'rogue-4'],
    ['Grukk the ogre', 'Grukk', 'ogre'],
    ['Captain Brand', 'Brand', 'captain'],
    ['"R2, <b>", a level 2 shaman', 'R2, <b>', 'shaman-2'],
  ])('names a hero: %s', (text, name, creature) => {
    expect(firstOf(text)).toMatchObject([{ name, creature, count: 1 }]);
  });

  it('does not take a kind for a name', () => {
    expect(firstOf('Hill Giant, a shaman').map(({ name }) => name)).toEqual([undefined, undefined]);
  });

  it('suits chiefs, archers and cavalry to their people', () => {
    expect(sidesOf('300 orcs, 12 ogres and their chief, 10 archers against 50 dwarves, 6 riders and a chief')).toEqual([
      { orc: 300, ogre: 12, 'ogre-chief': 1, 'orc-archer': 10 },
      { dwarf: 50, 'boar-rider': 6, 'dwarf-thane': 1 },
    ]);
  });

  it('reads a people and a role, in either order', () => {
    expect(sidesOf('20 elven archers and a goblin king against 20 arqueros enanos')).toEqual([
      { elf: 20, 'goblin-boss': 1 },
      { 'dwarf-crossbowman': 20 },
    ]);
  });

  it.each([
    ['Dwarves', { dwarf: 60, 'dwarf-pikeman': 20 }],
    ['Ejército de los enanos (en una colina)', { dwarf: 60, 'dwarf-pikeman': 20 }],
    ['The Dwarf Slayers', { spearman: 60, pikeman: 20 }],
    ['Enemies of the dwarves', { spearman: 60, pikeman: 20 }],
  ])('takes its people from a heading that names nothing else: %s', (heading, figures) => {
    expect(sidesOf(`${heading}:\n60 warriors\n20 pikemen\nFoes:\n20 orcs`)[0]).toEqual(figures);
  });

  it.each([
    'Attackers:\n60 orcs\nDefenders (behind a wall):\n40 militia',
    'Attackers\n60 orcs\n\nDefenders (behind a wall)\n40 militia',
    '40 militia defend a stone wall from 60 orcs',
    '60 orcos contra 40 milicianos\nTerreno: una empalizada de madera',
  ])('gives the wall to the defenders: %j', (text) => {
    const { players, terrain } = mustered(text).scenario;
    expect(figuresOf(players.find(({ defends }) => defends))).toEqual({ militia: 40 });
    expect(terrain.map(({ kind }) => kind)).toContain('wall');
  });

  it.each([
    ', on round 3 8 knights arrive',
    '\nOn round 3, 8 knights arrive',
    '\nRound 3: 8 knights',
    '\nReinforcements (round 3):\n8 knights',
    '. Refuerzos: 8 caballeros en el asalto 3',
    ' and 8 knights who show up on turn 3',
  ])('keeps back only those that arrive: %j', (late) => {
    const { units } = mustered(`60 orcs against 20 militia${late}`).scenario.players[1];
    expect(units.map(({ creature, arrives }) => [creature, arrives?.round])).toEqual([
      ['militia', undefined],
      ['knight', 3],
    ]);
  });

  it('takes “Heroes:” for a side, or for a part of the second', () => {
    const heroes = 'Heroes:\nMira (wizard 5)';
    expect(sidesOf(`Raiders:\n20 orcs\n${heroes}`)[1]).toEqual({ 'wizard-5': 1 });
    expect(sidesOf(`Raiders:\n20 orcs\nTown:\n20 militia\n${heroes}`)[1]).toEqual({ militia: 20, 'wizard-5': 1 });
  });

  it('reads a chief by name alone, and a power in brackets', () => {
    expect(firstOf('20 orcs led by Grukk')[0].commander).toMatchObject({ name: 'Grukk', creature: 'orc-warlord' });
    expect(firstOf('an orc shaman (fireball)')[0].creature).toBe('orc-shaman-fireball');
  });

  it('never leaves one figure over', () => {
    expect([11, 21].map((count) => firstOf(`${count} archers`).map((unit) => unit.count))).toEqual([
      [6, 5],
      [10, 6, 5],
    ]);
  });

  it('brings a leader with the troops that arrive', () => {
    expect(
      firstOf('20 militia, 8 knights led by a marshal, arriving from the east in the third round')[1],
    ).toMatchObject({
      count: 8,
      commander: { creature: 'marshal' },
      arrives: { round: 3, edge: 'east' },
    });
  });

  it('names the game master’s own creatures and armies', () => {
    const creatures = { beast: { ...BESTIARY.creatures.gnoll, name: 'Marsh harpy', plural: undefined, es: undefined } };
    const army = { ...Object.values(ARMIES)[0], name: 'Those who held, against all (survivors)' };
    const [own, brought] = sidesOf('30 marsh harpies against "Those who held, against all (survivors)"', {
      creatures,
      armies: [army],
    });
    expect(own).toEqual({ beast: 30 });
    expect(brought).toEqual(figuresOf(army));
  });

  it('says so when one of them hides a creature of the bestiary', () => {
    const { notes } = mustered('20 orcs against 20 elves', {
      creatures: { mine: { ...BESTIARY.creatures.orc, hp: 15 } },
    });
    expect(notes[0].message.en).toContain('your own creature');
  });

  it('works as each example has it', () => {
    for (const [, list] of EXAMPLE_LISTS) expect(sidesOf(list.es)).toEqual(sidesOf(list.en));
  });

  it('becomes a legal battle with every figure in it, whatever the creatures, numbers and ground', () => {
    const entry = fc.tuple(
      fc.constantFrom(...Object.keys(BESTIARY.creatures)),
      fc.oneof(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: 130 })),
    );
    const ground = fc.constantFrom(
      '',
      'behind a wall',
      'in a walled village',
      'on a hill',
      'at a ford',
      'in a village',
      'in the woods',
    );
    const side = fc.tuple(fc.uniqueArray(entry, { minLength: 1, maxLength: 4, selector: ([id]) => id }), ground);
    fc.assert(
      fc.property(side, side, fc.constantFrom(...LANGUAGES), (first, second, language) => {
        const written = ([entries, where]) =>
          `${entries.map(([id, count]) => `${count} ${pluralName(language, BESTIARY.creatures[id])}`).join(', ')} ${where}`;
        const result = muster(`${written(first)} against ${written(second)}`);
        if (result.fitting) return muster(result.fitting).ok;
        const counts = (entries) => entries.reduce((sum, [, count]) => sum + count, 0);
        expect(result.problems).toBeUndefined();
        expect(result.value.scenario.players.map((player) => counts(Object.entries(figuresOf(player))))).toEqual(
          [first, second].map(([entries]) => counts(entries)),
        );
      }),
      { seed: 8, numRuns: Number(process.env.HUESTE_RUNS ?? 40) },
    );
  }, 600_000);
});

describe('bad input', () => {
  it('is named, each line with a suggestion', () => {
    expect(
      refusalsOf(
        '300 orks\na shaman with firebal\nagainst\n20 militia behind a wal\n9 knights arriving later\n12 zzyzx',
      ),
    ).toEqual([
      'line 1: “300 orks” cannot be read. Did you mean “orcs”?',
      'line 2: “firebal” cannot be read. Did you mean “fireball”?',
      'line 4: “20 militia behind a wal” cannot be read. Did you mean “wall”?',
      expect.stringContaining('line 5: “9 knights arriving later” cannot be read. Name the troops and then the round'),
      expect.stringContaining('line 6: “12 zzyzx” cannot be read. Write a number and a creature'),
    ]);
    expect(refusalsOf('20 trazgos contra 20 elfos', 'es')).toEqual([
      'línea 1: No se entiende «20 trazgos». ¿Querías decir «trasgos»?',
    ]);
  });

  it.each([
    ['', 'names no creatures'],
    ['20 orcs', 'only one side'],
    ['20 orcs vs 20 elves vs 20 dwarves', 'third side'],
    ['0 orcs vs 20 elves', 'whole one from 1'],
    ['-5 orcs vs 20 elves', 'whole one from 1'],
    ['2.5 orcs vs 20 elves', 'whole one from 1'],
    [`${'9'.repeat(400)} orcs vs 20 elves`, 'whole one from 1'],
    ['an orc vs 20 elves', 'make it 2 or more'],
    ['a level 99 wizard vs 20 elves', 'from 1 to 20'],
    ['20 level 3 orcs vs 20 elves', 'only a class of hero'],
    ['a level 1 wizard with 50 wounds vs 20 elves', 'hit points'],
    ['20 orcs arriving on round 0 vs 20 elves', 'round of arrival'],
    ['20 orcs with bows vs 20 elves', 'comes with its weapons'],
    ['a red dragon vs 20 elves', 'bring its stat block'],
    ['20 orc wolves vs 20 elves', 'cannot be read'],
    ['20 constructor vs 20 __proto__', 'cannot be read'],
    ['x'.repeat(MOST_LIST_CHARACTERS + 1), 'longer than the limit'],
  ])('refuses list %#', (text, why) => {
    expect(refusalsOf(text)[0]).toContain(why);
  });

  it('offers numbers that fit, when there are too many', () => {
    const result = muster('20,000 orcs and 2 trolls against 9000 dwarves behind a wall');
    expect(result.fitting).toBe('2000 orcs and 2 trolls against 900 dwarves behind a wall');
    expect(result.problems[0].message.en).toContain('With each figure standing for 10');
    expect(muster(result.fitting).ok).toBe(true);
  });

  it('never throws, on any jumble of its own words', () => {
    const words = [
      ...`${VILLAGE.en} ${VILLAGE.es} Aldric the ( ) : " # x led by named wounds their 0 1`.split(' '),
      '\n',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { maxLength: 12 }), (jumble) => {
        const result = muster(`20 orcs against ${jumble.join(' ')}`);
        expect(result.ok || result.problems.length > 0).toBe(true);
      }),
      { seed: 8, numRuns: Number(process.env.HUESTE_RUNS ?? 60) },
    );
  }, 600_000);
});
