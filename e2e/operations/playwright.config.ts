import { defineConfig } from '@playwright/test';
import crashes from '../crashes/playwright.config';

export default defineConfig(crashes, { testDir: '.', workers: 1 });
