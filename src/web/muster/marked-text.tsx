import type { ComponentChild, JSX } from 'preact';
import type { Entry } from '../../muster/reader/entry.ts';
import type { Understanding } from '../../muster/understand.ts';
import { classes } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { t } from '../ui/index.ts';
import { EXAMPLE_LISTS, MUSTER_PAGE } from './texts.ts';

/** The place in the text that is pointed at, whether in the text or in its reading. */
export interface Lit {
  readonly lit: number | undefined;
  light(at: number | undefined): void;
}

export function isLit({ from, to }: Entry, lit: number | undefined): boolean {
  return lit !== undefined && lit >= from && lit <= to;
}

export function sideStyle(seat: number): Record<string, string> {
  return { '--side': `var(--side-${(seat % 6) + 1})` };
}

function marksOf(text: string, understanding: Understanding | undefined, lit: number | undefined): ComponentChild[] {
  const hosts = understanding?.list.source === text ? understanding.hosts : [];
  const rows = hosts
    .flatMap((host, seat) => host.rows.map((row) => ({ ...row, seat })))
    .filter(({ entry }) => !entry.isIgnored);
  const parts: ComponentChild[] = [];
  let end = 0;
  for (const { entry, question, seat } of rows.sort((a, b) => a.entry.from - b.entry.from)) {
    const from = Math.max(end, entry.from);
    parts.push(text.slice(end, from));
    end = Math.max(from, entry.to);
    parts.push(
      <mark
        class={classes(isLit(entry, lit) && 'lit', question && 'asked')}
        style={question ? undefined : sideStyle(seat)}
      >
        {text.slice(from, end)}
      </mark>,
    );
  }
  // A last line that is empty takes room too.
  return [...parts, `${text.slice(end)} `];
}

interface MarkedTextProps extends Lit {
  readonly text: string;
  readonly understanding?: Understanding;
  /** It only adds to armies that are there already, so the example of a whole battle would mislead. */
  readonly addsOn: boolean;
  onChange(text: string): void;
}

/** The list's text box, with the words of each entry in the colour of its side. */
export function MarkedText({ text, understanding, addsOn, onChange, lit, light }: MarkedTextProps): JSX.Element {
  const follow = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void =>
    light(currentTarget.selectionStart);
  return (
    <Field label={t(MUSTER_PAGE.list)} hint={t(addsOn ? MUSTER_PAGE.newcomersHint : MUSTER_PAGE.listHint)}>
      {(wiring) => (
        <div class="muster-text">
          <div aria-hidden="true">{marksOf(text, understanding, lit)}</div>
          <textarea
            {...wiring}
            value={text}
            placeholder={addsOn ? undefined : t(EXAMPLE_LISTS[0][1])}
            spellcheck={false}
            onInput={(event) => onChange(event.currentTarget.value)}
            onKeyUp={follow}
            onClick={follow}
            onBlur={() => light(undefined)}
          />
        </div>
      )}
    </Field>
  );
}
