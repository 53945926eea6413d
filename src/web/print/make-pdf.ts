import type { Army } from '../../formats/army-list.ts';
import type { Reading } from '../../formats/problem.ts';
import { type Printed, type PrintOptions, printPdf } from '../../reports/print/print.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { loadSilhouette } from '../ui/silhouettes.ts';

const FONT_FILES = import.meta.glob<string>(
  '../../../node_modules/@fontsource/alegreya/files/alegreya-*-[47]00-normal.woff',
  {
    eager: true,
    query: '?url&no-inline',
    import: 'default',
  },
);

async function loadFont(file: string): Promise<Uint8Array> {
  const address = Object.entries(FONT_FILES).find(([path]) => path.endsWith(`/${file}`))?.[1];
  const response = await fetch(address ?? file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export function makePdf(
  subject: Scenario | Army,
  options: Pick<PrintOptions, 'language' | 'paper' | 'parts'>,
): Promise<Reading<Printed>> {
  return printPdf(subject, { ...options, loadFont, loadSilhouette });
}
