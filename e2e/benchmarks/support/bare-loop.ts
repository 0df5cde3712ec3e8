/** The least that a sender can do, as a process: `bare-loop.ts CARRIER_URL LABEL TEXTS`. It stores nothing. */
import twilio from 'twilio';
import { numberOf, SENDER, wordsOf } from './sample-texts';
import { LOGIN } from './timed-carrier';

/** As many as one worker has. fan-out.ts checks at the carrier that the two sides agree. */
const CONNECTIONS = 20;
const [carrierUrl = '', label = '', texts] = process.argv.slice(2);

const client = twilio(LOGIN.accountSid, LOGIN.authToken);
client.api.baseUrl = carrierUrl;

async function send(firstWord: string, count: number) {
  let next = 0;
  const connections = Array.from({ length: CONNECTIONS }, async () => {
    while (next < count) {
      const at = next++;
      const body = wordsOf(firstWord, `Name${at}`);
      await client.messages.create({ to: `+1${numberOf(at)}`, from: `+1${SENDER}`, body });
    }
  });
  await Promise.all(connections);
}

await send('Warm', 5 * CONNECTIONS);
await send(label, Number(texts));
