import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  outputDir: 'test-results',
  // Most of each case is the minute for which a message stays in doubt, so they all wait together.
  fullyParallel: true,
  workers: 5,
  timeout: 720_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
