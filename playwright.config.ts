import { defineConfig } from '@playwright/test';
import { CHROMIUM_OPTIONS } from './tools/drive/launch';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/e2e/support/serve-build.ts',
  // Windows take the focus from each other, and losing it pauses the game.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    headless: false,
    launchOptions: CHROMIUM_OPTIONS,
    viewport: { width: 800, height: 560 },
    actionTimeout: 30_000,
  },
});
