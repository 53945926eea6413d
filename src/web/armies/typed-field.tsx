import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseExpression, tidyExpression } from '../../dice/expression.ts';
import { LIMITS } from '../../formats/schemas.ts';
import { nameOf } from '../../language/language.ts';
import type { Named } from '../../rules/creature.ts';
import { Field, language, t } from '../ui/index.ts';
import { CREATURE } from './creature-texts.ts';
import { reworded } from './naming.ts';

interface Look {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly placeholder?: string;
  readonly class?: string;
}

interface TypedProps extends Look {
  readonly value: string;
  onChange(text: string): void;
  errorOf?(text: string): string | undefined;
}

/** Reports only what is valid, and shows what was typed until the field is left. */
export function TypedField({ value, onChange, errorOf, placeholder, ...field }: TypedProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    if (!errorOf?.(text)) onChange(text);
  };
  return (
    <Field {...field} error={typed === undefined ? undefined : errorOf?.(typed)}>
      {(wiring) => (
        <input
          {...wiring}
          value={typed ?? value}
          placeholder={placeholder}
          maxLength={LIMITS.name}
          autocomplete="off"
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}

interface NameProps<T> extends Look {
  readonly named: T;
  readonly required?: boolean;
  onChange(named: T): void;
}

export function NameField<T extends Named>({ named, required, onChange, ...look }: NameProps<T>): JSX.Element {
  return (
    <TypedField
      {...look}
      value={nameOf(language.value, named) ?? ''}
      errorOf={(text) => (required && text.trim() === '' ? t(CREATURE.nameNeeded) : undefined)}
      onChange={(text) => onChange(reworded(named, 'name', text))}
    />
  );
}

export function DiceField({ onChange, ...field }: Omit<TypedProps, 'errorOf'>): JSX.Element {
  return (
    <TypedField
      {...field}
      errorOf={(text) => (parseExpression(text) ? undefined : t(CREATURE.notDice))}
      onChange={(text) => onChange(tidyExpression(text))}
    />
  );
}
