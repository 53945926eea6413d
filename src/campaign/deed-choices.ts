import { type Language, listOf, say } from '../language/language.ts';
import { capitalised, fighterName, playerName, unitName } from '../language/names.ts';
import { pluralName } from '../language/nouns.ts';
import { groupedBy } from '../reports/chronicle/cast.ts';
import { heroParty } from '../reports/follow.ts';
import type { DeedType, Scenario } from '../rules/scenario.ts';
import { startingPosition } from '../rules/start.ts';
import { unitWithHero } from '../rules/victory.ts';
import { DEED_WORDS } from './deed-texts.ts';
import { type Deed, targetsOf } from './deeds.ts';

/** Something that a deed can be done to. */
export interface DeedChoice {
  readonly targets: readonly string[];
  readonly label: string;
  /** Whose it is; none for a gate or a side. */
  readonly player?: string;
}

/** Each target of a type of deed and, where it is done to units, all of a player's units of one kind together. */
export function choicesOf(language: Language, scenario: Scenario, type: DeedType): DeedChoice[] {
  const start = startingPosition(scenario);
  const ids = targetsOf(scenario, type);
  if (type === 'forewarned') return ids.map((id) => ({ targets: [id], label: playerName(language, start, id) }));
  if (type === 'gate') {
    const text = ids.length > 1 ? DEED_WORDS.nthGate : DEED_WORDS.gate;
    return ids.map((id, index) => ({ targets: [id], label: say(language, text, { nth: index + 1 }) }));
  }
  if (type === 'slain') {
    const rating = (id: string): number => heroParty(start, id)?.creature.commander ?? -1;
    return ids
      .sort((a, b) => rating(b) - rating(a))
      .map((id) => {
        const { id: unit = id, commander, player } = unitWithHero(start, id) ?? {};
        const led = unitName(language, start, unit);
        return { targets: [id], label: commander ? `${fighterName(language, commander)} (${led})` : led, player };
      });
  }
  return groupedBy(start.units, ({ player, kind }) => JSON.stringify([player, kind])).flatMap((units) => {
    const [{ player, creature }] = units;
    const all = say(language, DEED_WORDS.all, {
      kind: capitalised(pluralName(language, creature)),
      count: units.length,
    });
    return [
      ...(units.length > 1 ? [{ targets: units.map(({ id }) => id), label: all, player }] : []),
      ...units.map(({ id }) => ({ targets: [id], label: unitName(language, start, id), player })),
    ];
  });
}

/** "Poisoned: Ogres (all 3 units)". */
export function deedText(language: Language, scenario: Scenario, { type, targets }: Deed): string {
  const choices = choicesOf(language, scenario, type);
  const labelOf = (ids: readonly string[]): string | undefined =>
    choices.find((choice) => String(choice.targets) === String(ids))?.label;
  const named =
    labelOf(targets) ??
    listOf(
      language,
      targets.map((id) => labelOf([id]) ?? id),
    );
  return say(language, DEED_WORDS.deed, { type, targets: named });
}
