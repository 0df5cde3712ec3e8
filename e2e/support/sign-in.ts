import { expect, type Page } from '@playwright/test';

export const DEMO_PASSWORD = 'hearthline-demo';

export async function submitSignIn(page: Page, userName: string, password: string) {
  await page.getByRole('textbox', { name: /user ?name/i }).fill(userName);
  await page.getByLabel(/^password/i).fill(password);
  await page.getByRole('button', { name: /^(sign|log) ?in$/i }).click();
}

/** Signs in through the form as one of the demo's users. A page outside the `test` fixture needs `portalUrl`. */
export async function signIn(page: Page, userName: string, portalUrl = '') {
  await page.goto(`${portalUrl}/login`);
  await submitSignIn(page, userName, DEMO_PASSWORD);
  await expect(page).not.toHaveURL(/\/login/);
}
