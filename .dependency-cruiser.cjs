// A folder imports only from those before it in this list.
const layers = [
  'geometry',
  'dice',
  'rules',
  'tactics',
  'bots',
  'language',
  'formats',
  'armies',
  'import',
  'muster',
  'simulation',
  'reports',
  'campaign',
  'protocol',
  'library',
];
const frontEnds = ['server', 'web', 'cli'];
const within = (folders) => `^src/(${folders.join('|')})/`;
const tests = '(\\.test\\.tsx?$|/testing/)';

const forbid = (name, from, to) => ({ name, severity: 'error', from: { pathNot: tests, ...from }, to });

module.exports = {
  forbidden: [
    ...layers.map((layer, i) =>
      forbid(
        `layer-${layer}`,
        { path: within([layer]) },
        { path: [within([...layers.slice(i + 1), ...frontEnds]), '^src/index'] },
      ),
    ),
    forbid('web-stands-alone', { path: within(['web']) }, { path: within(['server', 'cli']) }),
    forbid('server-stands-alone', { path: within(['server']) }, { path: within(['web', 'cli']) }),
    forbid('cli-has-no-page', { path: within(['cli']) }, { path: within(['web']) }),
    forbid('runs-anywhere', { path: within([...layers, 'web']) }, { dependencyTypes: ['core'] }),
    forbid('no-test-code', { path: '^src/' }, { path: `^src/.*${tests}` }),
    forbid(
      'no-cycles',
      { path: '^src/' },
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
