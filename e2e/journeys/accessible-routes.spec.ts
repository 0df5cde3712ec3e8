import type { Page } from '@playwright/test';
import { chooseChannels, press, writeContent } from '../support/event-steps';
import { knownRoutes, sampleAddresses } from '../support/known-routes';
import { DESK, PHONE, SCRIPT_IN_MAIL_FRAME, watchScreen } from '../support/screen-check';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ROUTES_PER_TEST = 8;
const ERROR_HEADING = /^(Access denied|Page not found|Something went wrong)$|unavailable/;

/** Opened without a session. The journeys of passwords and single sign-on bring them keys and tokens. */
const PUBLIC = /^\/(login|mfa|activate|auth-saml|ds|iconredirect|link-account|loggedout)$/i;
const FOR_SUPER = /^\/(administration\/(installation|releases)|surveyQuestionLists)/;

/** The routes that hand over to a page which has its own turn. Any other must keep its address. */
const LEADS_TO: Record<string, RegExp> = {
  '/': /^\/calendar$/,
  '/account/:id': /^\/calendar$/,
  '/events/create': /^\/calendar$/,
  '/events/:id/correct/:date': /^\/events\/\d+\/content\//,
  '/CalendarEvent/:id/edit': /^\/events\/\d+\/edit$/,
  '/legacy/accountsettings': /^\/legacy\/accountsettings\/users$/,
  '/legacy/messagesettings': /^\/legacy\/messagesettings\/broadcast$/,
  '/legacy/usagereports': /^\/legacy\/usagereports\/messages$/,
  '/mfa': /^\/login$/,
  '/ds': /^\/login$/,
  '/IconRedirect': /^\/login$/,
  '/link-account': /^\/login$/,
};

/** The routes whose job is to say that something is wrong. */
const REFUSALS: Record<string, string> = {
  '/403': 'Access denied',
  '/404': 'Page not found',
  '*': 'Page not found',
  '/500': 'Something went wrong',
  '/activate': 'This link does not work',
  '/Activate': 'This link does not work',
};

const userFor = (route: string) =>
  PUBLIC.test(route) ? 'nobody' : FOR_SUPER.test(route) ? 'super' : 'admin';

/** A page that opens with a dialog has its heading behind that. */
const headingOf = (page: Page) =>
  page.getByRole('heading', { level: 1, includeHidden: true }).filter({ visible: true });

async function expectOpened(page: Page, route: string, address: string) {
  const heading = headingOf(page);
  expect.soft(new URL(page.url()).pathname, `the address of ${route}`).toBe(address);
  if (REFUSALS[route]) return expect.soft(heading).toHaveText(REFUSALS[route]);
  expect.soft(await heading.innerText(), `the heading of ${route}`).not.toMatch(ERROR_HEADING);
  expect.soft(await page.getByRole('alert').allInnerTexts(), `errors on ${route}`).toEqual([]);
}

let samples: Awaited<ReturnType<typeof sampleAddresses>>;
test.beforeAll(async ({ portal }) => void (samples = await sampleAddresses(portal.url)));
test.afterAll(() => samples.remove());

test.describe('opens by a direct link, survives a reload, and holds WCAG 2.2 AA at both widths', () => {
  for (const user of ['nobody', 'admin', 'super']) {
    const routes = knownRoutes().filter((route) => userFor(route) === user);
    while (routes.length > 0) {
      const some = routes.splice(0, ROUTES_PER_TEST);

      test(some.join(' '), async ({ page, browserErrors }) => {
        test.slow();
        browserErrors.allow(SCRIPT_IN_MAIL_FRAME);
        const { settle, check } = watchScreen(page);
        const heading = headingOf(page);
        if (user !== 'nobody') {
          await signIn(page, `${user}@demo.example`);
          await settle();
        }

        for (const route of some) {
          await test.step(route, async () => {
            const address = samples.addressOf(route);
            const target = LEADS_TO[route];
            await page.setViewportSize(DESK);
            await page.goto(address);
            if (target) await expect(page).toHaveURL(({ pathname }) => target.test(pathname));
            await (target ? settle() : check(route));
            const reached = target ? new URL(page.url()).pathname : address;
            await expectOpened(page, route, reached);
            const title = await heading.innerText();

            await page.setViewportSize(PHONE);
            await page.reload();
            await (target ? settle() : check(route));
            await expectOpened(page, route, reached);
            await expect(heading).toHaveText(title);
          });
        }
      });
    }
  }
});

// Its address alone leads to the calendar, since it needs to be told what to start from.
test('every step of the New Event wizard holds WCAG 2.2 AA at both widths', async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(SCRIPT_IN_MAIL_FRAME);
  const { check } = watchScreen(page);
  async function checkBoth(step: string) {
    for (const viewport of [PHONE, DESK]) {
      await page.setViewportSize(viewport);
      await check(`${step} of New Event`);
    }
  }
  await signIn(page, 'admin@demo.example');
  await page.goto('/CalendarEvent');
  await page.getByRole('link', { name: 'Start Blank' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Picnic');
  await page.getByLabel('More than once').check();
  await checkBoth('General Info');

  await press(page, 'Next: Distribution List');
  await expect(
    page.locator('[aria-live=polite]', { hasText: 'Step 2 of 3: Distribution List' }),
  ).toBeAttached();
  await page.getByRole('checkbox', { name: /^Margaret Abbott/ }).click();
  await checkBoth('Distribution List');

  await chooseChannels(page, ['Voice', 'SMS', 'Email']);
  await writeContent(page, 'Voice', 'The picnic is at noon.');
  await writeContent(page, 'SMS', 'The picnic is at noon.');
  await page.getByRole('textbox', { name: 'Subject' }).fill('Picnic');
  await page.getByRole('textbox', { name: 'Email body' }).pressSequentially('At noon.');
  await checkBoth('Select Content');

  await press(page, 'Review');
  await expect(page.getByRole('heading', { name: 'Summary' })).toBeVisible();
  await checkBoth('Review');
});
