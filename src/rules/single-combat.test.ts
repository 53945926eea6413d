import { expect, test } from 'vitest';
import { readRecord, writeRecord } from '../formats/record.ts';
import { logLines } from '../language/log.ts';
import { takeBackLines } from '../language/log-rulings.ts';
import { CREATURES, END, farAway, fight, ledBy, unit } from './testing/battle.ts';
import { verifyRecord } from './verify.ts';

const ada = ledBy('captain', 'front', { id: 'ada', name: 'Ada', wounds: 5 });
const meeting = () =>
  fight([unit('a', 9, 'soldier', [36, 10, 0], ada)], [farAway(), unit('troll', 1, 'troll', [20, 40, 180])], [20, 1]);
const combat = (one, other, hero = 'troll') => ({
  type: 'singleCombat',
  fighters: [
    { hero: 'ada', ...one },
    { hero, ...other },
  ],
});

test('one ruling sets both fighters’ hit points, up or down, and routs one that flees', async () => {
  const game = meeting();
  game.battle.rule(combat({ hitPoints: CREATURES.captain.hp }, { hitPoints: 4, flees: true }));
  expect(game.units.a.commander.wounds).toBe(0);
  expect(game.units.troll).toMatchObject({ wounds: CREATURES.troll.hp - 4, morale: 'routed' });
  expect(verifyRecord((await readRecord(writeRecord(game.battle.record))).value).ok).toBe(true);
});

test('at 0 hit points a named hero is down and a monster is dead', () => {
  const game = meeting();
  const before = game.battle.position;
  const { events } = game.battle.rule(combat({ hitPoints: 0 }, { hitPoints: 0 }));
  expect(game.battle.position.fallen.map(({ hero }) => hero)).toEqual(['ada']);
  expect(game.units.troll.status).toBe('destroyed');
  expect(logLines('en', before, events)[0].text).toBe(
    'Ruling by the game master: single combat between Ada and Troll.',
  );
});

test.each([
  ['ada', 'not-an-enemy'],
  ['nobody', 'no-such-unit'],
])('a fight with %s is refused', (hero, reason) =>
  expect(meeting().battle.rule(combat({ hitPoints: 1 }, { hitPoints: 1 }, hero)).refusal.reason).toBe(reason),
);

test('the log tells an undone ruling from an order taken back', () => {
  const game = meeting();
  game.play(END);
  game.battle.rule({ type: 'wound', unit: 'troll', amount: 7 });
  expect(takeBackLines('en', game.battle.position, game.battle.takeBack(2))).toEqual([
    '1 order was taken back.',
    'A ruling was undone: 7 damage.',
  ]);
});
