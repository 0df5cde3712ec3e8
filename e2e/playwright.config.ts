import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'journeys',
  globalSetup: './support/global-setup.ts',
  // Each worker runs a portal and a browser, which is all that two cores can carry.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // A journey that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
