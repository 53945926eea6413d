import { defineConfig } from 'vite';
import { gameIcons } from './scripts/icon-plugin.ts';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built page work under any sub-path of a static host.
  base: './',
  plugins: [gameIcons()],
  build: { outDir: '../../dist/web', emptyOutDir: true },
  worker: { format: 'es' },
});
