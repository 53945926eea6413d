import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { samplesOf } from '../formats/testing/samples.ts';
import { readRecord, summaryOf, verifyRecord, writeRecord } from '../index.ts';
import { entriesOf, recordOf } from '../protocol/match.ts';
import { Client } from './testing/client.ts';
import { ownServer, scratchFolder } from './testing/servers.ts';

const fixture = (release, ending) =>
  readFileSync(new URL(`./fixtures/${release}-half-played.${ending}`, import.meta.url));

const GAMES = ['release-1', 'release-2'].flatMap((release) =>
  JSON.parse(fixture(release, 'json').toString()).map((game) => ({ ...game, release })),
);

it.each(GAMES)(
  'plays a game that $release left half played on to the end of $wentOnTo',
  async ({ release, game, tokens, wentOnTo }) => {
    const { endOf, writtenEntries } = samplesOf(release);
    const database = join(scratchFolder(), 'games.sqlite');
    writeFileSync(database, gunzipSync(fixture(release, 'sqlite.gz')));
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
