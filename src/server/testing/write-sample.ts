// Writes the sample database of a release: npx tsx src/server/testing/write-sample.ts src/server/fixtures/NAME
import { writeFileSync } from 'node:fs';
import { Client, createGame, join, seatedGame } from './client.ts';
import { spawnServer } from './processes.ts';
import { SKIRMISH } from './scenarios.ts';

const name = process.argv[2];
const { url, stop } = await spawnServer(`${name}.sqlite`);
const waiting = await createGame(url, { scenario: SKIRMISH });
await join(url, waiting, 'south');
const playing = await seatedGame(url, { scenario: SKIRMISH });
const over = await seatedGame(url, { scenario: SKIRMISH });
for (const { game, tokens } of [playing, over]) {
  const watcher = await Client.open(url, game);
  const [first, second] = await watcher.until(() => watcher.position?.order);
  const player = await Client.open(url, game, tokens[first as string]);
  await player.give({ type: 'charge', unit: `${first}-0`, target: `${second}-0` });
  await player.give({ type: 'move', unit: `${first}-3`, steps: [{ back: 1 }] });
  await player.ask({ type: 'takeBack', after: player.match.entries });
  await player.ask({ type: 'chat', text: '¡Buena suerte!' });
  if (game === over.game) await player.give({ type: 'concede' });
}
await stop();
writeFileSync(`${name}.json`, `${JSON.stringify({ waiting, playing, over }, null, 2)}\n`);
