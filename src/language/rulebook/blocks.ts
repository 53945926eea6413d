import type { Origin, RuleName } from '../../rules/names.ts';
import type { NumberName } from '../../rules/numbers.ts';
import type { Text } from '../language.ts';

// In a text, {name} is a rule number, {nameSigned} the same with its sign, *word* a term being defined,
// and [words](rule) a link to another rule.

export type DiagramName = 'zones' | 'seats' | 'ranks' | 'layouts' | 'arcs' | 'wheel' | 'flank-charge' | 'sight';

export type Block =
  /** A paragraph. It has an origin of its own where that differs from its rule's. */
  | { readonly kind: 'text'; readonly text: Text; readonly origin?: Origin }
  | { readonly kind: 'list'; readonly items: readonly Text[] }
  /** Cells are parted by `|`, and the first row is the heading. */
  | { readonly kind: 'table'; readonly rows: readonly Text[] }
  | { readonly kind: 'modifiers'; readonly names: readonly NumberName[] }
  | { readonly kind: 'diagram'; readonly name: DiagramName; readonly caption: Text };

export interface Chapter {
  readonly title: Text;
  readonly rules: Partial<Record<RuleName, readonly Block[]>>;
}

type Pair = readonly [en: string, es: string];

const textOf = ([en, es]: Pair): Text => ({ en, es });

export const text = (en: string, es: string): Block => ({ kind: 'text', text: { en, es } });
export const house = (en: string, es: string): Block => ({ kind: 'text', text: { en, es }, origin: 'house' });
export const list = (...items: Pair[]): Block => ({ kind: 'list', items: items.map(textOf) });
export const table = (...rows: Pair[]): Block => ({ kind: 'table', rows: rows.map(textOf) });
export const modifiers = (...names: NumberName[]): Block => ({ kind: 'modifiers', names });
export const diagram = (name: DiagramName, en: string, es: string): Block => ({
  kind: 'diagram',
  name,
  caption: { en, es },
});
