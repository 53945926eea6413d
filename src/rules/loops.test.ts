import { readdirSync } from 'node:fs';
import ts from 'typescript';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { ENGINE } from '../../scripts/constants-plugin.ts';
import { ITERATOR, withIndexedLoops } from '../../scripts/loops-plugin.ts';

test('the engine loops over arrays, or else says that it does not', () => {
  const files = readdirSync('src', { recursive: true })
    .map((file) => `./src/${file}`)
    .filter(ENGINE.test);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const program = ts.createProgram(files, { ...options, types: [], lib: ['lib.es2023.d.ts'] });
  const checker = program.getTypeChecker();
  const isArray = (type) => (type.isUnion() ? type.types.every(isArray) : checker.isArrayLikeType(type));
  const loops = [];
  const visit = (node) => {
    if (ts.isForOfStatement(node)) loops.push(node.expression);
    ts.forEachChild(node, visit);
  };
  for (const file of files) visit(program.getSourceFile(file));
  const unsaid = loops.filter((each) => !ITERATOR.test(each.getText()) && !isArray(checker.getTypeAtLocation(each)));
  expect(loops.length).toBeGreaterThan(100);
  expect(unsaid.map((each) => `${each.getSourceFile().fileName}: ${each.getText()}`)).toEqual([]);
});

test.each([
  ['nested, with no braces', 'for (const a of [1, 2]) for (const [b] of [[3], [4]]) out.push(a * b);out.push(0);'],
  [
    'left early',
    'rows: for (const a of [1, 2, 3, 4]) { for (const b of [1, 2]) { if (a === b) continue rows; if (a > 3) break rows; out.push(a); } }',
  ],
  ['over a list that grows', 'const list = [1]; for (const a of list) { out.push(a); if (a < 4) list.push(a + 1); }'],
  [
    'over a set that grows',
    'const set = new Set([1]); for (const a of set.values()) { out.push(a); if (a < 4) set.add(a + 1); }',
  ],
  [
    'whose closures outlive it',
    'const later = []; for (const a of [1, 2]) later.push(() => a); for (const each of later) out.push(each());',
  ],
  [
    'over what another makes',
    'for (const a of [1, 2].map((n) => { for (const b of [5]) n += b; return n; })) out.push(a);',
  ],
  ['before an else', 'if (out.length) for (const a of [1]) out.push(a); else out.push(2);'],
])('a loop %s does the same when it is built', (_, code) => {
  const run = (body) => new Function('out', `${body}; return out;`)([]);
  const built = withIndexedLoops(code, parseAst(code));
  expect(built).not.toMatch(/ of (?!set)/);
  expect(run(built)).toEqual(run(code));
});
