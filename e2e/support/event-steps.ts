import { expect, type Page } from '@playwright/test';
import { goTo } from './steps';

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Makes the wizard's event a series, which is weekly on its first day's weekday. */
export async function repeatWeekly(page: Page, from: string, time: string) {
  await page.getByLabel('More than once').check();
  await page.getByLabel('Start Date', { exact: true }).fill(from);
  await page.getByLabel('Time', { exact: true }).fill(time);
}

export async function chooseChannels(page: Page, channels: string[]) {
  await page.getByRole('tab', { name: 'Select Content' }).click();
  for (const name of channels)
    await page.getByRole('group', { name: 'Send by' }).getByText(name, { exact: true }).click();
}

export const writeContent = (page: Page, channel: 'SMS' | 'Voice', words: string) =>
  page
    .getByRole('region', { name: `${channel} Content` })
    .getByRole('textbox')
    .first()
    .fill(words);

export async function saveChanges(page: Page) {
  await press(page, 'Review');
  await press(page, 'Save Changes');
  await expect(page.getByText('Event successfully updated')).toBeVisible();
}

/** Opens the wizard on a survey that is to go at once. */
export async function startSurvey(page: Page, name: string) {
  await goTo(page, 'Surveys');
  await page.getByRole('link', { name: 'Add New Survey' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.getByText('Send it now').click();
}

/** Gives the survey its three answers, and sends it. */
export async function sendSurvey(page: Page, answers: [string, string, string]) {
  await press(page, 'Add answer');
  for (const [at, answer] of answers.entries())
    await page.getByRole('textbox', { name: `Answer ${at + 1}` }).fill(answer);
  await press(page, 'Send Now');
  await expect(page.getByText('Survey successfully created')).toBeVisible();
}
