import { defineConfig } from '@playwright/test';
import { CHROMIUM_OPTIONS } from './tools/drive/launch';

// Windows take the focus from each other, and losing it pauses the game. So each worker needs an X
// display of its own. A second one makes two, for a run that leaves out the tests tagged @rebuilds.
const { SOULSHIFT_SECOND_DISPLAY: secondDisplay, TEST_PARALLEL_INDEX: worker } = process.env;
if (secondDisplay && worker === '1') process.env.DISPLAY = secondDisplay;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/e2e/support/serve-build.ts',
  workers: secondDisplay ? 2 : 1,
  fullyParallel: secondDisplay !== undefined,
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
