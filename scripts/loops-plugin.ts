import type { Plugin } from 'vite';
import { ENGINE } from './constants-plugin.ts';

/** What a loop goes over, if it says so by ending like this, is no array. */
export const ITERATOR = /\.(entries|keys|values)\(\)$/;

interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
}

interface ForOf extends Node {
  readonly await: boolean;
  readonly left: Node;
  readonly right: Node;
  readonly body: Node;
}

function loopsIn(tree: unknown): ForOf[] {
  if (typeof tree !== 'object' || tree === null) return [];
  const inner = Object.values(tree).flatMap(loopsIn);
  return (tree as Node).type === 'ForOfStatement' ? [tree as ForOf, ...inner] : inner;
}

/** The code, with each `for … of` over an array made a loop over its indexes. `tree` is the code, parsed. */
export function withIndexedLoops(code: string, tree: unknown): string {
  const textOf = ({ start, end }: Node): string => code.slice(start, end);
  const edits = loopsIn(tree)
    .filter(({ right, await: awaits }) => !awaits && !ITERATOR.test(textOf(right)))
    .flatMap(({ start, left, right, body }, nth) => {
      const [list, index] = [`list$${nth}`, `index$${nth}`];
      const next = `${index} < ${list}.length; ${index}++) { ${textOf(left)} = ${list}[${index}]; `;
      return [
        { start, end: right.start, text: `for (let ${index} = 0, ${list} = ` },
        { start: right.end, end: body.start, text: `; ${next}` },
        { start: body.end, end: body.end, text: ' }' },
      ];
    })
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const kept = (nth: number): string => code.slice(edits[nth - 1]?.end ?? 0, edits[nth]?.start);
  return edits.map(({ text }, nth) => kept(nth) + text).join('') + kept(edits.length);
}

/**
 * V8 compiles an indexed loop sooner than a `for … of`, and into less code. The build cannot see types, so
 * `src/rules/loops.test.ts` checks that the engine's loops over anything but an array end as `ITERATOR` does.
 */
export function engineWithIndexedLoops(): Plugin {
  return {
    name: 'engine-with-indexed-loops',
    enforce: 'post',
    transform(code, file) {
      return ENGINE.test(file) ? withIndexedLoops(code, this.parse(code)) : null;
    },
  };
}
