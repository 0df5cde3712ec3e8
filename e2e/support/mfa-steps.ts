import { expect, type Page } from '@playwright/test';
import { Secret, TOTP } from 'otpauth';

/** Sets MFA up as an authenticator app would. Gives the app's code for a step of 30 seconds from now. */
export async function setUpMfa(page: Page) {
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  const app = new TOTP({ secret: Secret.fromBase32(await page.locator('code').innerText()) });
  const now = Date.now();
  const code = (step: number) => app.generate({ timestamp: now + step * 30_000 });
  await page.getByLabel('Code 1').fill(code(-1));
  await page.getByLabel('Code 2').fill(code(0));
  await page.getByRole('button', { name: 'Verify Codes' }).click();
  return code;
}
