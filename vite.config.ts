import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built page work under any sub-path of a static host.
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true },
  worker: { format: 'es' },
});
