import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import silhouettes from 'virtual:silhouettes';
import type { PrintOptions } from '../reports/print/print.ts';

/** Where Node finds the fonts and silhouettes of a PDF. */
export const PRINT_ASSETS: Pick<PrintOptions, 'loadFont' | 'loadSilhouette'> = {
  loadFont: (file) => readFile(createRequire(import.meta.url).resolve(`@fontsource/alegreya/files/${file}`)),
  loadSilhouette: async (icon) => (await silhouettes.get(icon)?.())?.default,
};
