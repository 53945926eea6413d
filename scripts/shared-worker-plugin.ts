import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const WORKER = './computer.worker.ts';
const ADDRESS = `new URL('${WORKER}', import.meta.url)`;

/** Vite bundles a worker apart, with a second copy of the engine. Built as one more entry, it shares the page's. */
export function sharedWorker(): Plugin {
  return {
    name: 'shared-worker',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!code.includes(ADDRESS)) return undefined;
      const chunk = this.emitFile({ type: 'chunk', id: join(dirname(id), WORKER) });
      return { code: code.replace(ADDRESS, `import.meta.ROLLUP_FILE_URL_${chunk}`), map: null };
    },
  };
}
