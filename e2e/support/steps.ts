import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';

export const ROSTER = fileURLToPath(new URL('../fixtures/roster.csv', import.meta.url));

export const pageHeading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { level: 1, name });
export const mainNavigation = (page: Page) => page.getByRole('navigation', { name: 'Main' });
export const channelSummary = (page: Page, channel: string) =>
  page.getByRole('group', { name: `${channel} summary` });

/** The pages of the demo's items that have several. An item with tabs opens on the first. */
const PAGES_OF = {
  Calendar: ['Calendar', 'Events', 'Automatic Events', 'Surveys'],
  Templates: ['Templates', 'Library Content'],
  People: ['Profiles', 'Groups', 'Import', 'Failing Contacts'],
  'Follow-up': ['Needs Review', 'Patients', 'Dashboard', 'Question Lists', 'Configuration'],
  Reports: ['Reports', 'Enterprise Report', 'Enterprise Text Report', 'Compliance'],
  'Other Sites': ['Other Sites', 'Virtual Meetings', 'Appointment Reminders', 'Wellness', 'Attendance'],
  Administration: ['Account Settings', 'Message Settings', 'Audit Log', 'Installation', 'Releases'],
};

/** Clicks a page's item, and then its tab, its line of the catalog or its entry in the menu. */
export async function clickTo(page: Page, name: string) {
  const [item = name, pages = [name]] = Object.entries(PAGES_OF).find(([, all]) => all.includes(name)) ?? [];
  const row = mainNavigation(page)
    .locator('li > :is(a, button)')
    .filter({ hasText: new RegExp(`^(${item}|${name})`) });
  const isOnlyPage = (await row.innerText()).startsWith(name);
  await row.click();
  if (isOnlyPage || name === pages[0]) return;

  const around =
    item === 'Reports' ? page.getByRole('main') : page.getByRole('navigation', { name: `${item} tabs` });
  await (
    item === 'Other Sites' ? page.getByRole('menuitem', { name }) : around.getByRole('link', { name })
  ).click();
}

export async function goTo(page: Page, name: string) {
  await clickTo(page, name);
  await expect(pageHeading(page, name)).toBeVisible();
}

export async function importRoster(page: Page) {
  await goTo(page, 'Import');
  await page.getByLabel('Roster file').setInputFiles(ROSTER);
  await expect(page.getByRole('heading', { name: 'Preview of roster.csv' })).toBeVisible();
  await page.getByRole('button', { name: 'Import 660 profiles' }).click();
  await expect(page.getByText('660 profiles created and 0 updated.')).toBeVisible();
}

/** Sends to Family by every channel, and ends on the results. */
export async function broadcastToFamilies(page: Page, subject: string, content: string) {
  await goTo(page, 'Calendar');
  await page.getByRole('button', { name: 'New Broadcast' }).click();
  const dialog = page.getByRole('dialog', { name: 'New Broadcast' });
  await dialog.getByLabel('Subject').fill(subject);
  await dialog.getByLabel('Message Content').fill(content);
  await dialog.getByRole('group', { name: 'Send to' }).getByText('Family', { exact: true }).click();
  await dialog.getByRole('group', { name: 'Send by' }).getByText('All', { exact: true }).click();
  await dialog.getByRole('button', { name: 'Send Now' }).click();
  await expect(page).toHaveURL(/\/events\/\d+\/results\//);
}

export async function waitUntilSent(page: Page) {
  for (const channel of ['SMS', 'Email', 'Voice']) {
    await expect(channelSummary(page, channel).getByRole('status')).toHaveText('Complete', {
      timeout: 90_000,
    });
  }
}
