import { defineConfig } from '@playwright/test';
import journeys from '../playwright.config';

export default defineConfig(journeys, {
  testDir: '.',
  outputDir: 'test-results',
  globalSetup: '../support/global-setup.ts',
});
