import { expect, type Page } from '@playwright/test';

/** On the sandbox's phone, waits for a text and replies to it. */
export async function replyToText(phone: Page, received: string, reply: string) {
  await expect(phone.getByRole('log')).toContainText(received);
  await phone.getByLabel('Reply').fill(reply);
  await phone.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(phone.getByRole('status')).toHaveText('The portal accepted your text.');
}
