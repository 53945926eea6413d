import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BESTIARY } from '../armies/bestiary.ts';
import { campaignFrom } from '../campaign/format.ts';
import { withSameWalls } from '../campaign/walls.ts';
import { readImport } from '../import/read.ts';
import {
  chronicle,
  loadArmy,
  loadScenario,
  readCampaign,
  readRecord,
  rosterOf,
  simulate,
  summaryOf,
  verifyRecord,
  warChronicle,
} from '../index.ts';
import { Battle } from '../rules/battle.ts';
import { loadBattle } from '../web/storage/battles.ts';
import { collection } from '../web/storage/collections.ts';
import { restoreBackup } from '../web/storage/restore.ts';
import { scoreSheetFrom, sheetsOf } from './score-sheet.ts';
import { samplesOf } from './testing/samples.ts';

// Every creature in these samples is their own and has its points, so no price or bot of today bears on them.
// The server's database has its own sample, in src/server/fixtures.

const { sample, unzipped, RECORD_NAMES, recordText, writtenEntries, endOf, expectToPlayOn, fillBrowserStore } =
  samplesOf('release-2');
const written = (name) => JSON.parse(sample(name));
const { creatures: CREATURES } = written('creatures.json');
const ROSTER = JSON.parse(unzipped('roster'));

test('a scenario', async () => {
  const { wight, onager } = CREATURES;
  expect(await loadScenario(sample('scenario.yaml'))).toMatchObject({
    light: 'night',
    weather: 'rain',
    creatures: {
      wight,
      onager,
      abbess: { pronouns: 'she', powers: ['heal', 'hex', 'fog', 'burst', 'boon'].map((kind) => ({ kind })) },
    },
    fortifications: [{ kind: 'palisade', sectionDamage: [80, 30] }, { kind: 'gate' }, { kind: 'tower', at: [30, 22] }],
    victory: { kind: 'take', defender: 'north', place: [24, 30] },
    players: [
      {
        units: [
          {},
          {},
          { quality: 'veteran', commander: { pronouns: 'he' } },
          { intent: { kind: 'reserve', until: 2 } },
        ],
      },
      { name: 'The Abbey' },
    ],
  });
});

test('an army', async () => expect(await loadArmy(sample('army.json'))).toMatchObject(written('army.json')));

test('creatures', async () => {
  const { creatures, problems } = await readImport(sample('creatures.json'), BESTIARY);
  expect(problems).toEqual([]);
  expect(Object.fromEntries(creatures.map(({ id, creature }) => [id, creature]))).toMatchObject(CREATURES);
});

describe.each(RECORD_NAMES)('the record %s', (name) => {
  test('opens, verifies and is told', async () => {
    const record = await readRecord(recordText(name));
    expect(record).toMatchObject(JSON.parse(recordText(name)));
    expect(summaryOf(new Battle(record).position)).toMatchObject(endOf(name));
    expect(verifyRecord(record)).toMatchObject({ fault: null, ok: true, ordersChecked: true, diceChecked: true });
    expect(await chronicle('es', record)).toContain('El muro de la abadía');
  });

  test('plays on from its middle to the same end', async () => {
    const whole = JSON.parse(recordText(name));
    const half = { ...whole, entries: whole.entries.slice(0, whole.entries.length / 2) };
    expectToPlayOn(new Battle(await readRecord(JSON.stringify(half))), name);
  });
});

// The list is that of release 2.0, and does not grow with the rules.
test('between them, the records hold every new order, ruling, event and ending', () => {
  const found = RECORD_NAMES.flatMap(writtenEntries).flatMap(({ order, ruling, events = [] }) => [
    (order ?? ruling)?.type,
    ...events.map(({ type, ending }) => ending ?? type),
  ]);
  const all = `climb batter work singleCombat hex boon conjured cleared recharge affected recovered helpless carried revived
    battered workHurt gate climbed unloaded lull taken no-way-in stalemate`;
  expect(all.split(/\s+/).filter((kind) => !found.includes(kind))).toEqual([]);
});

function expectSheet(data) {
  expect(summaryOf(sheetsOf(scoreSheetFrom(data).value).at(-1).position)).toMatchObject(endOf('score-sheet'));
}

test('a score sheet', () => expectSheet(JSON.parse(unzipped('score-sheet'))));

test('a campaign, with its rosters and its walls', async () => {
  const campaign = await readCampaign(sample('campaign.json'));
  expect(campaign).toMatchObject(written('campaign.json'));
  expect(rosterOf(campaign)).toMatchObject(ROSTER);
  expect(await warChronicle('en', campaign)).toContain('Mother Ilse');
  const scenario = await loadScenario(sample('scenario.yaml'));
  const whole = { ...scenario, fortifications: scenario.fortifications.map(({ sectionDamage, ...drawn }) => drawn) };
  expect(withSameWalls(campaign, whole).fortifications[0].sectionDamage[0]).toBeGreaterThan(0);
});

// Hueste only writes these, so what it owes their readers is every field, of the same type.
test('a simulation', async () => {
  const shapeOf = (value, depth) =>
    depth === 0 || value === null || typeof value !== 'object'
      ? expect.toSatisfy((now) => value === null || now === null || typeof now === typeof value)
      : Array.isArray(value)
        ? expect.any(Array)
        : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, shapeOf(each, depth - 1)]));
  const stored = written('simulation.json');
  const today = await simulate(await loadScenario(sample('scenario.yaml')), { battles: 1 });
  expect(today).toMatchObject({
    ...shapeOf(stored, 1),
    format: stored.format,
    sides: stored.sides.map((side) => shapeOf(side, 1)),
  });
});

async function restoreIntoEmptyBrowser() {
  await deleteDB('hueste');
  onTestFinished(() => deleteDB('hueste'));
  expect((await restoreBackup(unzipped('backup'))).value).toEqual({ added: 7, kept: 0, problems: [] });
}

test.each([
  ['backup', restoreIntoEmptyBrowser],
  ['storage', fillBrowserStore],
])('a browser’s %s, with a half-played siege, a campaign and one of everything else', async (_, fill) => {
  await fill();
  const { summary, record } = await loadBattle('siege');
  expect(summary.setup).toEqual(JSON.parse(unzipped('backup')).battles[0].setup);
  expectToPlayOn(new Battle(record), 'siege');
  expect(rosterOf(campaignFrom(await collection('campaigns').get('abbey-war')).value)).toMatchObject(ROSTER);
  expect(await loadArmy(await collection('armies').get('reavers'))).toMatchObject(written('army.json'));
  expect((await loadScenario(await collection('scenarios').get('abbey'))).creatures).toMatchObject(CREATURES);
  expect(await collection('creatures').get('mother-ilse')).toEqual(CREATURES.abbess);
  expect(await collection('campaign').get('list')).toContain('80 orcs');
  expectSheet(await collection('score-sheets').get('table'));
});
