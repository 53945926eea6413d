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

/**
 * Reports only numbers within its range and step. Anything else stays as typed, with its error, and holds back the
 * primary button; and the value goes back to what it was, since 250 was 25 a keystroke ago.
 */
export function NumberField(props: NumberProps): JSX.Element {
  const { min, max, step } = props;
  /** `before` is the value that the typing began from. */
  const [typing, setTyping] = useState<{ text: string; valid: boolean; before: number }>();
  // A value from elsewhere, as by Undo, replaces a mistake.
  const typed = typing?.valid || typing?.before === props.value ? typing : undefined;
  const isMistyped = typed?.valid === false;
  const type = (input: HTMLInputElement): void => {
    const valid = input.value !== '' && input.validity.valid;
    const before = typed?.before ?? props.value;
    setTyping({ text: input.value, valid, before });
    if (valid) props.onChange(input.valueAsNumber);
    else if (before !== props.value) props.onChange(before);
  };
  const whole = step === undefined || step === 1;
  const why = min !== undefined && max !== undefined ? t(SHELL.range, { min, max, whole }) : t(SHELL.number);
  return (
    <Field {...props} error={isMistyped ? why : props.error}>
      {(wiring) => (
        <input
          {...wiring}
          {...{ min, max, step }}
          type="number"
          required
          data-mistyped={isMistyped || undefined}
          value={typed?.text ?? props.value}
          onInput={(event) => type(event.currentTarget)}
          onBlur={() => isMistyped || setTyping(undefined)}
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
