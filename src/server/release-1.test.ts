import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { endOf, writtenEntries } from '../formats/testing/release-1.ts';
import { readRecord, summaryOf, verifyRecord, writeRecord } from '../index.ts';
import { entriesOf, recordOf } from '../protocol/match.ts';
import { Client } from './testing/client.ts';
import { ownServer, scratchFolder } from './testing/servers.ts';

const fixture = (ending) => readFileSync(new URL(`./fixtures/release-1-half-played.${ending}`, import.meta.url));

it.each(JSON.parse(fixture('json').toString()))(
  'plays a game that release 1.0 left half played on to the end of $wentOnTo',
  async ({ game, tokens, wentOnTo }) => {
    const database = join(scratchFolder(), 'games.sqlite');
    writeFileSync(database, gunzipSync(fixture('sqlite.gz')));
    const { url } = await ownServer({ database, limits: { messageBurst: 1000 } });
    const players = {};
    for (const [player, token] of Object.entries(tokens)) players[player] = await Client.open(url, game, token);

    const entries = writtenEntries(wentOnTo);
    let [latest] = Object.values(players);
    expect(latest.position.result).toBeNull();
    for (const entry of entries.slice(latest.match.entries)) {
      const after = latest.match.entries;
      latest = players[entry.by];
      const wish = entry.type === 'order' ? { type: 'order', order: entry.order } : { type: 'takeBack' };
      expect(await latest.ask({ ...wish, after })).toMatchObject({ type: 'ack' });
    }

    expect(entriesOf(latest.facts)).toEqual(entries);
    expect(summaryOf(latest.position)).toMatchObject(endOf(wentOnTo));
    const exported = await readRecord(writeRecord(recordOf(latest.match, entriesOf(latest.facts))));
    expect(verifyRecord(exported)).toMatchObject({ ok: true, ordersChecked: true, diceChecked: true });
  },
);
