import { PROBLEMS } from '../language/problems.ts';
import { failure, type Path, type Problem, problem, type Reading } from './problem.ts';
import { MEGABYTE } from './sizes.ts';

/** Room for a scenario with a picture for its mat. */
export const MOST_DATA_MB = 8;
/** The YAML parser is far slower than JSON's, and nobody types this much. */
const MOST_YAML_MB = 1;
const MOST_EXPANDED_MB = 2;
export const MOST_NESTING = 32;

/**
 * Text from a file, however it was saved: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
 * chardet takes short Spanish files for Shift JIS, and jschardet is three times the size of the page's first load.
 */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some Node releases decode this as Latin-1, which lacks the curly quotes and dashes.
    const punctuation = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (mark) => punctuation.charAt(mark.charCodeAt(0) - 0x80));
  }
}

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*(?:"|$)/gm;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|(?<![^\\s,{\\[])//.*|/\\*[^]*?(?:\\*/|(?![^]))`, 'gm');

/** Undoes what editors, chats and word processors do to a file, keeping every line where it was. */
function tidied(text: string): string {
  const plain = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*[ \t]*$/gm, '')
    .replace(/[\u00a0\u202f]/g, ' ');
  if (!/^\s*[{[/]/.test(plain)) return plain.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
  const quoted = plain.includes('"') ? plain : plain.replace(/[“”]/g, '"');
  return quoted.replace(STRING_OR_COMMENT, (found) => (found.startsWith('"') ? found : found.replace(/[^\n]/g, '')));
}

/** How many keys the data has; undefined if it is nested too deeply. */
function countKeys(data: unknown, depth = 0): number | undefined {
  if (typeof data !== 'object' || data === null) return 0;
  if (depth >= MOST_NESTING) return undefined;
  const values = Object.values(data);
  let count = Array.isArray(data) ? 0 : values.length;
  for (const value of values) {
    const within = countKeys(value, depth + 1);
    if (within === undefined) return undefined;
    count += within;
  }
  return count;
}

function keysWritten(json: string): number {
  let count = 0;
  const strings = new RegExp(`${STRING.source}(\\s*:)?`, 'gm');
  for (const [, colon] of json.matchAll(strings)) if (colon) count++;
  return count;
}

function bracketDepth(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [bracket] of text.replace(STRING, '').matchAll(/[[\]{}]/g)) {
    depth += '[{'.includes(bracket) ? 1 : -1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

const TOO_DEEP = (): Reading<never> => failure(problem(PROBLEMS.tooDeep, { limit: MOST_NESTING }));

function parseJson(text: string): { data: unknown } | Error {
  try {
    return { data: JSON.parse(text) };
  } catch (error) {
    return error as Error;
  }
}

async function parseYaml(text: string, hadTabs: boolean): Promise<Reading<unknown>> {
  if (bracketDepth(text) > MOST_NESTING) return TOO_DEEP();
  const [{ parseDocument }, { expandedSize, MOST_ALIASES }] = await Promise.all([
    import('yaml'),
    import('./aliases.ts'),
  ]);
  const document = parseDocument(text, { merge: true, logLevel: 'silent' });
  const [error] = document.errors;
  if (error) {
    const known = { DUPLICATE_KEY: PROBLEMS.repeatedKey, MULTIPLE_DOCS: PROBLEMS.severalDocuments }[
      error.code as string
    ];
    const detail = error.message.split(/ at line |\n/)[0];
    return failure(
      problem(known ?? (hadTabs ? PROBLEMS.tabs : PROBLEMS.syntax), { detail }, { line: error.linePos?.[0].line }),
    );
  }
  try {
    if (expandedSize(document.contents) > MOST_EXPANDED_MB * MEGABYTE)
      return failure(problem(PROBLEMS.aliases, { limit: MOST_EXPANDED_MB, most: MOST_ALIASES }));
    const value: unknown = document.toJS({ maxAliasCount: -1 });
    return countKeys(value) === undefined ? TOO_DEEP() : { ok: true, value };
  } catch (failed) {
    return failure(problem(PROBLEMS.syntax, { detail: (failed as Error).message }));
  }
}

/** Plain data from JSON or YAML. */
export async function readData(source: string, mostMegabytes: number = MOST_DATA_MB): Promise<Reading<unknown>> {
  if (source.length > mostMegabytes * MEGABYTE) return failure(problem(PROBLEMS.tooLarge, { limit: mostMegabytes }));
  let text = source;
  let json = parseJson(text);
  if (json instanceof Error) {
    text = tidied(source);
    json = parseJson(text);
  }
  if (text.trim() === '') return failure(problem(PROBLEMS.empty));
  if (!(json instanceof Error)) {
    const keys = countKeys(json.data);
    if (keys === undefined) return TOO_DEEP();
    // JSON.parse keeps the last of two equal keys in silence; the YAML parser names the line.
    if (keys === keysWritten(text)) return { ok: true, value: json.data };
  }
  if (text.length <= MOST_YAML_MB * MEGABYTE) return parseYaml(text, /^ *\t/m.test(source) && !/^\s*[{[]/.test(text));
  if (!(json instanceof Error)) return failure(problem(PROBLEMS.repeatedKey));
  const meantAsJson = /^\s*[{[]/.test(text);
  return failure(
    meantAsJson
      ? problem(PROBLEMS.syntax, { detail: json.message })
      : problem(PROBLEMS.tooLarge, { limit: MOST_YAML_MB }),
  );
}

/** Gives each problem the line of the file that its path leads to, and puts them in that order. */
async function withLines(source: string, problems: readonly Problem[]): Promise<readonly Problem[]> {
  if (source.length > MOST_YAML_MB * MEGABYTE || !problems.some(({ path }) => path?.length)) return problems;
  const { isNode, LineCounter, parseDocument } = await import('yaml');
  const lineCounter = new LineCounter();
  const document = parseDocument(tidied(source), { lineCounter, logLevel: 'silent', uniqueKeys: false });
  const lineOf = (path: Path): number | undefined => {
    if (path.length === 0) return undefined;
    const node = document.getIn(path, true);
    return isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : lineOf(path.slice(0, -1));
  };
  return problems
    .map((each) => ({ ...each, line: each.line ?? lineOf(each.path ?? []) }))
    .sort((a, b) => (a.line ?? source.length) - (b.line ?? source.length));
}

/** Reads JSON or YAML and hands it to a reader, whose problems get their line numbers. */
export async function readWith<T>(
  source: string,
  read: (data: unknown) => Reading<T> | Promise<Reading<T>>,
  mostMegabytes?: number,
): Promise<Reading<T>> {
  const data = await readData(source, mostMegabytes);
  if (!data.ok) return data;
  const reading = await read(data.value);
  return reading.ok ? reading : { ok: false, problems: await withLines(source, reading.problems) };
}

/** The data's `format`, such as `hueste/army@1`. */
export function formatOf(data: unknown): string | undefined {
  const entries = typeof data === 'object' && data !== null ? Object.entries(data) : [];
  const found: unknown = entries.find(([key]) => key.trim().toLowerCase() === 'format')?.[1];
  return typeof found === 'string' ? found.trim().toLowerCase().slice(0, 60) : undefined;
}

/** A file of another kind, or from a newer release, is refused before anything else is read of it. */
export function formatProblem(data: unknown, expected: string): Problem | undefined {
  const found = formatOf(data);
  if (found === expected) return undefined;
  const [kind, version] = expected.split('@');
  const [foundKind, foundVersion] = found?.split('@') ?? [];
  const isNewer = foundKind === kind && Number(foundVersion) > Number(version);
  return problem(isNewer ? PROBLEMS.newerFormat : PROBLEMS.wrongFormat, { expected, found: found ?? 'none' });
}
