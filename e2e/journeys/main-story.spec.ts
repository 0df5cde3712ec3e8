import { signIn } from '../support/sign-in';
import {
  broadcastToFamilies,
  channelSummary,
  goTo,
  importRoster,
  pageHeading,
  waitUntilSent,
} from '../support/steps';
import { expect, test } from '../support/test';

/** The carrier is still working through a thousand callbacks when the send is complete. */
const CALLBACKS = { timeout: 90_000 };

test('a newcomer imports a roster, broadcasts to the families and answers a reply', async ({
  page,
  context,
  browserErrors,
}) => {
  test.slow();
  // A mail's frame refuses every script, Playwright's own included.
  browserErrors.allow(/Blocked script execution in .*\/phone\/mail\//);
  const remotesLoaded = new Set<string>();
  page.on('response', (response) => {
    const [, name] = /\/remotes\/([^/]+)\/[^/]+\/(?!remote-entry).+\.js/.exec(response.url()) ?? [];
    if (name && response.ok()) remotesLoaded.add(name);
  });

  await test.step('the sign-in page loads no remote', async () => {
    await page.goto('/');
    await expect(page.getByRole('button', { name: 'Login' })).toBeVisible();
    expect([...remotesLoaded]).toEqual(['host']);
    await signIn(page, 'harbor@demo.example');
  });

  await test.step('import the roster', async () => {
    await importRoster(page);
    await page.getByRole('link', { name: 'View profiles' }).click();
    await page.getByLabel('Search profiles').fill('305 555 0198');
    await expect(page.getByRole('row', { name: /Wei.*Nguyễn/ })).toBeVisible();
    expect(remotesLoaded).toContain('people');
  });

  await test.step('broadcast, and watch the results come in', async () => {
    await broadcastToFamilies(page, 'Picnic', 'Join us at Oak & Elm on Saturday.');
    await expect(channelSummary(page, 'Email').getByRole('status')).toHaveText(/Scheduled|Sending/);
    await waitUntilSent(page);
    await expect(channelSummary(page, 'SMS')).toContainText(/336 sent.*0 failed/);
    await expect(channelSummary(page, 'Email')).toContainText(/345 sent.*0 failed/);
    await expect(channelSummary(page, 'Voice')).toContainText(/354 sent.*0 failed/);
    expect([...remotesLoaded]).toEqual(expect.arrayContaining(['scheduling', 'reports']));
  });

  await test.step('the calendar shows it and leads back to each person’s row', async () => {
    await goTo(page, 'Calendar');
    // The grid folds away messages that were sent close together.
    await page.getByRole('button', { name: 'List', exact: true }).click();
    await page.getByRole('main').getByText('Picnic', { exact: true }).click();
    await page.getByRole('tab', { name: 'SMS' }).click();
    await page.getByLabel('Search people').fill('Wei Nguyễn');
    await expect(page.getByRole('row', { name: /\(305\) 555-0198/ })).toContainText('Delivered', CALLBACKS);
  });

  const [phone] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Sandbox phone' }).click(),
  ]);
  const message = 'Join us at Oak & Elm on Saturday.';
  const thread = phone.getByRole('log');

  await test.step('the mail, the text and the call are on the sandbox’s phone', async () => {
    const recipients = phone.getByRole('region', { name: 'Recipients' });
    await recipients.getByRole('searchbox').fill('wei.nguyen@');
    await recipients.getByRole('link', { name: 'wei.nguyen@example.org' }).click();
    await expect(thread.frameLocator('iframe').getByText(message)).toBeVisible();

    await recipients.getByRole('searchbox').fill('305 555 0198');
    await recipients.getByRole('link', { name: '(305) 555-0198' }).click();
    const items = thread.getByRole('listitem');
    await expect(items.filter({ hasText: 'Call from Harbor View' })).toContainText(message, CALLBACKS);
    await expect(items.filter({ hasNotText: 'Call from' })).toContainText(`Picnic: ${message}`);
  });

  await test.step('the relative replies', async () => {
    await phone.getByLabel('Reply').fill('Can I bring <3> children?');
    await phone.getByRole('button', { name: 'Send' }).click();
    await expect(phone.getByRole('status')).toHaveText('The portal accepted your text.');
    await phone.getByLabel('Reply').fill('Half a thought');
  });

  await test.step('the staff read it in the inbox and answer', async () => {
    await goTo(page, 'SMS Inbox');
    await page.getByRole('list', { name: 'Conversations' }).getByRole('link', { name: 'Wei Nguyễn' }).click();
    await expect(page.getByRole('log')).toContainText('Can I bring <3> children?');
    await page.getByLabel('Message', { exact: true }).fill('Of course, all are welcome.');
    await page.keyboard.press('Enter');
    expect(remotesLoaded).toContain('inbox');
  });

  await test.step('the answer arrives on the phone without disturbing what is being typed', async () => {
    await expect(thread.getByText('Of course, all are welcome.')).toBeVisible();
    await expect(phone.getByLabel('Reply')).toHaveValue('Half a thought');
    await expect(phone.getByLabel('Reply')).toBeFocused();
  });

  await test.step('log out', async () => {
    await page.getByRole('button', { name: 'Log out' }).click();
    await expect(page).toHaveURL(/\/login/);
    await page.goto('/smsinbox');
    await expect(page.getByRole('button', { name: 'Login' })).toBeVisible();
    await expect(pageHeading(page, 'SMS Inbox')).toBeHidden();
  });
});
