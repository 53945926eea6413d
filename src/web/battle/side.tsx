import { computed, type Signal } from '@preact/signals';
import type { ComponentChildren, JSX, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../geometry/point.ts';
import { Button, classes, Tabs, t } from '../ui/index.ts';
import type { Desk } from './desk.ts';
import type { History } from './history.ts';
import { isCompact } from './layout.ts';
import { Log } from './log.tsx';
import { OrdersPanel } from './orders-panel.tsx';
import { BATTLE } from './texts.ts';
import { UnitList } from './unit-list.tsx';
import type { View } from './view.ts';

/** What an added panel may do with the table. */
export interface TableHandle {
  /** The selected unit's id, of any side. */
  readonly selected: Signal<string | null>;
  /** The next tap on the table, in inches; undefined if it is cancelled. */
  pickPoint(prompt: string): Promise<Point | undefined>;
}

export interface Panel {
  readonly id: string;
  readonly title: string;
  readonly content: VNode | string | ((table: TableHandle) => ComponentChildren);
}

interface SideProps {
  readonly desk: Desk;
  readonly view: View;
  readonly history: History;
  readonly panels: readonly Panel[];
  readonly initialPanel: string | undefined;
  readonly coached: boolean;
  /** Nobody here gives orders, so a phone opens on the log. */
  readonly watched: boolean;
  /** Always in view, at the top. */
  readonly children?: ComponentChildren;
}

/** Beside the table, orders stand above the tabs. On a phone they are the first tab of a sheet that can be enlarged. */
export function Side({
  desk,
  view,
  history,
  panels,
  initialPanel,
  coached,
  watched,
  children,
}: SideProps): JSX.Element {
  const narrow = isCompact.value;
  const [chosen, choose] = useState(initialPanel ?? (watched ? 'log' : 'orders'));
  const [tall, setTall] = useState(initialPanel !== undefined && !narrow);
  const lower = useRef<HTMLDivElement>(null);
  const orders = <OrdersPanel desk={desk} view={view} coached={coached} />;
  const tabs: Panel[] = [
    ...(narrow ? [{ id: 'orders', title: t(BATTLE.orders), content: orders }] : []),
    { id: 'log', title: t(BATTLE.log), content: <Log history={history} handovers={desk.game.handovers?.value} /> },
    { id: 'units', title: t(BATTLE.units), content: <UnitList desk={desk} view={view} /> },
    ...panels,
  ];
  const open = tabs.find(({ id }) => id === chosen) ?? (tabs[0] as Panel);
  useEffect(
    () =>
      computed(() => desk.advice.value ?? desk.selected.value ?? desk.group.units.value.length).subscribe(() => {
        if (isCompact.peek() && (desk.draft.peek() || desk.group.units.peek().length > 0 || desk.advice.peek()))
          choose((id) => (id === 'log' || id === 'units' ? 'orders' : id));
      }),
    [desk],
  );
  useEffect(() => {
    lower.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [open.id]);
  const table: TableHandle = {
    selected: desk.selected,
    pickPoint: async (prompt) => (await view.pickSpot(prompt))?.point,
  };
  return (
    <aside class={classes('battle-panels', tall && 'tall')} aria-label={t(BATTLE.panels)}>
      {children}
      {!narrow && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
        <section class="battle-upper" aria-label={t(BATTLE.orders)} tabIndex={0}>
          {orders}
        </section>
      )}
      <div class="battle-lower" ref={lower}>
        <Tabs
          label={t(BATTLE.panels)}
          tabs={tabs.map(({ id, title }) => ({ value: id, label: title }))}
          value={open.id}
          onChange={choose}
        >
          {typeof open.content === 'function' ? open.content(table) : open.content}
        </Tabs>
        <Button
          class="battle-enlarge"
          variant="quiet"
          repeats={false}
          icon={tall ? 'down' : 'up'}
          label={t(tall ? BATTLE.shrink : BATTLE.enlarge)}
          onClick={() => setTall(!tall)}
        />
      </div>
    </aside>
  );
}
