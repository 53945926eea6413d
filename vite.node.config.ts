import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { ENGINE, engineAsConstants } from './scripts/constants-plugin.ts';
import { gameIcons } from './scripts/icon-plugin.ts';
import { everyLicence, LIBRARIES } from './scripts/licence-plugin.ts';
import { engineWithIndexedLoops } from './scripts/loops-plugin.ts';

/** Each `NAME.thread.ts` is a worker thread's entry, built to `dist/node/NAME.thread.js`. */
const threads = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.thread.ts'))
  .map((file) => [basename(file, '.ts'), join('src', file)]);

export default defineConfig({
  plugins: [gameIcons(), everyLicence(), engineWithIndexedLoops(), engineAsConstants()],
  publicDir: false,
  // All else is bundled, and so loads several times faster. zod is installed only because the library's types name it.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies).filter((name) => name !== 'zod') },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    license: { fileName: LIBRARIES },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/index.ts', ...Object.fromEntries(threads) },
      // One flat folder, so that any chunk finds the threads and the page by the same relative address.
      output: {
        banner: (chunk) => (chunk.name === 'cli' && chunk.isEntry ? '#!/usr/bin/env node' : ''),
        // V8 folds a `const` into the code that reads it, and not a `var`.
        topLevelVar: false,
        codeSplitting: { groups: [ENGINE] },
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});
