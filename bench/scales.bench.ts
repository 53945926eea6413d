// Each creature that both reference documents have, converted from one game, against its published twin in the other.

import { compendiumId, loadCompendium, slugOfEntry } from '../src/armies/compendium.ts';
import { inScale, SCALES, type Scale } from '../src/armies/scale.ts';
import type { Creature } from '../src/rules/creature.ts';
import { STANDARD_NUMBERS } from '../src/rules/numbers.ts';
import { rankLength } from '../src/rules/tray.ts';
import { shareOf } from './muster/odds.ts';

const TARGET = { least: 0.4, most: 0.6 };
const BATTLES = Number(process.env.BATTLES ?? 10);
/** By the 3.5 creature's hit points. */
const BANDS = { 'under 15 hp': 15, '15 to 59 hp': 60, '60 hp and more': Infinity };

const compendium = await loadCompendium();
const pairs = [...new Set(Object.keys(compendium).map(slugOfEntry))]
  .map((slug) => SCALES.map((scale) => compendium[compendiumId(slug, scale)]))
  .filter((pair): pair is [Creature, Creature] =>
    pair.every((creature) => creature && creature.melee.length > 0 && creature.speed > 0),
  );

/** Two ranks of each, or one figure of the largest. Both are labelled alike, so that the muster converts neither. */
function share(foreign: Creature, native: Creature, game: Scale): number {
  const rank = rankLength(native.size, STANDARD_NUMBERS);
  const count = rank === 1 ? 1 : 2 * rank;
  const named = (creature: Creature, name: string): Creature => ({
    ...creature,
    name,
    plural: undefined,
    es: undefined,
    scale: game,
  });
  const creatures = { foreign: named(foreign, 'Foreigner'), native: named(native, 'Native') };
  const [guest, host] = [`${count} foreign`, `${count} native`];
  return shareOf(
    `${guest} against ${host} in the open`,
    `${host} against ${guest} in the open`,
    { creatures },
    BATTLES,
  );
}

const percent = (shares: readonly number[]): string =>
  `${Math.round((100 * shares.reduce((sum, each) => sum + each, 0)) / shares.length)}%`;

console.log(`${pairs.length} creatures, ${BATTLES} battles each; the share that the other game's figures win`);
for (const [index, game] of SCALES.entries()) {
  const results = pairs.map((pair) => {
    const [native, foreign] = [pair[index], pair[1 - index]] as [Creature, Creature];
    return {
      hp: pair[0].hp,
      raw: share(foreign, native, game),
      converted: share(inScale(foreign, game), native, game),
    };
  });
  const limits = Object.values(BANDS);
  const bands = Object.keys(BANDS).map(
    (name, nth) => [name, results.filter(({ hp }) => hp >= (limits[nth - 1] ?? 0) && hp < (limits[nth] ?? 0))] as const,
  );
  for (const [name, some] of [['all', results] as const, ...bands])
    console.log(
      `into ${game}, ${name} (${some.length}): ${percent(some.map(({ converted }) => converted))} converted, ${percent(some.map(({ raw }) => raw))} as they are`,
    );
  const errors = (['ac', 'bonus'] as const).map((figure) => {
    const of = (creature: Creature): number => (figure === 'ac' ? creature.ac : (creature.melee[0]?.bonus ?? 0));
    const error = (convert: (creature: Creature) => Creature): string =>
      (
        pairs.reduce(
          (sum, pair) => sum + Math.abs(of(convert(pair[1 - index] as Creature)) - of(pair[index] as Creature)),
          0,
        ) / pairs.length
      ).toFixed(1);
    return `${figure} ${error((creature) => inScale(creature, game))} (${error((creature) => creature)} as they are)`;
  });
  console.log(`into ${game}, the mean distance from the twin: ${errors.join(', ')}`);
  const close = results.map(({ converted }) => Number(converted >= 0.2 && converted <= 0.8));
  console.log(`into ${game}: ${percent(close)} of the creatures win 20–80% against their twin`);
  const mean = results.reduce((sum, { converted }) => sum + converted, 0) / results.length;
  if (mean < TARGET.least || mean > TARGET.most) process.exitCode = 1;
}
console.log(`target: converted figures win ${100 * TARGET.least}–${100 * TARGET.most}% in all`);
