import { afterEach, expect, test, vi } from 'vitest';
import { deleteBattle, listBattles, loadBattle } from '../storage/battles.ts';
import { storageTrouble } from '../storage/trouble.ts';
import { ADVANCE, closeGames, openGame, SHOOT, saveSkirmish } from './testing/games.ts';

afterEach(() => {
  closeGames();
  vi.restoreAllMocks();
});

const storedOrders = async (id: string) =>
  (await loadBattle(id))?.record.entries.flatMap((entry) => (entry.type === 'order' ? [entry.order] : []));

function fillStorage(store: string) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...given) {
    if (this.name === store) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, given);
  });
}

test('a second tab follows the first, orders and seats alike', async () => {
  const id = await saveSkirmish();
  const [one, other] = [await openGame(id), await openGame(id)];
  await one.give(ADVANCE);
  one.setDriver('north', 'general');
  await vi.waitFor(() => expect(other.seats.value[1]?.driver).toBe('general'));
  await other.give(SHOOT);
  await vi.waitFor(() => expect(one.record()).toEqual(other.record()));
  expect(await storedOrders(id)).toEqual([ADVANCE, SHOOT]);
});

test('when two tabs give different orders at once, both are kept', async () => {
  const id = await saveSkirmish();
  const onFork = vi.fn();
  const [one, other] = [await openGame(id, { onFork }), await openGame(id, { onFork })];
  await Promise.all([one.give(ADVANCE), other.give(SHOOT)]);
  expect(onFork).toHaveBeenCalledOnce();
  const lines = [await storedOrders(id), await storedOrders(onFork.mock.calls[0]?.[0])];
  expect(lines).toEqual(expect.arrayContaining([[ADVANCE], [SHOOT]]));
  expect(other.record()).toEqual(one.record());
});

test('two tabs watching the computer fight keep one battle between them', async () => {
  const id = await saveSkirmish('sergeant', 'sergeant');
  const onFork = vi.fn();
  const games = await Promise.all([openGame(id, { onFork }), openGame(id, { onFork })]);
  await vi.waitFor(async () => {
    for (const game of games) expect(game.record()).toEqual((await loadBattle(id))?.record);
    expect(games[0].position.value.stage).toBe('over');
  }, 30_000);
  expect(onFork).not.toHaveBeenCalled();
});

test('a battle deleted elsewhere is saved again whole if it is played on', async () => {
  const id = await saveSkirmish();
  const game = await openGame(id);
  await game.give(ADVANCE);
  await deleteBattle(id);
  await game.give(SHOOT);
  expect(await storedOrders(id)).toEqual([ADVANCE, SHOOT]);
});

test.each(['entries', 'battles'])(
  'orders that a full store of %s refused are saved once there is room',
  async (store) => {
    const id = await saveSkirmish();
    const game = await openGame(id);
    const full = fillStorage(store);
    await game.give(ADVANCE);
    expect(storageTrouble.value).toBe('full');
    expect((await listBattles()).find((battle) => battle.id === id)?.length).toBe(2);
    full.mockRestore();
    await game.give(SHOOT);
    expect(storageTrouble.value).toBeUndefined();
    expect(await storedOrders(id)).toEqual([ADVANCE, SHOOT]);
  },
);

test('deleting one battle makes room for another that was refused', async () => {
  const [old, id] = [await saveSkirmish(), await saveSkirmish()];
  const game = await openGame(id);
  const full = fillStorage('entries');
  await game.give(ADVANCE);
  game.close();
  full.mockRestore();
  await deleteBattle(old);
  expect(storageTrouble.value).toBeUndefined();
  expect(await storedOrders(id)).toEqual([ADVANCE]);
});
