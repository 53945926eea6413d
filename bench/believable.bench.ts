// Does a battle look like one, and do the obvious tactics work? Captains play every side.
import { parseArgs } from 'node:util';
import { ARMIES, BESTIARY, priceOfUnit } from '../src/armies/index.ts';
import { captain } from '../src/bots/captain.ts';
import { playUnrecorded } from '../src/bots/play.ts';
import type { ArmyUnit } from '../src/formats/army-list.ts';
import type { BattleEvent } from '../src/rules/events.ts';
import type { Position } from '../src/rules/position.ts';
import { startingPosition } from '../src/rules/start.ts';
import { fieldFor, winRate } from './prices/duel.ts';

const { values: options } = parseArgs({
  options: {
    battles: { type: 'string', default: '180' },
    seed: { type: 'string', default: 'believable' },
    only: { type: 'string' },
  },
});
const battles = Number(options.battles);
const percent = (count: number, of: number): string => `${((100 * count) / of).toFixed(1)}%`;

function fellACommander(event: BattleEvent, after: Position): boolean {
  if (event.type === 'commanderHurt') return event.slain;
  if (event.type !== 'gone' || event.status !== 'destroyed') return false;
  const unit = after.units.find(({ id }) => id === event.unit);
  return unit?.commander != null || unit?.creature.commander !== undefined;
}

function lists(): void {
  const armies = Object.values(ARMIES).filter(({ budget }) => budget === 1500);
  const pairings = armies.flatMap((south) => armies.map((north) => [south.units, north.units] as const));
  const sum = { rounds: 0, early: 0, fell: 0, orders: 0, powers: 0, undecided: 0, firstWon: 0 };
  for (let nth = 0; nth < battles; nth++) {
    const seed = `${options.seed} ${nth}`;
    const [south = [], north = []] = pairings[nth % pairings.length] ?? [];
    let [early, fell, first] = [false, false, ''];
    let round = 0;
    const end = playUnrecorded(startingPosition(fieldFor(south, north, seed)), [captain], seed, (events, after) => {
      for (const event of events) {
        if (event.type === 'round') round = event.round;
        if (event.type === 'initiative') first ||= event.order[0] ?? '';
        if (event.type === 'activated') sum.orders++;
        if (event.type === 'activated' && event.action === 'power') sum.powers++;
        early ||= event.type === 'melee' && round === 1;
        fell ||= fellACommander(event, after);
      }
    });
    sum.rounds += end.round;
    sum.early += Number(early);
    sum.fell += Number(fell);
    sum.undecided += Number(end.result?.winner === null);
    sum.firstWon += Number(end.result?.winner === first);
  }
  console.log(`${battles} battles between the ready lists of 1,500 points, on generated ground`);
  console.log(`  rounds                 ${(sum.rounds / battles).toFixed(1)} (target: 5 to 8)`);
  console.log(`  a melee in round 1     ${percent(sum.early, battles)} (at most 10%)`);
  console.log(`  a commander falls      ${percent(sum.fell, battles)} (15% to 50%)`);
  console.log(`  orders that are powers ${percent(sum.powers, sum.orders)} (at least 4%)`);
  console.log(`  undecided              ${percent(sum.undecided, battles)} (at most 5%)`);
  console.log(`  first initiative wins  ${percent(sum.firstWon, battles - sum.undecided)} (45% to 55%)`);
}

/** Units of one size, and a last smaller one, for as near to the points as can be. */
function armyOf(creature: string, count: number, points: number): ArmyUnit[] {
  const price = (figures: number): number => priceOfUnit({ creature, count: figures }, BESTIARY.creatures);
  const counts = Array.from({ length: Math.floor(points / price(count)) }, () => count);
  let rest = count;
  while (rest > 1 && price(rest) > points - counts.length * price(count)) rest--;
  return [...counts, ...(rest > 1 ? [rest] : [])].map((figures, nth) => ({ id: `u${nth}`, creature, count: figures }));
}

function tactics(): void {
  const points = (units: number, creature: string, count: number): number =>
    units * priceOfUnit({ creature, count }, BESTIARY.creatures);
  const deep = points(3, 'man-at-arms', 25);
  const horse = points(4, 'knight', 3);
  const trials = [
    ['men-at-arms in 25s beat 10s', '40% to 60%', armyOf('man-at-arms', 25, deep), armyOf('man-at-arms', 10, deep)],
    ['pikemen beat knights', 'at least 70%', armyOf('pikeman', 20, horse), armyOf('knight', 3, horse)],
  ] as const;
  console.log(`At equal points, ${battles} battles each`);
  for (const [name, target, first, second] of trials) {
    console.log(`  ${name} ${percent(winRate(first, second, battles, `${options.seed} ${name}`), 1)} (${target})`);
  }
}

for (const part of [lists, tactics]) if (!options.only || options.only === part.name) part();
