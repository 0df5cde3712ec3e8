import { fileURLToPath } from 'node:url';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

test('a microphone recording plays, and a mail is previewed and tested', async ({
  page,
  context,
  portal,
  browserErrors,
}) => {
  // Playwright puts its own scripts in every frame, and a mail's frame refuses them.
  browserErrors.allow(/^Blocked script execution in .* sandboxed/);
  // A tone stands in for the microphone.
  await page.addInitScript(() => {
    if (window !== window.top) return;
    navigator.mediaDevices.getUserMedia = async () => {
      const audio = new AudioContext();
      const [tone, output] = [audio.createOscillator(), audio.createMediaStreamDestination()];
      tone.connect(output);
      tone.start();
      return output.stream;
    };
  });
  await signIn(page, 'admin@demo.example');

  await test.step('the recording becomes a wav file that the page may play', async () => {
    await page.goto('/librarycontent/newvoice/Recording');
    await page.getByRole('button', { name: 'Use microphone' }).click();
    await expect(page.getByRole('timer')).toHaveText(/0:(?!00)/);
    await page.getByRole('button', { name: 'Stop and keep' }).click();
    const player = page.getByLabel(/^Play Recorded-Message-.*\.wav$/).first();
    await expect.poll(() => player.evaluate((audio: HTMLAudioElement) => audio.duration)).toBeGreaterThan(0);
  });

  for (const kind of ['mp3', 'm4a'])
    await test.step(`so does a voice memo in ${kind}`, async () => {
      await page.getByRole('button', { name: 'Remove recording' }).click();
      const memo = fileURLToPath(new URL(`../fixtures/memo.${kind}`, import.meta.url));
      await page.getByLabel('Recording to upload').setInputFiles(memo);
      const player = page.getByLabel('Play memo.wav').first();
      await expect.poll(() => player.evaluate((audio: HTMLAudioElement) => audio.duration)).toBeCloseTo(1, 0);
    });

  await test.step('the mail is merged in the preview and in the test', async () => {
    const tab = await context.newPage();
    await tab.goto('/librarycontent/newemail');
    await tab.getByRole('textbox', { name: 'Subject' }).fill('Garden tea for ');
    await tab.getByRole('button', { name: 'Insert merge field in Subject' }).click();
    await tab.getByRole('menuitem', { name: 'FirstName' }).click();
    await expect(tab.getByRole('textbox', { name: 'Subject' })).toBeFocused();
    await tab.getByRole('textbox', { name: 'Email body' }).click();
    await tab.keyboard.insertText('See you at $$CommunityName$$');
    await expect(
      tab.getByTitle('Preview of the email').contentFrame().getByText('See you at Maple Court'),
    ).toBeVisible();

    await tab.getByRole('button', { name: 'Send a test to myself' }).click();
    await tab.getByRole('button', { name: 'Send test' }).click();
    const mailbox = await context.newPage();
    await mailbox.goto(`${portal.phoneUrl}?address=admin@demo.example`);
    await expect(mailbox.getByText('Test: Garden tea for Alma').first()).toBeVisible();
  });
});
