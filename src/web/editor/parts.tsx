import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Choice, classes, NumberField, Select, t } from '../ui/index.ts';
import { tidy } from './outline.ts';
import { type Desk, moved, placeOf, type Selection } from './selection.ts';
import { EDITOR } from './texts.ts';

interface ItemProps {
  readonly desk: Desk;
  readonly thing: Selection;
  readonly heading: ComponentChildren;
  readonly faulty?: boolean;
  /** Shown while it is selected. */
  readonly children?: ComponentChildren;
}

/** A line of a list that selects its thing on the table, and opens when that is selected there. */
export function Item({ desk, thing, heading, faulty, children }: ItemProps): JSX.Element {
  const open = JSON.stringify(desk.selection) === JSON.stringify(thing);
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const item = element.current;
    const panel = item?.closest('[role=tabpanel]');
    // Only the panel scrolls: the table must stay under the pointer.
    if (!open || !item || !panel) return;
    const [inner, outer] = [item.getBoundingClientRect(), panel.getBoundingClientRect()];
    panel.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  }, [open]);
  return (
    <li ref={element} class={classes('editor-item', open && 'open', faulty && 'faulty')}>
      <button type="button" aria-expanded={open} onClick={() => desk.select(open ? undefined : thing)}>
        {heading}
      </button>
      {open && <div class="stack editor-item-body">{children}</div>}
    </li>
  );
}

/** Where a thing is, for those who would rather type than drag. */
export function PlaceFields({
  desk: { scenario, change },
  thing,
}: Pick<ItemProps, 'desk' | 'thing'>): JSX.Element | null {
  const place = placeOf(scenario, thing);
  if (!place) return null;
  const { width, depth } = scenario.table;
  return (
    <>
      <NumberField
        label={t(EDITOR.east)}
        value={tidy(place.x)}
        min={0}
        max={width}
        step="any"
        onChange={(x) => change(moved(scenario, thing, x - place.x, 0))}
      />
      <NumberField
        label={t(EDITOR.north)}
        value={tidy(place.y)}
        min={0}
        max={depth}
        step="any"
        onChange={(y) => change(moved(scenario, thing, 0, y - place.y))}
      />
    </>
  );
}

/** A list whose choice is an action, and which then shows its label again. */
export function ActionSelect<T extends string>(props: {
  label: string;
  options: readonly Choice<T>[];
  onPick(value: T): void;
}): JSX.Element {
  const { label, options, onPick } = props;
  return (
    <Select<T | ''>
      {...{ label }}
      hideLabel
      class="editor-action"
      value=""
      options={[{ value: '', label }, ...options]}
      onChange={(value) => value !== '' && onPick(value)}
    />
  );
}
