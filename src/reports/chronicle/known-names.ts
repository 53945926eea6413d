import { BESTIARY } from '../../armies/bestiary.ts';
import { POWERS } from '../../armies/powers.ts';
import type { Creature, Named } from '../../rules/creature.ts';
import type { BattleRecord } from '../../rules/record.ts';

function byName(known: readonly Named[]): Map<string | undefined, Named> {
  const names = known.flatMap((each) => [each.es?.name, each.name].map((name) => [name?.toLowerCase(), each] as const));
  return new Map(names.filter(([name]) => name));
}

/** A pasted "Orc" has no Spanish name, nor an "Orco" an English one; the bestiary's words serve for both. */
export function withKnownNames(record: BattleRecord): BattleRecord {
  const [kinds, powers] = [byName(Object.values(BESTIARY.creatures)), byName(Object.values(POWERS))];
  const translated = <T extends Named>(named: T, known: Map<string | undefined, Named>): T => {
    const found = named.es?.name === undefined ? known.get(named.name?.toLowerCase()) : undefined;
    return found ? { ...named, name: found.name, plural: found.plural, es: found.es } : named;
  };
  const creatureOf = (creature: Creature): Creature => ({
    ...(creature.pronouns ? creature : translated(creature, kinds)),
    powers: creature.powers?.map((power) => translated(power, powers)),
  });
  const creatures = Object.entries(record.scenario.creatures).map(([key, creature]) => [key, creatureOf(creature)]);
  return { ...record, scenario: { ...record.scenario, creatures: Object.fromEntries(creatures) } };
}
