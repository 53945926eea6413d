const MOST_DICE = 100;
export const MOST_SIDES = 100;
const MOST_FLAT = 10_000;

/** A sum of dice and a flat number, such as 2d6+1d4+3. */
export interface Expression {
  /** The sides of each die, one entry a die. */
  readonly dice: readonly number[];
  readonly flat: number;
}

const SHAPE = /^[+-]?(\d{0,6}d)?\d{1,6}(\+\d{0,6}d\d{1,6}|[+-]\d{1,6}){0,20}$/;
const MOST_REMEMBERED = 2000;
const remembered = new Map<string, Expression>();

/** Lower case, with no spaces and a plain minus sign. */
export function tidyExpression(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s*([-+d−–])\s*/g, '$1')
    .replace(/[−–]/g, '-')
    .trim();
}

/** Undefined if the text is no expression, or is past the limits. */
export function parseExpression(text: string): Expression | undefined {
  const tidy = tidyExpression(text);
  if (!SHAPE.test(tidy)) return undefined;
  const dice: number[] = [];
  let flat = 0;
  for (const term of tidy.match(/[+-]?[\dd]+/g) ?? []) {
    const [count = '', sides] = term.replace('+', '').split('d');
    if (sides === undefined) {
      flat += Number(count);
      continue;
    }
    const howMany = count === '' ? 1 : Number(count);
    if (!(howMany >= 1) || dice.length + howMany > MOST_DICE) return undefined;
    if (Number(sides) < 1 || Number(sides) > MOST_SIDES) return undefined;
    for (let i = 0; i < howMany; i++) dice.push(Number(sides));
  }
  return Math.abs(flat) <= MOST_FLAT ? { dice, flat } : undefined;
}

/** An expression that was checked at the border. */
export function expressionOf(text: string): Expression {
  const known = remembered.get(text);
  if (known) return known;
  const expression = parseExpression(text);
  if (!expression) throw new RangeError(`Not a dice expression: ${text}`);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(text, expression);
  return expression;
}

export function meanOf({ dice, flat }: Expression): number {
  return dice.reduce((sum, sides) => sum + (sides + 1) / 2, flat);
}
