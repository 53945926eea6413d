import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { ENGINE, engineAsConstants } from '../../scripts/constants-plugin.ts';
import { engineWithIndexedLoops } from '../../scripts/loops-plugin.ts';

export type Subject = typeof import('./subject.ts');

/** The engine as users get it. Under tsx it is slower, since every closure is wrapped to keep its name. */
export async function builtSubject(): Promise<Subject> {
  const outDir = mkdtempSync(join(tmpdir(), 'hueste-bench-'));
  try {
    await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      plugins: [engineWithIndexedLoops(), engineAsConstants()],
      ssr: { noExternal: true },
      build: {
        ssr: 'bench/engine/subject.ts',
        target: 'node20',
        outDir,
        emptyOutDir: false,
        rolldownOptions: {
          output: {
            entryFileNames: 'subject.mjs',
            chunkFileNames: '[name].mjs',
            topLevelVar: false,
            codeSplitting: { groups: [ENGINE] },
          },
        },
      },
    });
    return await import(pathToFileURL(join(outDir, 'subject.mjs')).href);
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
}

/** One line of a benchmark's report. */
export function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${what}: ${figure} (target: ${target})`);
}
