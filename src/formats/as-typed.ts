import type * as z from 'zod';

type Schema = z.core.$ZodType;

/** Letter case, spaces, dashes and underscores do not tell two names apart. */
function folded(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

function matching<T>(typed: unknown, known: readonly T[]): unknown {
  if (typeof typed !== 'string' || known.includes(typed as T)) return typed;
  return known.find((name) => typeof name === 'string' && folded(name) === folded(typed)) ?? typed;
}

function isFields(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

function numberAsTyped(text: string): unknown {
  const tidy = text.trim().replace(/^[−–]/, '-');
  // A comma before exactly three digits could be a thousands mark, so that stays text and is refused.
  return /^[+-]?(\d+|\d*\.\d+|\d+,\d{1,2})$/.test(tidy) ? Number(tidy.replace(',', '.')) : text;
}

function fieldsAsTyped(shape: Readonly<Record<string, Schema>>, data: Record<string, unknown>): unknown {
  const names = Object.keys(shape);
  const fields = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(data)) {
    const meant = matching(typed, names) as string;
    const name = meant !== typed && (Object.hasOwn(data, meant) || fields.has(meant)) ? typed : meant;
    const field = Object.hasOwn(shape, name) ? shape[name] : undefined;
    const isLeftBlank = (value === null || value === '') && field?._zod.optin === 'optional';
    if (!isLeftBlank) fields.set(name, field ? asTyped(field, value) : value);
  }
  return Object.fromEntries(fields);
}

function optionFor({ options, discriminator }: z.core.$ZodDiscriminatedUnionDef, data: unknown): Schema | undefined {
  if (!isFields(data)) return undefined;
  if (!discriminator) return options.find((option) => option._zod.def.type === 'object');
  const tag = Object.entries(data).find(([key]) => folded(key) === folded(discriminator))?.[1];
  return options.find((option) => {
    const tags = [...(option._zod.propValues?.[discriminator] ?? [])];
    return tags.includes(matching(tag, tags) as string);
  });
}

/** A list is cut well past its limit. It is still refused, without a complaint about each of a million items. */
const SPARE_ITEMS = 1000;

function mostItems(schema: Schema): number {
  const { maximum } = schema._zod.bag;
  return typeof maximum === 'number' ? maximum : Infinity;
}

/** Data as a person typed it, brought to what the schema expects wherever that is beyond doubt. */
export function asTyped(schema: Schema, data: unknown): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'optional':
    case 'nullable':
    case 'default':
    case 'prefault':
    case 'readonly':
      return asTyped(def.innerType, data);
    case 'pipe':
      return asTyped(def.in, data);
    case 'object':
      return isFields(data) ? fieldsAsTyped(def.shape, data) : data;
    case 'record':
      return isFields(data)
        ? Object.fromEntries(Object.entries(data).map(([key, value]) => [key.trim(), asTyped(def.valueType, value)]))
        : data;
    case 'array':
      return Array.isArray(data)
        ? data.slice(0, mostItems(schema) + SPARE_ITEMS).map((item) => asTyped(def.element, item))
        : data;
    case 'tuple':
      return Array.isArray(data)
        ? data.map((item, index) => (def.items[index] ? asTyped(def.items[index], item) : item))
        : data;
    case 'union': {
      const option = optionFor(def as z.core.$ZodDiscriminatedUnionDef, data);
      return option ? asTyped(option, data) : data;
    }
    case 'enum':
      return matching(data, Object.values(def.entries));
    case 'literal':
      return matching(data, def.values);
    case 'number':
      return typeof data === 'string' ? numberAsTyped(data) : data;
    case 'string':
      return typeof data === 'number' ? String(data) : data;
    case 'boolean': {
      const word = typeof data === 'string' ? folded(data) : '';
      return /^(true|yes|s[ií])$/.test(word) ? true : /^(false|no)$/.test(word) ? false : data;
    }
    default:
      return data;
  }
}

/** The field names that a schema knows at a path, to suggest one for a misspelling. */
export function namesAt(schema: Schema, path: readonly PropertyKey[]): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const [key, ...rest] = path;
  if ('innerType' in def) return namesAt(def.innerType, path);
  if (def.type === 'pipe') return namesAt(def.in, path);
  if (def.type === 'union') return def.options.flatMap((option) => namesAt(option, path));
  if (def.type === 'array') return namesAt(def.element, rest);
  if (def.type === 'record') return namesAt(def.valueType, rest);
  if (def.type !== 'object') return [];
  if (key === undefined) return Object.keys(def.shape);
  const field = def.shape[String(key)];
  return field ? namesAt(field, rest) : [];
}
