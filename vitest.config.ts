import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/icon-plugin.ts';

export default defineConfig({
  plugins: [gameIcons()],
  test: {
    include: ['src/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
