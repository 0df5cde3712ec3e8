import nodemailer from 'nodemailer';
import { benchForTests } from '../testing/bench';

const bench = benchForTests();
const sendMail = (more?) =>
  nodemailer
    .createTransport(bench.sandbox.smtpUrl)
    .sendMail({ from: 'Maple <news@maple.example>', to: 'ann@family.example', text: 'Hello', ...more });

describe('mail', () => {
  test('a mail is kept with its parts and headers', async () => {
    const fields = { replyTo: 'desk@maple.example', subject: 'Zoë’s tea', html: '<p>Hello</p>' };
    await sendMail({ ...fields, headers: { 'X-Delivery': '7' } });
    expect(bench.sandbox.mails).toMatchObject([
      {
        ...fields,
        to: ['ann@family.example'],
        from: 'news@maple.example',
        text: 'Hello',
        headers: { 'x-delivery': '7' },
      },
    ]);
  });

  test('a failing address answers its codes in turn, then accepts', async () => {
    bench.sandbox.failAddress('Ann@family.example', [454, 550]);
    await expect(sendMail()).rejects.toMatchObject({ responseCode: 454 });
    await expect(sendMail()).rejects.toMatchObject({ responseCode: 550 });
    await sendMail();
    expect(bench.sandbox.mails).toHaveLength(1);
  });

  test.each([
    ['refuses-login', 530],
    ['refuses-sender', 553],
  ])('a server that %s answers %i', async (condition, responseCode) => {
    bench.sandbox.setMailServer(condition);
    await expect(sendMail()).rejects.toMatchObject({ responseCode, command: 'MAIL FROM' });
  });
});
