import { expect, test } from 'vitest';
import { typedDice } from '../../dice/dice.ts';
import { SCORE_SHEET_FORMAT, scoreSheetFrom, sheetsOf } from '../../formats/score-sheet.ts';
import { unitOf } from '../position.ts';
import { powersOf } from '../power.ts';
import { charge, fight, file, ledBy, only, scenarioOf, times, unit } from '../testing/battle.ts';
import { makeCall, newSheet } from './sheet.ts';

const FRONTAL = {
  through: 'front',
  against: 'front',
  touching: 5,
  commanderTouches: true,
  charging: true,
  beganEngaged: false,
  inDifficult: false,
  acrossWall: false,
  higherGround: false,
  duel: false,
};
const UNCOMMANDED = { rating: 0, flanked: false };

function refereed(south, north, more) {
  const scenario = scenarioOf(file(south, north, more));
  const steps = [];
  let sheet = newSheet(scenario);
  const call = (made, faces = []) => {
    const outcome = makeCall(sheet, made, typedDice(faces));
    if (outcome.kind !== 'done') return outcome;
    sheet = outcome;
    steps.push({ events: outcome.events, duties: outcome.duties, saved: outcome.saved });
    return outcome;
  };
  call({ type: 'round' }, [20, 1]);
  return {
    call,
    unit: (id) => unitOf(sheet.position, id),
    kept: { format: SCORE_SHEET_FORMAT, scenario, seed: '1', steps },
  };
}

const melee = (facts = {}) => ({ type: 'melee', unit: 'a', target: 'b', facts: { ...FRONTAL, ...facts } });

test('called facts give the same rolls, casualties and save as a measured table', () => {
  const [south, north] = [
    [unit('a', 19, 'soldier', [26, 30, 90], ledBy('captain', 'front'))],
    [unit('b', 20, 'soldier', [36, 28, 180])],
  ];
  const faces = [12, 3, 20, 9, 1];
  const measured = fight(south, north, [...faces, 9]).play(charge('a', 'b'));
  const { call } = refereed(south, north);
  const struck = call(melee({ against: 'flank' }), faces);
  expect(struck.duties).toEqual([{ type: 'save', unit: 'b', cause: 'heavy-losses', flanked: true }]);
  const called = [...struck.events, ...call({ type: 'save', facts: { rating: 0, flanked: true } }, [9]).events];
  for (const type of ['melee', 'casualties', 'save']) expect(only(called, type)).toEqual(only(measured, type));
});

test('a rout asks for the flight and the panic, and the round ends with the next flight', () => {
  const {
    call,
    unit: now,
    kept,
  } = refereed([unit('a', 20, 'soldier')], [unit('b', 20, 'soldier'), unit('c', 10, 'soldier')]);
  expect(call(melee(), [15])).toMatchObject({ kind: 'needs-roll', roll: { purpose: 'attack' } });
  call(melee(), times(5, 15));
  expect(call({ type: 'endTurn' }).kind).toBe('refused');
  expect(call({ type: 'save', facts: UNCOMMANDED }, [1]).duties).toEqual([{ type: 'flee', unit: 'b', first: true }]);
  expect(call({ type: 'flee', end: 'on-table' }).duties).toEqual([{ type: 'panic', unit: 'b' }]);
  call({ type: 'panic', friends: ['c'] });
  expect(call({ type: 'save', facts: UNCOMMANDED }, [5]).position.toAct).toBe('north');
  expect(call({ ...melee(), unit: 'c', target: 'a' }).refusal.rule).toBe('charge');
  call({ type: 'regroup', unit: 'c', engaged: false, inCommand: true });
  expect(call({ type: 'endTurn' }).duties[0]).toEqual({ type: 'flee', unit: 'b', first: false });
  expect(call({ type: 'flee', end: 'off-table' }).duties).toEqual([{ type: 'round' }]);
  expect([now('b').status, now('c').morale]).toEqual(['fled', 'steady']);

  const stored = scoreSheetFrom(JSON.parse(JSON.stringify(kept)));
  expect(unitOf(sheetsOf(stored.value).at(-1).position, 'b')).toMatchObject({ status: 'fled', figures: 15 });
  expect(scoreSheetFrom({ ...kept, format: 'hueste/score-sheet@2' }).problems[0].message.en).toMatch(/newer/);
});

test('volleys and powers are spent, reinforcements arrive, and markers are called', () => {
  const late = unit('late', 10, 'soldier', undefined, { arrives: { round: 2, edge: 'east' } });
  const victory = { kind: 'objectives', target: 2, markers: [[10, 10]] };
  const { call, unit: now } = refereed(
    [unit('a', 10, 'peltast'), unit('m', 1, 'mage')],
    [unit('b', 20, 'zealot'), late],
    { victory },
  );
  const shot = {
    type: 'shoot',
    unit: 'a',
    target: 'b',
    facts: { range: 2, cover: false, targetEngaged: false, onHill: false, stepped: false },
  };
  call(shot, times(5, 1));
  call({ type: 'blast', unit: 'm', power: 0, under: [{ unit: 'b', troops: 3, commander: false }] }, [1, 1, 20]);
  expect(now('b')).toMatchObject({ figures: 18, wounds: 4 });
  call({ type: 'endTurn' });
  call({ type: 'round-end', holders: ['north'] });
  call({ type: 'form', unit: 'late', formation: 'unformed' });
  call({ type: 'round' }, [20, 1]);
  expect(now('late')).toMatchObject({ status: 'active', formation: 'unformed' });
  expect(call(shot).refusal.reason).toBe('no-volleys');
  call({ type: 'endTurn' });
  call({ type: 'endTurn' });
  expect(call({ type: 'round-end', holders: ['north'] }).position.result).toEqual({
    winner: 'north',
    ending: 'objectives',
  });
});

test('a hex, a bolt, a boon and fog are called from what the players count, and kept', () => {
  const witches = ['w', 'x', 'y', 'z'].map((id, nth) => unit(id, 1, 'witch', [10 + 5 * nth, 5]));
  const { call, unit: now, kept } = refereed(witches, [unit('b', 10, 'husk', [36, 40, 180])], { light: 'night' });
  const power = (name) => powersOf(now('w')).find((held) => held.power.name === name).index;
  const facts = { cover: false, targetEngaged: false, onHill: false, stepped: false };
  const bolt = (range) => ({ type: 'bolt', unit: 'w', power: power('Spark'), target: 'b', facts: { ...facts, range } });
  expect(call(bolt(13)).refusal.reason).toBe('too-far-to-see');
  call(bolt(12), [12]);
  call({ type: 'blast', unit: 'x', power: power('Fog'), under: [] });
  const under = [{ unit: 'b', troops: 5, commander: false }];
  expect(call({ type: 'blast', unit: 'y', power: power('turned'), under }, times(5, 1)).duties).toEqual([
    { type: 'flee', unit: 'b', first: true },
  ]);
  call({ type: 'flee', end: 'on-table' });
  call({ type: 'endTurn' });
  call({ type: 'heal', unit: 'z', power: power('Bless'), target: 'w', commander: false });
  const { position } = sheetsOf(scoreSheetFrom(JSON.parse(JSON.stringify(kept))).value).at(-1);
  expect(unitOf(position, 'b')).toMatchObject({ figures: 9, morale: 'routed', conditions: [{ condition: 'turned' }] });
  expect([unitOf(position, 'w').conditions[0].condition, position.patches[0].kind]).toEqual(['blessed', 'fog']);
});
