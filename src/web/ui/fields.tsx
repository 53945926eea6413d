import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { classes } from './button.tsx';
import { t } from './settings.ts';
import { SHELL } from './texts.ts';

interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers alone. */
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly error?: string;
  readonly disabled?: boolean;
  readonly class?: string;
}

interface Valued<T> extends Labelled {
  readonly value: T;
  onChange(value: NoInfer<T>): void;
}

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
  readonly disabled?: boolean;
  /** In a `Select`, the heading that it stands under. */
  readonly group?: string;
}

interface Wiring {
  readonly id: string;
  readonly disabled: boolean | undefined;
  readonly 'aria-describedby': string | undefined;
  readonly 'aria-invalid': true | undefined;
}

/** A label, a hint and an error around any control, which spreads the attributes that it is handed. */
export function Field(props: Labelled & { children(wiring: Wiring): ComponentChildren }): JSX.Element {
  const { label, hideLabel, hint, error, disabled } = props;
  const id = useId();
  const note = error ?? hint;
  return (
    <div class={classes('field', props.class)}>
      <label for={id} class={hideLabel ? 'sr-only' : 'field-label'}>
        {label}
      </label>
      {props.children({
        id,
        disabled,
        'aria-describedby': note && `${id}-note`,
        'aria-invalid': error ? true : undefined,
      })}
      {note && (
        <small id={`${id}-note`} class={error ? 'field-error' : 'muted'}>
          {note}
        </small>
      )}
    </div>
  );
}

type TextProps = Valued<string> & { readonly placeholder?: string; readonly maxLength?: number };

export function TextField(props: TextProps & { readonly type?: 'search' }): JSX.Element {
  const { value, placeholder, maxLength } = props;
  return (
    <Field {...props}>
      {(wiring) => (
        <input
          {...wiring}
          {...{ value, placeholder, maxLength }}
          type={props.type as 'search'}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function TextArea(props: TextProps & { readonly rows?: number; readonly code?: boolean }): JSX.Element {
  const { value, placeholder, maxLength, rows = 6, code } = props;
  return (
    <Field {...props}>
      {(wiring) => (
        <textarea
          {...wiring}
          {...{ value, placeholder, maxLength, rows }}
          class={code ? 'code' : undefined}
          spellcheck={!code}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

type NumberProps = Valued<number> & { readonly min?: number; readonly max?: number; readonly step?: number | 'any' };

/** Reports only numbers within its range and step; anything else stays as typed until the field is left. */
export function NumberField(props: NumberProps): JSX.Element {
  const { min, max, step } = props;
  const [typed, setTyped] = useState<{ text: string; valid: boolean }>();
  const outOfRange = typed?.text && !typed.valid && min !== undefined && max !== undefined;
  const type = (input: HTMLInputElement): void => {
    const valid = input.value !== '' && input.validity.valid;
    setTyped({ text: input.value, valid });
    if (valid) props.onChange(input.valueAsNumber);
  };
  return (
    <Field {...props} error={outOfRange ? t(SHELL.range, { min, max }) : props.error}>
      {(wiring) => (
        <input
          {...wiring}
          {...{ min, max, step }}
          type="number"
          value={typed?.text ?? props.value}
          onInput={(event) => type(event.currentTarget)}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}

type ChoiceProps<T> = Valued<T> & { readonly options: readonly Choice<NoInfer<T>>[] };

export function Select<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const { options } = props;
  const optionsIn = (group: string | undefined): JSX.Element[] =>
    options
      .filter((option) => option.group === group)
      .map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ));
  const choose = (text: string): void => {
    const chosen = options.find(({ value }) => String(value) === text);
    if (chosen) props.onChange(chosen.value);
  };
  return (
    <Field {...props}>
      {(wiring) => (
        <select {...wiring} value={props.value} onChange={(event) => choose(event.currentTarget.value)}>
          {[...new Set(options.map(({ group }) => group))].map((group) =>
            group === undefined ? (
              optionsIn(group)
            ) : (
              <optgroup key={group} label={group}>
                {optionsIn(group)}
              </optgroup>
            ),
          )}
        </select>
      )}
    </Field>
  );
}

/** A few choices side by side, as radio buttons. */
export function Segmented<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={classes('field', props.class)} disabled={props.disabled}>
      <legend class={props.hideLabel ? 'sr-only' : 'field-label'}>{props.label}</legend>
      <div class="segmented">
        {props.options.map(({ value, label, disabled }) => (
          <label key={value}>
            <input
              type="radio"
              {...{ name, disabled }}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      {props.hint && <small class="muted">{props.hint}</small>}
    </fieldset>
  );
}

export function Checkbox(props: Labelled & { checked: boolean; onChange(checked: boolean): void }): JSX.Element {
  const { checked, disabled } = props;
  return (
    <label class={classes('checkbox', props.class)}>
      <input
        type="checkbox"
        {...{ checked, disabled }}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span class={props.hideLabel ? 'sr-only' : undefined}>
        {props.label}
        {props.hint && <small class="muted">{props.hint}</small>}
      </span>
    </label>
  );
}
