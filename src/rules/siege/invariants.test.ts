import { expect, test } from 'vitest';
import { BOTS } from '../../bots/index.ts';
import { recordFrom, writeRecord } from '../../formats/record.ts';
import { LANGUAGES } from '../../language/language.ts';
import { logLines } from '../../language/log.ts';
import { positionAfter } from '../record.ts';
import { startingPosition } from '../start.ts';
import { playChecked } from '../testing/invariants.ts';
import { randomSiege } from '../testing/random-siege.ts';

const PAIRINGS = [[BOTS.sergeant], [BOTS.random], [BOTS.sergeant, BOTS.random]];

test('random sieges keep every invariant, are read back and worded, and use every event of a siege', () => {
  const seen = new Set();
  for (let seed = 0; seed < 18; seed++) {
    const { record, plays } = playChecked(String(seed), PAIRINGS[seed % PAIRINGS.length], randomSiege(String(seed)));
    expect(recordFrom(JSON.parse(writeRecord(record))).problems).toBeUndefined();
    let before = startingPosition(record.scenario);
    for (const { events } of plays) {
      const ofWorks = events.filter((event) => 'work' in event || event.type === 'unloaded');
      for (const { type } of ofWorks) seen.add(type);
      const lines = ofWorks.length > 0 ? LANGUAGES.flatMap((language) => logLines(language, before, events)) : [];
      expect(lines.map(({ text }) => text).join('\n')).not.toMatch(/undefined|NaN|[{}]/);
      before = positionAfter(before, events);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['battered', 'workHurt', 'climbed', 'unloaded']));
}, 60_000);
