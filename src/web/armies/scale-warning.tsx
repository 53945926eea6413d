import type { JSX } from 'preact';
import { type Army, creaturesOf } from '../../formats/army-list.ts';
import { mixedScales } from '../../import/scales.ts';
import { ProblemList } from '../ui/index.ts';

/** Shows only when these units bring 5e and 3.5 figures together. */
export function ScaleWarning({ units, creatures }: Pick<Army, 'units' | 'creatures'>): JSX.Element {
  const mixed = mixedScales(Object.values(creaturesOf(units, creatures)));
  return <ProblemList tone="warning" problems={mixed ? [mixed] : []} />;
}
