import type { JSX } from 'preact';
import { Segmented, t } from '../ui/index.ts';
import { MUSTER_PAGE } from './texts.ts';

interface PlayedByProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly person: boolean;
  onChange(person: boolean): void;
}

/** The computer, or a person. */
export function PlayedBy({ person, onChange, ...labels }: PlayedByProps): JSX.Element {
  const options = (['computer', 'person'] as const).map((value) => ({ value, label: t(MUSTER_PAGE[value]) }));
  return (
    <Segmented
      {...labels}
      options={options}
      value={person ? 'person' : 'computer'}
      onChange={(to) => onChange(to === 'person')}
    />
  );
}
