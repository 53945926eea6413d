import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LIBRARIES = 'libraries.txt';

const NOTICES = ['NOTICE.md', 'LICENSE', 'licences/OGL-1.0a.txt', 'node_modules/@fontsource/alegreya/LICENSE'];

/** The page may be served with nothing else of the project, so it carries the notices itself. */
export function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle() {
      // The byte order mark tells a browser the encoding where the host does not.
      const source = `\ufeff${NOTICES.map((file) => readFileSync(file, 'utf8')).join('\n\n')}`;
      this.emitFile({ type: 'asset', fileName: 'notice.txt', source });
    },
  };
}

/** Vite lists the bundled packages. One that ships no licence text gets it from `licences/`, or fails the build. */
export function everyLicence(): Plugin {
  return {
    name: 'every-licence',
    writeBundle({ dir = '' }) {
      const path = join(dir, LIBRARIES);
      const listed = readFileSync(path, 'utf8').replace(
        /^## (\S+) - .*\n(?=\n## |\n*(?![\s\S]))/gm,
        (heading, name) => {
          const text = `licences/${name}.txt`;
          if (!existsSync(text)) this.error(`${name} is bundled and ships no licence text. Put it in ${text}.`);
          return `${heading}\n${readFileSync(text, 'utf8')}`;
        },
      );
      writeFileSync(path, listed);
    },
  };
}
