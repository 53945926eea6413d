import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

interface Program {
  readonly names: readonly string[];
  readonly debian: string;
  readonly neededBy: string;
}

/** The outside programs that tests need. */
export const PROGRAMS = {
  chromium: {
    names: ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome', 'chrome.exe'],
    debian: 'chromium',
    neededBy: 'the browser tests',
  },
  firefox: { names: ['firefox-esr', 'firefox'], debian: 'firefox-esr', neededBy: 'the test in Firefox' },
  webkit: { names: ['WebKitWebDriver'], debian: 'webkit2gtk-driver', neededBy: 'the test in WebKit' },
  xvfb: { names: ['Xvfb'], debian: 'xvfb', neededBy: 'the test in WebKit' },
  jsc: { names: ['jsc'], debian: 'libjavascriptcoregtk-4.0-bin', neededBy: 'the JavaScriptCore test' },
  initdb: { names: ['initdb'], debian: 'postgresql', neededBy: 'the PostgreSQL tests' },
  pdftoppm: { names: ['pdftoppm'], debian: 'poppler-utils', neededBy: 'the tests that measure a PDF' },
} satisfies Record<string, Program>;

export type ProgramName = keyof typeof PROGRAMS;

/** Keeps the test browser off the network. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

const POSTGRES = '/usr/lib/postgresql';

export function findProgram(program: ProgramName): string | undefined {
  const folders = [
    ...(existsSync(POSTGRES) ? readdirSync(POSTGRES).map((version) => join(POSTGRES, version, 'bin')) : []),
    ...(process.env.PATH ?? '').split(delimiter),
    '/Applications/Google Chrome.app/Contents/MacOS',
    'C:\\Program Files\\Google\\Chrome\\Application',
  ];
  return PROGRAMS[program].names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** For `describe.skipIf`. In CI nothing is skipped, so there a missing program is an error. */
export function isMissing(program: ProgramName): boolean {
  const missing = findProgram(program) === undefined;
  if (missing && process.env.CI) throw new Error(`${program} is missing: install ${PROGRAMS[program].debian}`);
  return missing;
}
