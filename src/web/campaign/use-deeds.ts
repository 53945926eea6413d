import { useMemo } from 'preact/hooks';
import * as z from 'zod';
import { choicesOf, type DeedChoice } from '../../campaign/deed-choices.ts';
import { type Deed, withDeeds } from '../../campaign/deeds.ts';
import type { Reading } from '../../formats/problem.ts';
import { DEED_TYPES, type DeedType, type Scenario } from '../../rules/scenario.ts';
import { useKept } from '../storage/index.ts';

const pickedSchema = z.array(
  z.object({
    type: z.enum(DEED_TYPES),
    /** Whose and what the target was, which an edit of the list must not change. */
    player: z.string().optional(),
    label: z.string(),
    to: z.string().optional(),
    done: z.boolean(),
  }),
);

/** A deed that the game master is weighing, or that the party has done. */
export type Picked = z.infer<typeof pickedSchema>[number];

export interface Deeds {
  /** Each has no `deed` if the battle no longer has its target. */
  readonly picked: readonly (Picked & { readonly deed?: Deed })[];
  setPicked(picked: readonly Picked[]): void;
  /** The battle with those that are done. */
  readonly reading: Reading<Scenario> | undefined;
}

export function deedsKeyOf(listKey: string): string {
  return `deeds.${listKey}`;
}

/** "Ogres (all 3 units)" is still "Ogres" when there are more or fewer. */
function stemOf({ label }: DeedChoice): string {
  return label.replace(/ \(.*\)$/, '');
}

export function pickOf(scenario: Scenario, type: DeedType, index: number, to?: string): Picked | undefined {
  const choice = choicesOf('en', scenario, type)[index];
  return choice && { type, player: choice.player, label: choice.label, to, done: false };
}

function deedOf(scenario: Scenario, { type, player, label, to }: Picked): Deed | undefined {
  const theirs = choicesOf('en', scenario, type).filter((choice) => choice.player === player);
  const alike = theirs.filter((each) => stemOf(each) === stemOf({ label, targets: [] }));
  const choice = theirs.find((each) => each.label === label) ?? (alike.length === 1 ? alike[0] : undefined);
  return choice && { type, targets: choice.targets, to };
}

/** The deeds that are kept with a list. */
export function useDeeds(listKey: string, scenario: Scenario | undefined): Deeds {
  const [kept, setKept] = useKept<Picked[]>(deedsKeyOf(listKey), [], pickedSchema);
  const picked = useMemo(
    () => kept.map((each) => ({ ...each, deed: scenario && deedOf(scenario, each) })),
    [kept, scenario],
  );
  const done = picked.flatMap(({ deed, done: isDone }) => (isDone && deed ? [deed] : []));
  const reading = useMemo(() => scenario && withDeeds(scenario, done), [scenario, JSON.stringify(done)]);
  return { picked, reading, setPicked: (list) => setKept(pickedSchema.parse(list)) };
}
