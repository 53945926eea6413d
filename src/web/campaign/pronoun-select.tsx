import type { JSX } from 'preact';
import { PRONOUNS, type Pronouns } from '../../rules/creature.ts';
import { Select, t } from '../ui/index.ts';
import { PRONOUN_NAMES } from './texts.ts';

interface PronounProps {
  readonly label?: string;
  readonly hideLabel?: boolean;
  readonly value: Pronouns | undefined;
  onChange(pronouns: Pronouns | undefined): void;
}

/** Says that somebody is a person, and how to speak of them. */
export function PronounSelect({ label, hideLabel, value, onChange }: PronounProps): JSX.Element {
  return (
    <Select<Pronouns | 'none'>
      label={label ?? t(PRONOUN_NAMES.label)}
      hideLabel={hideLabel}
      options={(['none', ...PRONOUNS] as const).map((each) => ({ value: each, label: t(PRONOUN_NAMES[each]) }))}
      value={value ?? 'none'}
      onChange={(chosen) => onChange(chosen === 'none' ? undefined : chosen)}
    />
  );
}
