import { describe, expect, it } from 'vitest';
import { BESTIARY } from '../../armies/bestiary.ts';
import { asPerson } from '../../armies/person.ts';
import { readRecord } from '../../formats/record.ts';
import { RECORD_NAMES, recordText } from '../../formats/testing/release-1.ts';
import { LANGUAGES } from '../../language/language.ts';
import { attack, CREATURES, END, farAway, fight, file, ledBy, table, times, unit } from '../../rules/testing/battle.ts';
import { chronicleOf } from '../chronicle.ts';
import { follow } from '../follow.ts';
import { tallyOf } from '../tally.ts';
import { randomBattle } from '../testing/battles.ts';
import { repeatedStock, UNFINISHED_PROSE } from '../testing/prose.ts';
import { EXPLOITS } from './exploit-texts.ts';
import { BLOWS, FIGHTING, PLACES } from './fighting-texts.ts';
import { COSTS, ENDINGS, IN_SHORT, OPENING, OUT, VERDICTS } from './framing-texts.ts';
import { BEFOREHAND, EFFECTS, HAPPENINGS, SKIES } from './happening-texts.ts';
import { FALLS, OUTCOMES } from './outcome-texts.ts';
import { stockIn } from './phrase.ts';
import { INROADS } from './siege.ts';

const TABLES = [BLOWS, FALLS, FIGHTING, OUTCOMES, PLACES, COSTS, EXPLOITS, ENDINGS, IN_SHORT, OPENING, OUT, VERDICTS];
TABLES.push(BEFOREHAND, EFFECTS, HAPPENINGS, SKIES, INROADS);

const proseOf = ({ short, chapters }) => [...short, ...chapters.flatMap(({ paragraphs }) => paragraphs)].join(' ');
const told = ({ battle }, language = 'en') => proseOf(chronicleOf(battle.record, language));

const stored = await Promise.all(RECORD_NAMES.map(async (name) => (await readRecord(recordText(name))).value));
const random = Array.from({ length: Number(process.env.HUESTE_RUNS ?? 12) }, (_, seed) => randomBattle(seed).record);
const battles = [...stored, ...random].map((record) => ({
  record,
  tally: tallyOf(record),
  en: chronicleOf(record, 'en'),
  es: chronicleOf(record, 'es'),
}));

describe.each(LANGUAGES)('in %s', (language) => {
  it('no stock phrase comes twice, in the short and the full chronicle together', () => {
    const repeated = battles.flatMap((battle) => repeatedStock(language, proseOf(battle[language]), TABLES));
    expect([...new Set(repeated)]).toEqual([]);
    for (const battle of battles) expect(proseOf(battle[language])).not.toMatch(UNFINISHED_PROSE);
  });

  it('whatever may have to be said again has a plain way of being said', () => {
    const { mighty, firstClash, firstBlood, toll, ownDead, ...fighting } = FIGHTING;
    const { atLast, atOnce, ...falls } = FALLS;
    const { best, bestPower, onePower, ...deeds } = EXPLOITS;
    const needed = [BLOWS, fighting, falls, deeds, OUT, COSTS, BEFOREHAND, EFFECTS, INROADS].flatMap(Object.values);
    expect(needed.map((phrase) => phrase[language]).filter((all) => all.every((each) => stockIn(each).length))).toEqual(
      [],
    );
  });

  it('the short one is about two hundred words, and names every person', () => {
    for (const battle of battles) {
      const short = battle[language].short.join(' ');
      const dead = battle.tally.units.reduce((sum, row) => sum + row.dead, 0);
      expect(short.split(' ').length).toBeLessThanOrEqual(230);
      if (dead >= 70) expect(short.split(' ').length).toBeGreaterThanOrEqual(150);
    }
    const stand = battles[RECORD_NAMES.indexOf('heroes-stand')];
    for (const name of ['Brunilda', 'Odo', 'Ysolde', 'Tello']) expect(stand[language].short.join(' ')).toContain(name);
  });
});

describe('a judgement rests on a fact', () => {
  const life = (rows, now) =>
    rows.reduce(
      (sum, row) =>
        sum +
        row.creature.points *
          (now
            ? row.routed
              ? 0
              : row.surviving - Math.min(row.surviving, row.wounds / row.creature.hp)
            : row.started),
      0,
    );
  const winners = ({ units, position }, won = true) =>
    units.filter(({ side }) => (side === position.result?.winner) === won);
  const left = ({ tally }) => life(winners(tally), true) / life(winners(tally), false);
  const figures = (rows) => rows.reduce((sum, { started }) => sum + started, 0);
  const mostRoundsHurt = ({ record }) => {
    const rounds = {};
    follow(record, ({ harms, position }) => {
      for (const { victim, damage } of harms)
        if (victim.hero && damage) rounds[victim.id] = new Set(rounds[victim.id]).add(position.round);
    });
    return Math.max(...Object.values(rounds).map(({ size }) => size));
  };

  it.each([
    [/dearly bought|heavy price/, (battle) => left(battle) <= 0.5],
    [/so cheap|almost nothing/, (battle) => left(battle) >= 0.9],
    [/to one against/, ({ tally }) => figures(winners(tally, false)) >= 2 * figures(winners(tally))],
    [/as soon as it began/, ({ tally }) => tally.position.round <= 2],
    [/at last/, (battle) => mostRoundsHurt(battle) >= 3],
    [
      /inch of death|barely lived/,
      ({ tally }) => tally.units.some((row) => row.hero && !row.down && row.wounds >= 0.75 * row.creature.hp),
    ],
  ])('%s', (words, holds) => {
    const saying = battles.filter((battle) => words.test(proseOf(battle.en)));
    expect(saying.length).toBeGreaterThan(0);
    expect(saying.filter((battle) => !holds(battle))).toHaveLength(0);
  });

  it.each([
    [0, true],
    [246, false],
  ])('a dragon that has lost %i of 256 hit points won cheaply: %s', (amount, isCheap) => {
    const creatures = {
      ...CREATURES,
      dragon: { ...CREATURES.troll, hp: 256, regeneration: 0, melee: [{ bonus: 30, damage: '40' }] },
    };
    const game = table(
      file([unit('d', 1, 'dragon', [36, 20, 0])], [unit('b', 20, 'zealot', [36, 20, 180])], { creatures }),
      { d20: [15] },
    );
    game.play(attack('d', 'b'));
    game.battle.rule({ type: 'wound', unit: 'd', amount });
    game.battle.give({ type: 'concede', player: 'north' });
    expect(/so cheap|almost nothing/.test(told(game))).toBe(isCheap);
    expect(/dearly bought|heavy price/.test(told(game))).toBe(!isCheap);
  });

  it('nobody falls at last in the first round', () => {
    const game = fight(
      [unit('a', 10, 'soldier', [36, 20, 0])],
      [unit('b', 1, 'captain', [36, 20, 180], { wounds: 10 })],
      times(12, 20),
    );
    game.play(attack('a', 'b'));
    expect(tallyOf(game.battle.record).units[1].dead).toBe(1);
    expect(told(game, 'es')).not.toContain('por fin');
  });
});

describe('names', () => {
  const pasted = (name, more = {}) => ({ ...CREATURES.troll, size: 'medium', abilities: [], name, ...more });

  it('a person has no article, keeps her capitals, and goes down without dying', () => {
    const creatures = {
      ...CREATURES,
      mira: asPerson(pasted('Mira Vale', { hp: 5 }), 'she'),
      ansa: asPerson(pasted('Sister Ansa'), 'she'),
    };
    const party = [unit('m', 1, 'mira', [36, 20, 180]), unit('s', 9, 'soldier', [10, 40, 180], ledBy('ansa', 'front'))];
    const game = table(file([unit('a', 10, 'soldier', [36, 20, 0])], party, { creatures }), { d20: times(12, 20) });
    game.play(attack('a', 'm'), END);
    for (const language of LANGUAGES) {
      expect(told(game, language)).toMatch(/Mira Vale.*Sister Ansa/);
      expect(told(game, language)).not.toMatch(
        /mira vale|sister ansa|\b(the|el|la|al|del) (Mira|Sister)|\bdead\b|died|muert|murió/,
      );
    }
  });

  it('a pasted orc is an orco in Spanish', () => {
    const creatures = { ...CREATURES, pasted: { ...CREATURES.soldier, name: BESTIARY.creatures.orc.name } };
    const game = table(file([unit('a', 20, 'pasted', [20, 10, 0])], [farAway()], { creatures }));
    expect(told(game, 'es')).toContain('veinte orcos');
  });
});

it('tells a single combat that was played at the game master’s table', () => {
  const game = fight(
    [unit('a', 9, 'soldier', [36, 10, 0], ledBy('captain', 'front', { name: 'Ada', pronouns: 'she' }))],
    [farAway(), unit('t', 1, 'troll', [20, 40, 180])],
  );
  const fighters = [
    { hero: 'a-commander', hitPoints: 3 },
    { hero: 't', hitPoints: 0 },
  ];
  game.battle.rule({ type: 'singleCombat', fighters });
  const { short } = chronicleOf(game.battle.record, 'en');
  expect(short.join(' ')).toMatch(/Ada (met|and) the troll.* It was the troll who died\. .*Ada /);
  expect(short.join(' ')).not.toMatch(/(accounted for|struck down|felled) the troll/);
  expect(tallyOf(game.battle.record).units[1]).toMatchObject({ kills: 1, wounds: CREATURES.captain.hp - 3 });
});
