import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { builtInScenario, SCENARIOS } from '../armies/index.ts';
import { BOTS } from '../bots/index.ts';
import { seededStream } from '../dice/seeded.ts';
import { csvOf } from '../formats/csv.ts';
import { strengthOf } from '../rules/strength.ts';
import { file, ledBy, patch, scenarioOf, unit } from '../rules/testing/battle.ts';
import { playBatch, playSample } from './batch.ts';
import { changesBetween } from './compare.ts';
import { tableOf } from './report.ts';
import { simulate } from './simulate.ts';
import { battleSeed } from './summary.ts';
import { partName, partsOf, variantWithout } from './variant.ts';

const south = [unit('a', 9, 'swordsman', [30, 18, 0], ledBy('captain')), unit('t', 1, 'titan', [40, 18, 0])];
const north = [unit('b', 15, 'swordsman', [30, 28, 180]), unit('c', 6, 'lancer', [40, 28, 180])];
const skirmish = scenarioOf(file(south, north, { victory: { kind: 'break' }, terrain: [patch('hill', 2, 2, 8, 8)] }));

/** Workers that get copies, as real ones do, and answer in any order. */
function unrulyPool(size) {
  const chance = seededStream(`pool:${size}`);
  return {
    size,
    async play(batch) {
      await new Promise((resume) => setTimeout(resume, chance.integer(0, 8)));
      return structuredClone(playBatch(structuredClone(batch)));
    },
  };
}

test('the same seed gives the same summary for any number of jobs, and another seed another', async () => {
  const alone = await simulate(skirmish, { battles: 50, seed: 'ford' });
  for (const size of [2, 7, 64]) {
    expect(await simulate(skirmish, { battles: 50, seed: 'ford', pool: unrulyPool(size) })).toEqual(alone);
  }
  expect((await simulate(skirmish, { battles: 50, seed: 'hill' })).units).not.toEqual(alone.units);
});

test.each(Object.keys(SCENARIOS))('a battle of %s owes nothing to those played before it', (id) => {
  const batch = { scenario: builtInScenario(id), bots: ['sergeant'], seed: 's' };
  playBatch({ ...batch, from: 0, count: 2 });
  const after = playBatch({ ...batch, from: 2, count: 1 });
  const cold = structuredClone({ ...batch.scenario, name: 'never seen before' });
  expect(playBatch({ ...batch, scenario: cold, from: 2, count: 1 })).toEqual(after);
});

test('a summary is that of the recorded battles with the same seeds', async () => {
  const summary = await simulate(skirmish, { battles: 21 });
  const battles = Array.from({ length: 21 }, (_, index) => playSample(skirmish, ['sergeant'], battleSeed('1', index)));
  const mean = (measure) => battles.reduce((sum, battle) => sum + measure(battle), 0) / battles.length;
  const won = (side) => battles.filter(({ position }) => position.result.winner === side).length;
  expect(summary.wins).toEqual({ south: won('south'), north: won('north') });
  expect(summary.draws).toBe(won(null));
  expect(summary.meanRounds).toBeCloseTo(mean(({ position }) => position.round));
  expect(summary.meanOrders).toBeCloseTo(mean(({ entries }) => entries.length - 1));
  expect(summary.units[2].meanLost).toBeCloseTo(
    mean(({ position: { units } }) => (units[2].status === 'destroyed' ? 15 : 15 - units[2].figures)),
  );

  const rank = ({ position }) => {
    const [ours, theirs] = position.sides.map((side) => strengthOf(position, side));
    return { south: 1000, null: 0, north: -1000 }[position.result.winner] + Math.round((ours - theirs) * 100);
  };
  const ranks = battles.map(rank).sort((a, b) => a - b);
  const { worst, typical, best } = summary.sides[0].samples;
  const replayed = [worst, typical, best].map(({ seed }) => rank(playSample(skirmish, ['sergeant'], seed)));
  expect(replayed).toEqual([ranks[0], ranks[10], ranks[20]]);
  expect(ranks[0]).toBeLessThan(ranks[20]);
});

test('a team’s win counts for each of its players', async () => {
  const players = [
    { id: 'one', team: 'giants', units: [unit('a', 1, 'titan', [30, 20, 0])] },
    { id: 'two', team: 'giants', units: [unit('b', 1, 'titan', [40, 20, 0])] },
    { id: 'three', units: [unit('c', 2, 'peasant', [35, 26, 180])] },
  ];
  const { wins, sides } = await simulate(scenarioOf(file([], [], { players })), { battles: 4 });
  expect(wins).toEqual({ one: 4, two: 4, three: 0 });
  expect(sides.map(({ id, players }) => [id, players])).toEqual([
    ['giants', ['one', 'two']],
    ['three', ['three']],
  ]);
});

test('a stopped run gives the battles that have ended, even if a worker never answers', async () => {
  const stopper = new AbortController();
  const seen = [];
  const pool = { size: 2, play: async (batch) => (batch.from === 1 ? new Promise(() => {}) : playBatch(batch)) };
  const onProgress = ({ battles }) => seen.push(battles) === 3 && stopper.abort();
  const summary = await simulate(skirmish, { battles: 1_000_000, pool, signal: stopper.signal, onProgress });
  expect(seen).toHaveLength(3);
  expect(summary).toMatchObject({ battles: seen[2], requested: 1_000_000 });
  expect(summary.wins.south + summary.wins.north + summary.draws).toBe(seen[2]);
});

test('a run stopped before it starts holds nothing, and no NaN', async () => {
  const summary = await simulate(skirmish, { signal: AbortSignal.abort() });
  expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
  expect(summary.sides[0]).toMatchObject({ wins: 0, low: 0, high: 1, samples: null });
});

test('a programmer’s bot takes a seat, and an illegal order names the battle’s seed', async () => {
  const coward = { name: 'coward', choose: () => ({ type: 'concede' }) };
  expect(await simulate(skirmish, { battles: 3, bots: [coward, BOTS.sergeant] })).toMatchObject({
    bots: ['coward', 'sergeant'],
    wins: { south: 0, north: 3 },
  });
  const lost = { name: 'lost', choose: () => ({ type: 'regroup', unit: 'nobody' }) };
  await expect(simulate(skirmish, { bots: [lost], seed: 'x' })).rejects.toThrow(/x-1.*lost.*no-such-unit/);
});

test.each([0, 1.5, Number.NaN, 1e9])('%d battles are refused', async (battles) => {
  await expect(simulate(skirmish, { battles })).rejects.toThrow(RangeError);
});

describe('a variant', () => {
  test('lacks one commander, unit or piece, and is named for it', () => {
    expect(partsOf(skirmish).map(partName)).toEqual(['a-commander', 'a', 't', 'b', 'c', 'terrain-1']);
    const leaderless = variantWithout(skirmish, { commander: 'a-commander' }).value;
    expect(leaderless.players[0].units.map(({ commander }) => commander)).toEqual([undefined, undefined]);
    expect(variantWithout(skirmish, { terrain: 0 }).value).toMatchObject({ terrain: [], name: 'Without Hill at 5, 5' });
  });

  test('is refused if it could not be played', () => {
    const slay = { ...skirmish, victory: { kind: 'slay', rounds: 12, generals: ['t'] } };
    expect(variantWithout(slay, { unit: 't' }).problems[0].rule).toBe('victory');
    expect(variantWithout(variantWithout(skirmish, { unit: 'a' }).value, { unit: 't' }).ok).toBe(false);
  });

  test('shows what a titan is worth, and that a far hill is worth nothing', async () => {
    const run = (scenario) => simulate(scenario, { battles: 60 });
    const whole = await run(skirmish);
    const [titan] = changesBetween(whole, await run(variantWithout(skirmish, { unit: 't' }).value));
    expect(titan).toMatchObject({ side: 'south', clear: true });
    expect(titan.high).toBeLessThan(0);
    const [hill] = changesBetween(whole, await run(variantWithout(skirmish, { terrain: 0 }).value));
    expect(hill.clear).toBe(false);
  });
});

test('the CSV is one table, in which a name is never a formula', async () => {
  const scenario = scenarioOf(file([{ ...south[0], name: '=1+1' }], north, { name: '@home, "sweet"' }));
  const trial = { scenario, summary: await simulate(scenario, { battles: 4 }) };
  const rows = parse(csvOf('en', tableOf('en', trial, trial)), { bom: true, columns: true });
  expect(rows[0]).toMatchObject({ scenario: `'@home, "sweet"`, row: 'side', id: 'south', battles: '4' });
  expect(rows.find(({ id }) => id === 'a')).toMatchObject({ name: "'=1+1", figures: '9' });
  expect(Number(rows.at(-1).low)).toBeLessThan(0);
});
