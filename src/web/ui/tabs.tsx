import type { ComponentChildren, JSX, TargetedKeyboardEvent } from 'preact';
import { useId } from 'preact/hooks';
import { classes } from './button.tsx';
import type { Choice } from './fields.tsx';

interface TabsProps<T> {
  readonly label: string;
  readonly tabs: readonly Choice<NoInfer<T>>[];
  readonly value: T;
  onChange(value: NoInfer<T>): void;
  readonly class?: string;
  /** The chosen tab's content. */
  readonly children?: ComponentChildren;
}

export function Tabs<T extends string>(props: TabsProps<T>): JSX.Element {
  const { tabs, value, onChange } = props;
  const id = useId();
  const chosen = tabs.findIndex((tab) => tab.value === value);
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const wanted = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    const tab = wanted === undefined ? undefined : tabs.at(wanted % tabs.length);
    if (!tab) return;
    event.preventDefault();
    event.stopPropagation();
    onChange(tab.value);
    document.getElementById(`${id}-${tabs.indexOf(tab)}`)?.focus();
  };
  return (
    <div class={classes('tabs', props.class)}>
      <div role="tablist" aria-label={props.label} onKeyDown={onKeyDown}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {props.children}
      </div>
    </div>
  );
}
