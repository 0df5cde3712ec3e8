/**
 * The least that a sender can do, as a process: `bare-loop.ts CHANNEL PROVIDER_URL LABEL MESSAGES CONNECTIONS`.
 * It stores nothing.
 */
import { createTransport } from 'nodemailer';
import twilio from 'twilio';
import { addressOf, numberOf, SENDER, wordsOf } from './sample-texts';
import { LOGIN } from './timed-carrier';

const [channel, url = '', label = '', messages, connections] = process.argv.slice(2);
const CONNECTIONS = Number(connections);

interface Sender {
  send(at: number, words: string): Promise<unknown>;
  close?(): void;
}

function openCarrier(): Sender {
  const client = twilio(LOGIN.accountSid, LOGIN.authToken);
  client.api.baseUrl = url;
  return {
    send(at, words) {
      const parties = { to: `+1${numberOf(at)}`, from: `+1${SENDER}` };
      return channel === 'calls'
        ? client.calls.create({ ...parties, twiml: `<Response><Say>${words}</Say></Response>` })
        : client.messages.create({ ...parties, body: words });
    },
  };
}

function openMailer(): Sender {
  const { hostname: host, port } = new URL(url);
  const transport = createTransport({ host, port: Number(port), pool: true, maxConnections: CONNECTIONS });
  return {
    send: (at, words) =>
      transport.sendMail({
        from: 'news@oak.example',
        to: addressOf(at),
        subject: words,
        text: words,
        html: `<p>${words}</p>`,
      }),
    close: () => transport.close(),
  };
}

const sender = channel === 'mails' ? openMailer() : openCarrier();

async function sendAll(firstWord: string, count: number) {
  let next = 0;
  const lanes = Array.from({ length: CONNECTIONS }, async () => {
    while (next < count) {
      const at = next++;
      await sender.send(at, wordsOf(firstWord, `Name${at}`));
    }
  });
  await Promise.all(lanes);
}

await sendAll('Warm', 5 * CONNECTIONS);
await sendAll(label, Number(messages));
sender.close?.();
