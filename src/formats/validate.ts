import type * as z from 'zod';
import { PROBLEMS } from '../language/problems.ts';
import { asTyped, namesAt } from './as-typed.ts';
import { optionCalled } from './other-names.ts';
import { failure, type Path, type Problem, problem, type Reading, suggesting } from './problem.ts';

const MOST_PROBLEMS = 100;

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string | number, unknown> | undefined)?.[key], data);
}

function shown(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? '');
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function isOfAField({ path, code }: z.core.$ZodIssue): boolean {
  return path.length > 0 || code === 'unrecognized_keys';
}

function problemsOf(issue: z.core.$ZodIssue, schema: z.ZodType, data: unknown): Problem[] {
  const path = issue.path as Path;
  const value = valueAt(data, path);
  const found = shown(value);
  const notOneOf = (known: readonly unknown[]): Problem[] => {
    const options = known.map(String);
    const unknown = problem(PROBLEMS.notOneOf, { found, options: options.join(', ') }, { path });
    return [suggesting(unknown, optionCalled(String(value), options), options)];
  };
  if (value === undefined) return [problem(PROBLEMS.missing, {}, { path })];
  // Of a union's forms, the one whose fields are at fault is the one that was meant.
  const meant = issue.code === 'invalid_union' && issue.errors.find((form) => form.some(isOfAField));
  if (meant) {
    return meant
      .slice(0, MOST_PROBLEMS)
      .flatMap((inner) => problemsOf({ ...inner, path: [...path, ...inner.path] }, schema, data));
  }
  // A schema words its own failure by giving a key of PROBLEMS as its message.
  if (Object.hasOwn(PROBLEMS, issue.message))
    return [problem(PROBLEMS[issue.message as keyof typeof PROBLEMS], { found }, { path })];
  switch (issue.code) {
    case 'invalid_type':
      return [problem(PROBLEMS.wrongType, { expected: issue.expected, found }, { path })];
    case 'too_small':
      return [problem(PROBLEMS.tooSmall, { origin: issue.origin, limit: String(issue.minimum), found }, { path })];
    case 'too_big':
      return [problem(PROBLEMS.tooBig, { origin: issue.origin, limit: String(issue.maximum), found }, { path })];
    case 'invalid_value':
      return notOneOf(issue.values);
    case 'unrecognized_keys': {
      const text = path.at(-1) === 'rules' ? PROBLEMS.unknownRule : PROBLEMS.unknownField;
      const known = namesAt(schema, path);
      return issue.keys
        .slice(0, MOST_PROBLEMS)
        .map((name) =>
          suggesting(problem(text, { name: name.slice(0, 60) }, { path: [...path, name.slice(0, 60)] }), name, known),
        );
    }
    default:
      return 'options' in issue && Array.isArray(issue.options)
        ? notOneOf(issue.options)
        : [problem(PROBLEMS.invalid, { found }, { path })];
  }
}

/** Checks data that a program wrote, exactly as it is. */
export function validateExactly<T>(schema: z.ZodType<T>, data: unknown): Reading<T> {
  const result = schema.safeParse(data);
  if (result.success) return { ok: true, value: result.data };
  const { issues } = result.error;
  const problems = issues.slice(0, MOST_PROBLEMS).flatMap((issue) => problemsOf(issue, schema, data));
  if (issues.length > MOST_PROBLEMS) problems.push(problem(PROBLEMS.andMore, { count: issues.length - MOST_PROBLEMS }));
  return failure(...problems);
}

/** Checks data that a person may have typed, and lists all that is wrong with it at once. */
export function validate<T>(schema: z.ZodType<T>, data: unknown): Reading<T> {
  return validateExactly(schema, asTyped(schema, data));
}
