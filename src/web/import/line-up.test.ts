import { expect, test } from 'vitest';
import { BESTIARY } from '../../armies/bestiary.ts';
import { readStatBlocks } from '../../import/statblock/read.ts';
import { BLOCKS } from '../../import/testing/mangling.ts';
import type { Creature } from '../../rules/creature.ts';
import { evenPosts, musterPosts, pointsOf } from './line-up.ts';

const all = readStatBlocks(BLOCKS.join('\n'), BESTIARY).creatures.map(({ creature }) => creature);
const creatures = all.filter(({ pronouns }) => !pronouns);

test('a party takes the field once each, together, against as many foes as it is worth', () => {
  const party = all.filter(({ pronouns }) => pronouns);
  const [foes, ...posts] = evenPosts([BESTIARY.creatures.orc as Creature, ...party], []);
  expect(posts.map(({ side, count }) => `${count} ${side}`)).toEqual(['1 south', '1 south', '1 south']);
  expect([foes?.side, (foes?.count ?? 0) > 20]).toEqual(['north', true]);
});

test('each fixture and the next make a legal battle of about equal points', () => {
  expect(creatures.length).toBeGreaterThan(15);
  for (let i = 1; i < creatures.length; i++) {
    const pair = creatures.slice(i - 1, i + 1);
    const mustering = musterPosts(evenPosts(pair, []));
    if (!mustering.ok) throw new Error(mustering.problems[0]?.message.en);
    const points = pointsOf(mustering.value.scenario);
    expect(Math.max(...points) / Math.min(...points), pair.map(({ name }) => name).join(' against ')).toBeLessThan(
      1.35,
    );
  }
});

test('a name that the muster would misread still fights under that name', () => {
  const named = ['12 orcs, against all', 'Orc'].map((name, i) => ({
    ...(creatures[i] ?? BESTIARY.creatures.orc),
    name,
  }));
  const mustering = musterPosts(evenPosts(named, ['north', 'south']));
  const { players = [], creatures: kinds = {} } = mustering.ok ? mustering.value.scenario : {};
  expect(players.map(({ units }) => kinds[units[0]?.creature ?? '']?.name)).toEqual(['Orc', '12 orcs, against all']);
});
