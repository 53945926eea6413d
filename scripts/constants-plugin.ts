import { relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

export const ENGINE = {
  name: 'engine',
  test: (file: string): boolean =>
    /^src\/(geometry|dice|rules|tactics|bots)\/(?!testing\/).*(?<!\.test)\.ts$/.test(
      normalizePath(relative('.', file)),
    ),
};

/**
 * V8 builds a module's `const` into the code that uses it. A function declaration, and anything exported or imported, it
 * fetches and checks at every call. So the engine is one chunk, whose functions are constants and whose exports are copies.
 */
export function engineAsConstants(): Plugin {
  return {
    name: 'engine-as-constants',
    renderChunk(code, { name }) {
      if (name !== ENGINE.name) return null;
      const functions: string[] = [];
      const rest: string[] = [];
      for (const node of this.parse(code).body) {
        const text = code.slice(node.start, node.end);
        if (node.type === 'FunctionDeclaration') functions.push(`const ${node.id?.name} = ${text};`);
        else if (node.type !== 'ExportNamedDeclaration') rest.push(text);
        else if (node.declaration || node.source)
          this.error(`Only a list of exports is expected: ${text.slice(0, 80)}`);
        else {
          for (const { local, exported } of node.specifiers) {
            const [inner, outer] = [local, exported].map(({ start, end }) => code.slice(start, end));
            rest.push(`const export$${outer} = ${inner};`, `export { export$${outer} as ${outer} };`);
          }
        }
      }
      return [...functions, ...rest].join('\n');
    },
  };
}
