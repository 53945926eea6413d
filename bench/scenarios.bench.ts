// How even the built-in scenarios are, and how long they last.
import { parseArgs } from 'node:util';
import { builtInScenario, SCENARIOS } from '../src/armies/index.ts';
import { BOT_NAMES } from '../src/bots/bot.ts';
import { simulate } from '../src/simulation/simulate.ts';

const { values, positionals } = parseArgs({
  options: { battles: { type: 'string', default: '300' }, bot: { type: 'string', default: 'sergeant' } },
  allowPositionals: true,
});
const bot = BOT_NAMES.find((name) => name === values.bot) ?? 'sergeant';

console.log(
  `Wins of each side in ${values.battles} battles, the ${bot} playing all (target: within 10 points of an equal share)`,
);
for (const id of positionals.length > 0 ? positionals : Object.keys(SCENARIOS)) {
  const scenario = builtInScenario(id);
  if (!scenario) throw new RangeError(`No such scenario: ${id}`);
  const { sides, meanRounds } = await simulate(scenario, {
    battles: Number(values.battles),
    bots: scenario.players.map(() => bot),
    seed: 'even',
  });
  const shares = sides.map((side) => `${side.id} ${Math.round(100 * side.share)}%`);
  console.log(`  ${id.padEnd(18)} ${meanRounds.toFixed(1).padStart(4)} rounds  ${shares.join(', ')}`);
}
