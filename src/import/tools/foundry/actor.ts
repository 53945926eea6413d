import { rollable } from '../../prose/text.ts';
import { at, isRecord, itemsIn, numberOf, textOf } from '../record.ts';

// Foundry stores no armour class, attack bonus or damage: it works them out from scores, items and effects whenever
// it opens an actor. This does the same.

/** The ways in which an effect changes a value, by their numbers and, since version 14, their names. */
const CHANGES = { 2: 'add', 4: 'upgrade', 5: 'override' } as Readonly<Record<string, string>>;
const TERM = /([+-]*)([^+-]+)/g;
const MOST_REFERENCES = 4;

export interface Item {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly source: unknown;
  /** A field of its `system`. */
  get(path: string): unknown;
}

/** What a formula comes to. */
export interface Sum {
  readonly dice: readonly string[];
  readonly flat: number;
}

/** Before version 10, `system` was called `data`. */
export function systemOf(document: unknown): unknown {
  return at(document, 'system') ?? at(document, 'data');
}

/** The members of a collection, which some versions keep as a list and others by id. */
export function membersOf(collection: unknown): readonly unknown[] {
  return itemsIn(isRecord(collection) ? Object.values(collection) : collection);
}

export function diceOf({ dice, flat }: Sum): string | undefined {
  return rollable(
    dice.length ? `${dice.join('+')}${flat ? `${flat > 0 ? '+' : ''}${flat}` : ''}` : String(Math.max(0, flat)),
  );
}

function itemOf(source: unknown): Item {
  const system = systemOf(source);
  const [id = '', name = '', type = ''] = ['_id', 'name', 'type'].map((key) => textOf(at(source, key)));
  return { id, name, type, source, get: (path) => at(system, path) };
}

export function isInUse(item: Item): boolean {
  const needsAttuning = item.get('attunement') === 1 || (item.get('attunement') === 'required' && !item.get('attuned'));
  return item.get('equipped') !== false && !needsAttuning;
}

export class Actor {
  readonly items: readonly Item[];
  readonly classes: readonly Item[];
  readonly isCharacter: boolean;
  /** Of all its classes together. */
  readonly level: number;
  private readonly system: unknown;
  private readonly changed = new Map<string, unknown>();

  constructor(source: unknown) {
    this.system = systemOf(source);
    this.items = itemsIn(at(source, 'items')).map(itemOf);
    this.classes = this.items.filter(({ type }) => type === 'class');
    this.isCharacter = at(source, 'type') === 'character';
    this.level = this.classes.reduce((sum, item) => sum + (numberOf(item.get('levels')) ?? 1), 0);
    const ofItems = this.items
      .filter(isInUse)
      .flatMap((item) => itemsIn(at(item.source, 'effects')).filter((effect) => at(effect, 'transfer')));
    // Before version 11, an item's effects were copied to its owner.
    const own = itemsIn(at(source, 'effects'));
    const copied = new Set(own.map((effect) => textOf(at(effect, 'name') ?? at(effect, 'label'))));
    const effects = [
      ...own,
      ...ofItems.filter((effect) => !copied.has(textOf(at(effect, 'name') ?? at(effect, 'label')))),
    ];
    for (const effect of effects.slice(0, 100)) this.apply(effect);
  }

  /** Only lasting effects count: a battle does not begin in the middle of a rage or a spell. */
  private apply(effect: unknown): void {
    if (['disabled', 'duration.seconds', 'duration.rounds', 'duration.value'].some((path) => at(effect, path))) return;
    for (const change of itemsIn(at(effect, 'changes') ?? at(effect, 'system.changes')).slice(0, 20)) {
      const path = String(at(change, 'key')).replace(/^(?:system|data)\./, '');
      const [old, value] = [this.get(path), at(change, 'value')];
      const how = CHANGES[textOf(at(change, 'mode'))] ?? at(change, 'type');
      if (how === 'override' || (how === 'upgrade' && (this.number(value) ?? 0) > (this.number(old) ?? 0)))
        this.changed.set(path, value);
      else if (how === 'add')
        this.changed.set(
          path,
          Array.isArray(old) ? [...old, value] : `${formulaText(old) || 0} + ${formulaText(value)}`,
        );
    }
  }

  get(path: string): unknown {
    return this.changed.has(path) ? this.changed.get(path) : at(this.system, path);
  }

  modifier(ability: string): number {
    const score = this.sum(this.get(`abilities.${ability}.value`) ?? 10, {}, MOST_REFERENCES)?.flat ?? 10;
    return Math.floor((score - 10) / 2);
  }

  get proficiency(): number {
    const rank = this.isCharacter ? this.level : Math.max(this.level, numberOf(this.get('details.cr')) ?? 0);
    return Math.floor((Math.max(1, rank) + 7) / 4);
  }

  get castingAbility(): string {
    const ofClass = this.classes.map((item) => textOf(item.get('spellcasting.ability'))).find(Boolean);
    return ofClass ?? (textOf(this.get('attributes.spellcasting')) || 'int');
  }

  get spellDc(): number {
    return 8 + this.proficiency + this.modifier(this.castingAbility) + (this.number(this.get('bonuses.spell.dc')) ?? 0);
  }

  /** A formula with no dice; undefined if it has some, or cannot be worked out. */
  number(formula: unknown, known: Readonly<Record<string, number>> = {}): number | undefined {
    const sum = formula === undefined ? undefined : this.sum(formula, known);
    return sum?.dice.length === 0 ? sum.flat : undefined;
  }

  /** Adds up numbers, dice, products and `@references`. Anything cleverer is undefined. */
  sum(formula: unknown, known: Readonly<Record<string, number>> = {}, depth = 0): Sum | undefined {
    const text = formulaText(formula)
      .replace(/\[[^\]]*\]|\s/g, '')
      .replace(/(?<=@[\w.-]*[a-z])-(?=[a-z])/g, '~');
    const total = { dice: [] as string[], flat: 0 };
    for (const [, signs = '', term = ''] of text.matchAll(TERM)) {
      const sign = signs.split('-').length % 2 ? 1 : -1;
      const factors = term.split('*').map((factor) => this.factor(factor.replaceAll('~', '-'), known, depth));
      const [first] = factors;
      if (!first || factors.some((factor) => !factor || (factor.dice.length && (factors.length > 1 || sign < 0))))
        return undefined;
      total.dice.push(...first.dice);
      total.flat += sign * factors.reduce((product, factor) => product * (factor?.flat ?? 1), 1);
    }
    return total;
  }

  private factor(text: string, known: Readonly<Record<string, number>>, depth: number): Sum | undefined {
    if (/^\d+(?:\.\d+)?$/.test(text)) return { dice: [], flat: Number(text) };
    const dice = /^(\d{0,3}d\d{1,3})(?:r[<=]*\d)?$/i.exec(text)?.[1];
    if (dice) return { dice: [dice.replace(/^d/i, '1d')], flat: 0 };
    const path = /^\d?@([\w.-]+)$/.exec(text)?.[1];
    const value = path === undefined || depth >= MOST_REFERENCES ? undefined : this.reference(path, known);
    return value === undefined ? undefined : this.sum(value, known, depth + 1);
  }

  private reference(path: string, known: Readonly<Record<string, number>>): unknown {
    const [root, name = '', field = ''] = path.split('.');
    if (Object.hasOwn(known, path)) return known[path];
    if (path === 'prof' || path === 'attributes.prof') return this.proficiency;
    if (path === 'details.level') return this.level;
    if (root === 'abilities' && field === 'mod') return this.modifier(name);
    if (root === 'classes') return this.classNamed(name)?.get('levels');
    return root === 'scale' ? this.scaleValue(name, field) : this.get(path);
  }

  classNamed(identifier: string): Item | undefined {
    return this.classes.find((item) => (item.get('identifier') ?? item.name.toLowerCase()) === identifier);
  }

  /** A column of a class's table, such as a monk's die. */
  private scaleValue(identifier: string, column: string): unknown {
    const item = this.classNamed(identifier);
    const table = membersOf(item?.get('advancement')).find(
      (each) =>
        (at(each, 'configuration.identifier') ?? textOf(at(each, 'title')).toLowerCase().replaceAll(' ', '-')) ===
        column,
    );
    for (let level = Math.min(20, numberOf(item?.get('levels')) ?? 0); level > 0; level--) {
      const row = at(table, `configuration.scale.${level}`);
      const faces = at(row, 'faces') ?? at(row, 'die');
      if (row) return faces ? `${textOf(at(row, 'number') ?? at(row, 'n') ?? 1)}d${textOf(faces)}` : at(row, 'value');
    }
    return undefined;
  }
}

export function formulaText(formula: unknown): string {
  return typeof formula === 'string' || typeof formula === 'number' ? String(formula).slice(0, 200) : '';
}
