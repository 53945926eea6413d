import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const PEERS = resolve('bench/peers');

/** Returns a function that plays one Gen 1 random battle between two random players, as @pkmn/sim's manual shows. */
export function showdown(): () => Promise<void> {
  if (!existsSync(resolve(PEERS, 'node_modules/@pkmn/randoms'))) {
    execSync('npm install --no-package-lock --no-audit --no-fund', { cwd: PEERS, stdio: 'inherit' });
  }
  const require = createRequire(resolve(PEERS, 'package.json'));
  const { BattleStreams, RandomPlayerAI, Teams } = require('@pkmn/sim');
  Teams.setGeneratorFactory(require('@pkmn/randoms').TeamGenerators);
  return async () => {
    const streams = BattleStreams.getPlayerStreams(new BattleStreams.BattleStream());
    void new RandomPlayerAI(streams.p1).start();
    void new RandomPlayerAI(streams.p2).start();
    void streams.omniscient.write(
      '>start {"formatid":"gen1randombattle"}\n>player p1 {"name":"One"}\n>player p2 {"name":"Two"}',
    );
    let ended = false;
    for await (const chunk of streams.omniscient) ended ||= /^\|(win\||tie$)/m.test(chunk);
    if (!ended) throw new Error('A Showdown battle stopped without a result');
  };
}
