import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 30_000,
    isolate: false,
    maxWorkers: '100%',
    setupFiles: 'tests/support/setup.ts',
  },
});
