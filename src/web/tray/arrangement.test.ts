import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arranged, closedUp, EXAMPLES, judge, rankOf, toggled } from './arrangement.ts';

test('each example shows the rule that it is named for', () => {
  const rules = Object.entries(EXAMPLES).map(([name, example]) => [name, judge(example)?.refusals[0]?.rule ?? 'legal']);
  expect(Object.fromEntries(rules)).toEqual({
    block: 'legal',
    shortLast: 'legal',
    column: 'legal',
    ogres: 'legal',
    shortRank: 'full-rank',
    holes: 'close-order',
    offEdge: 'leading-edge',
    mixed: 'one-creature',
  });
});

test('there is only ever one commander, and it may stand alone', () => {
  expect(toggled(EXAMPLES.block, 3, 4, 'C').rows.slice(0, 4)).toEqual(['XXXXX', 'XXXXX', 'XXXXX', 'XXXXC']);
  expect(judge(arranged('spearman', 'unformed', ['C']))?.refusals).toEqual([]);
  expect(judge(arranged('spearman', 'unformed', ['X']))?.refusals[0]?.rule).toBe('lone');
});

test('closing ranks makes any two or more figures a legal unformed unit, and loses none', () => {
  const place = fc.tuple(fc.nat(5), fc.nat(5), fc.constantFrom('X', 'Y', 'C'));
  fc.assert(
    fc.property(fc.constantFrom('goblin', 'spearman', 'ogre'), fc.array(place, { maxLength: 40 }), (kind, places) => {
      const rank = rankOf(kind);
      const heap = places.reduce(
        (tray, [row, file, mark]) => toggled(tray, row % rank, file % rank, mark),
        arranged(kind, 'unformed', []),
      );
      const count = (rows: readonly string[]) => rows.join('').replaceAll('.', '').length;
      const closed = closedUp(heap, kind);
      expect(count(closed.rows)).toBe(count(heap.rows));
      if (count(heap.rows) > 1) expect(judge(closed)?.refusals).toEqual([]);
    }),
    { seed: 1 },
  );
});
