import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { gameIcons } from './scripts/icon-plugin.ts';
import { everyLicence, LIBRARIES, notices } from './scripts/licence-plugin.ts';
import { sharedWorker } from './scripts/shared-worker-plugin.ts';

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Hueste',
    short_name: 'Hueste',
    description: 'Mass battles of fantasy miniatures, with the rules enforced.',
    theme_color: '#1e2a20',
    background_color: '#1e2a20',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,woff,woff2,txt}'],
    maximumFileSizeToCacheInBytes: 4_000_000,
    // Every route is a hash on the one page, so no other address needs an answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    clientsClaim: true,
    importScripts: ['notifications.js'],
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built page work under any sub-path of a static host.
  base: './',
  plugins: [gameIcons(), sharedWorker(), notices(), everyLicence(), offline],
  build: {
    // The first with popovers, which are the newest thing that the page needs. docs/limits.md states these too.
    target: ['chrome114', 'edge114', 'firefox125', 'safari17', 'ios17'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: LIBRARIES },
    // The PDF writer is one large chunk, loaded only to print. bench/load.bench.ts guards the first load.
    chunkSizeWarningLimit: 700,
  },
  worker: { format: 'es' },
});
