import 'fake-indexeddb/auto';
import { afterEach, expect, test } from 'vitest';
import { collection } from './collections.ts';
import { OpenItem } from './open-item.ts';

const notes = collection<string>('notes');
afterEach(() => notes.remove('a'));

async function twoTabs() {
  await notes.put('a', 'start');
  const { updated } = await notes.stored('a');
  return [new OpenItem(notes, 'a', updated), new OpenItem(notes, 'a', updated)];
}

test('a tab’s quick changes are all saved, and the last one stays', async () => {
  const [tab] = await twoTabs();
  expect(await Promise.all(['x', 'xy', 'xyz'].map((text) => tab.save(text)))).toEqual(['saved', 'saved', 'saved']);
  expect(await notes.get('a')).toBe('xyz');
});

test('a tab overwrites another’s version only once it has taken it up', async () => {
  const [one, other] = await twoTabs();
  expect(await Promise.all([one.save('one'), other.save('other')])).toEqual(['saved', 'conflict']);
  await other.follow(() => false);
  expect([await other.save('other'), await notes.get('a')]).toEqual(['conflict', 'one']);
  const taken = [];
  for (const tab of [one, other, other]) await tab.follow((value) => taken.push(value) > 0);
  expect([taken, await other.save('both'), await notes.get('a')]).toEqual([['one'], 'saved', 'both']);
});
