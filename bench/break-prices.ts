// Searches for a creature that is worth far more than it costs. See "Refitting" in docs/price-formula.md.
import { parseArgs } from 'node:util';
import { BESTIARY } from '../src/armies/bestiary.ts';
import { BOTS } from '../src/bots/index.ts';
import { seededStream } from '../src/dice/seeded.ts';
import { attacksText } from '../src/language/attacks.ts';
import { traitsOf } from '../src/language/traits.ts';
import { invented, mutated, OLD_TRICKS } from './prices/invent.ts';
import { armyOfTrick, BUDGET, countFor, keep, READY_LISTS, type Trick, tried } from './prices/trial.ts';

const { values: options } = parseArgs({
  options: {
    generations: { type: 'string', default: '8' },
    brood: { type: 'string', default: '40' },
    finalists: { type: 'string', default: '5' },
    seed: { type: 'string', default: 'break' },
    log: { type: 'string' },
  },
});
const chance = seededStream(options.seed);
const SURVIVORS = 8;

interface Entrant extends Trick {
  battles: number;
  wins: number;
  margins: number;
}

const entered = (creature: Trick['creature'], count = countFor(creature, chance)): Entrant => ({
  creature,
  count,
  battles: 0,
  wins: 0,
  margins: 0,
});

let fought = 0;

/** One battle against each ready list, some times over. */
function fight(entrant: Entrant, bot: keyof typeof BOTS, times: number): void {
  const army = armyOfTrick(entrant, BUDGET);
  for (let nth = 0; nth < times * READY_LISTS.length && army.length > 0; nth++) {
    const list = READY_LISTS[nth % READY_LISTS.length] ?? [];
    const { won, margin } = keep(
      options.log,
      tried([army, list], BOTS[bot], `${options.seed} ${chance.integer(0, 1e9)}`, entrant.creature),
    );
    entrant.battles++;
    entrant.wins += won;
    entrant.margins += margin;
    fought++;
  }
}

/** Luck in a few battles counts for little. */
const promise = ({ margins, battles }: Entrant): number => (battles === 0 ? -Infinity : margins / (battles + 4));

function described({ creature, count }: Trick): string {
  const { size, level, ac, hp, speed, melee, ranged, points } = creature;
  const arms = attacksText('en', [...melee, ...(ranged ? [{ ...ranged, name: `range ${ranged.increment}` }] : [])]);
  const traits = traitsOf('en', creature).map(({ title }) => title);
  return `units of ${count}, ${points} points each: ${size} level ${level} AC ${ac} hp ${hp} speed ${speed}; ${[arms, ...traits].join('; ')}`;
}

const brood = Number(options.brood);
const builtIn = Object.values(BESTIARY.creatures).filter(({ abilities }) => !abilities.includes('machine'));
let best: Entrant[] = [];
for (let generation = 0; generation < Number(options.generations); generation++) {
  const newcomers = Array.from({ length: brood }, (_, nth) => {
    if (best.length === 0 || nth % 4 === 0) return entered(nth % 8 === 0 ? chance.pick(builtIn) : invented(chance));
    const parent = chance.pick(best);
    return entered(nth % 5 === 0 ? parent.creature : mutated(parent.creature, chance));
  });
  const all = [
    ...best,
    ...newcomers,
    ...(generation === 0 ? Object.values(OLD_TRICKS).map((each) => entered(each, 1)) : []),
  ];
  for (const entrant of all) fight(entrant, 'sergeant', 1);
  best = all.sort((a, b) => promise(b) - promise(a)).slice(0, SURVIVORS);
}

console.log(`The best of ${fought} battles between sergeants, tried afresh between captains (target: at most 65%)`);
for (const { creature, count } of best.slice(0, Number(options.finalists))) {
  const finalist = entered(creature, count);
  fight(finalist, 'captain', 4);
  console.log(
    `  ${Math.round((100 * finalist.wins) / finalist.battles)}% of ${finalist.battles}  ${described(finalist)}`,
  );
}
