import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/fresh-build.ts'],
    setupFiles: ['test/support/seed-properties.ts'],
    // Many tests spend their time waiting for another process, so one worker for each core would leave cores idle.
    maxWorkers: availableParallelism() + 1,
    // Generous, as tests with real processes share the cores; no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
