import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { animation, lengthUnit, Segmented, t } from '../ui/index.ts';
import { SETTINGS } from './texts.ts';

type Word = keyof typeof SETTINGS;

export function Setting<T extends Word>(props: {
  label: Word;
  hint?: Word;
  of: Signal<T>;
  values: NoInfer<T>[];
}): JSX.Element {
  return (
    <Segmented
      label={t(SETTINGS[props.label])}
      hint={props.hint && t(SETTINGS[props.hint])}
      value={props.of.value}
      options={props.values.map((value) => ({ value, label: t(SETTINGS[value]) }))}
      onChange={(value) => {
        props.of.value = value;
      }}
    />
  );
}

/** The settings that a player may want in mid-battle. */
export function TableSettings(): JSX.Element {
  return (
    <>
      <Setting label="animation" hint="animationHint" of={animation} values={['auto', 'normal', 'fast', 'off']} />
      <Setting label="lengths" of={lengthUnit} values={['in', 'cm']} />
    </>
  );
}
