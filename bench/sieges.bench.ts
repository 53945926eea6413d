// What walls are worth, and how long a great siege takes. `npm run bench -- scenarios` has the two built-in sieges.
import { parseArgs } from 'node:util';
import { BESTIARY } from '../src/armies/bestiary.ts';
import { priceOfUnit } from '../src/armies/price.ts';
import { BOT_NAMES } from '../src/bots/bot.ts';
import { BOTS } from '../src/bots/index.ts';
import { playUnrecorded } from '../src/bots/play.ts';
import type { Stronghold } from '../src/muster/strongholds/index.ts';
import { siegeOf } from '../src/muster/strongholds/testing/sieges.ts';
import type { Scenario } from '../src/rules/scenario.ts';
import { startingPosition } from '../src/rules/start.ts';

const { values } = parseArgs({
  options: { battles: { type: 'string', default: '30' }, bot: { type: 'string', default: 'sergeant' } },
});
const bot = BOTS[BOT_NAMES.find((name) => name === values.bot) ?? 'sergeant'];

type Host = Readonly<Record<string, number>>;

interface Siege {
  readonly kind: Stronghold;
  readonly garrison: Host;
  /** Foot, bowmen and a leader. There is a bowman to every six of the foot, and a leader to every 150. */
  readonly attackers: readonly [string, string, string];
  readonly engines: Host;
}

const SIEGES: readonly Siege[] = [
  {
    kind: 'castle',
    garrison: { spearman: 100, archer: 40, captain: 1 },
    attackers: ['orc', 'orc-archer', 'orc-warlord'],
    engines: { catapult: 3, 'battering-ram': 1 },
  },
  {
    kind: 'keep',
    garrison: { spearman: 60, crossbowman: 20, captain: 1 },
    attackers: ['spearman', 'archer', 'captain'],
    engines: { catapult: 2, 'battering-ram': 1 },
  },
  {
    kind: 'town',
    garrison: { 'orc-spearman': 90, 'orc-archer': 20, 'orc-warlord': 1 },
    attackers: ['man-at-arms', 'crossbowman', 'captain'],
    engines: { trebuchet: 1, 'battering-ram': 1, 'siege-tower': 1 },
  },
];

function attackersWin(scenario: Scenario, seed: string): boolean {
  return playUnrecorded(startingPosition(scenario), [bot], seed).result?.winner === 'south';
}

function ratioOf({ players }: Scenario): number {
  const [outside = 0, inside = 1] = players.map(({ units }) =>
    units.reduce((sum, unit) => sum + priceOfUnit(unit, BESTIARY.creatures), 0),
  );
  return outside / inside;
}

/** A staircase: the attackers shrink after a win and grow after a loss, and the last two thirds are averaged. */
function evenRatio({ kind, garrison, attackers: [foot, bows, leader] }: Siege, engines: Host): number {
  const battles = Number(values.battles);
  const ratios: number[] = [];
  let figures = 2 * Object.values(garrison).reduce((sum, count) => sum + count);
  for (let nth = 0; nth < battles; nth++) {
    const host = {
      [foot]: Math.round(figures),
      [bows]: Math.max(5, Math.round(figures / 6)),
      [leader]: Math.ceil(figures / 150),
    };
    const scenario: Scenario = siegeOf(kind, { ...host, ...engines }, garrison);
    if (nth >= battles / 3) ratios.push(ratioOf(scenario));
    const step = nth < battles / 3 ? 1.2 : 1.07;
    figures *= attackersWin(scenario, `even ${nth}`) ? 1 / step : step;
  }
  return ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
}

const great: Scenario = siegeOf(
  'castle',
  { orc: 893, 'orc-archer': 100, catapult: 4, 'battering-ram': 1, 'siege-tower': 2 },
  { spearman: 700, archer: 300 },
);
const [began, used] = [performance.now(), process.cpuUsage()];
const { round } = playUnrecorded(startingPosition(great), [BOTS.sergeant], 'great');
const [seconds, cpu] = [(performance.now() - began) / 1000, process.cpuUsage(used).user / 1e6];
console.log(
  `1,000 figures a side, between sergeants, from cold: ${round} rounds in ${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU (target: under 3 s)`,
);

if (Number(values.battles) > 0) {
  console.log(
    `The attackers’ points for even odds, as a multiple of the garrison’s (${values.battles} battles each, the ${bot.name})`,
  );
  const means = [0, 0];
  for (const siege of SIEGES) {
    const ratios = [{}, siege.engines].map((engines) => evenRatio(siege, engines));
    for (const [nth, ratio] of ratios.entries()) means[nth] = (means[nth] ?? 0) + ratio / SIEGES.length;
    console.log(
      `  ${siege.kind.padEnd(7)} ladders only ${ratios[0]?.toFixed(1)}, with engines ${ratios[1]?.toFixed(1)}`,
    );
  }
  console.log(
    `  mean    ladders only ${means[0]?.toFixed(1)}, with engines ${means[1]?.toFixed(1)} (target: about 3, and clearly fewer)`,
  );
}
