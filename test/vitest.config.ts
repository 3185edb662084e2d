import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Generous, as tests with real processes share the cores; no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
