import { afterEach, beforeEach, expect, test } from 'vitest';
import { ADVANCE, closeGames, openGame, SHOOT, saveSkirmish } from '../game/testing/games.ts';
import { writeBackup } from './backup.ts';
import { deleteBattle, listBattles, loadBattle } from './battles.ts';
import { collection, listItems } from './collections.ts';
import { restoreBackup } from './restore.ts';

const armies = collection<{ name: string }>('armies');

const backUp = async () => (await writeBackup())[0];

async function wipe() {
  closeGames();
  for (const { id } of await listBattles()) await deleteBattle(id);
  for (const item of await listItems()) await collection(item.collection).remove(item.id);
}

beforeEach(wipe);
afterEach(closeGames);

test('collections keep to their own items', async () => {
  await armies.put('a', { name: 'Orcs' });
  await collection('armies-old').put('a', 1);
  expect((await armies.list()).map(({ value }) => value)).toEqual([{ name: 'Orcs' }]);
  await armies.remove('a');
  expect([await armies.get('a'), await collection('armies-old').get('a')]).toEqual([undefined, 1]);
});

test('a backup brings back every battle and item, and a second restore adds nothing', async () => {
  const id = await saveSkirmish('here', 'general', { realDice: false, notes: { from: 'a test' } });
  await (await openGame(id)).give(SHOOT);
  await armies.put('a', { name: 'Orcs' });
  const [before, backup] = [await loadBattle(id), await backUp()];
  await wipe();
  expect(await restoreBackup(backup)).toEqual({ ok: true, value: { added: 2, kept: 0, problems: [] } });
  expect(await loadBattle(id)).toEqual(before);
  expect(await armies.get('a')).toEqual({ name: 'Orcs' });
  expect(await restoreBackup(backup)).toMatchObject({ value: { added: 0, kept: 2 } });
});

test('an old backup replaces nothing newer', async () => {
  const id = await saveSkirmish();
  await armies.put('a', { name: 'Old' });
  const backup = await backUp();
  await (await openGame(id)).give(ADVANCE);
  await armies.put('a', { name: 'New' });
  await restoreBackup(backup);
  expect([(await loadBattle(id))?.summary.length, await armies.get('a')]).toEqual([2, { name: 'New' }]);
});

test('a battle that went another way is restored beside the one here, once', async () => {
  const id = await saveSkirmish();
  const start = await backUp();
  await (await openGame(id)).give(ADVANCE);
  const advanced = await backUp();
  await wipe();
  await restoreBackup(start);
  await (await openGame(id)).give(SHOOT);
  await restoreBackup(advanced);
  await restoreBackup(advanced);
  expect(await listBattles()).toHaveLength(2);
  expect((await loadBattle(id))?.record.entries[1]).toMatchObject({ order: SHOOT });
});

test('a damaged battle is named and left out, and the rest is restored', async () => {
  await saveSkirmish();
  await saveSkirmish();
  const backup = JSON.parse(await backUp());
  backup.battles[1].record.entries[0].events[0].type = 'feast';
  await wipe();
  const outcome = await restoreBackup(JSON.stringify(backup));
  expect(outcome.ok && outcome.value.problems[0]?.path?.slice(0, 4)).toEqual(['battles', 1, 'record', 'entries']);
  expect(await listBattles()).toHaveLength(1);
});

test.each([
  ['a newer backup', (text: string) => text.replace('backup@1', 'backup@2'), /newer/],
  ['half a backup', (text: string) => text.slice(0, 200), /./],
  ['another kind of file', () => '{"format": "hueste/army@1"}', /army@1/],
])('%s is refused, and nothing is restored', async (_, spoil, why) => {
  await saveSkirmish();
  const backup = spoil(await backUp());
  await wipe();
  const outcome = await restoreBackup(backup);
  expect(!outcome.ok && outcome.problems[0]?.message.en).toMatch(why);
  expect(await listBattles()).toEqual([]);
});

test('a backup too large for one file is several, which restore in any order', async () => {
  for (const _ of [1, 2, 3]) await saveSkirmish();
  await armies.put('a', { name: 'Orcs' });
  const most = Math.floor((await backUp()).length / 2);
  const parts = await writeBackup(most);
  expect(parts.map((part) => Buffer.byteLength(part) <= most)).toEqual([true, true, true]);
  await wipe();
  for (const part of parts.reverse()) await restoreBackup(part);
  expect([(await listBattles()).length, await armies.get('a')]).toEqual([3, { name: 'Orcs' }]);
});
