import { Agent, request } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import twilio from 'twilio';
import { CREDENTIALS } from '../crashes/installation';

/** As many tries as the portal's callback address asks for. */
const RETRY_AFTER_MS = [200, 1000, 3000];

/** Signed status callbacks, shared between the web processes as a load balancer would. */
export function createCallbacks(webUrls: string[]) {
  const agent = new Agent({ keepAlive: true, maxSockets: 8 });
  let turn = 0;

  function post(url: string, fields: Record<string, string>): Promise<boolean> {
    const headers = {
      'Content-Type': 'application/x-www-form-urlencoded',
      'X-Twilio-Signature': twilio.getExpectedTwilioSignature(CREDENTIALS.authToken, url, fields),
    };
    const target = webUrls[turn++ % webUrls.length] + new URL(url).pathname;
    return new Promise((resolve) =>
      request(target, { method: 'POST', agent, headers }, (answer) =>
        resolve(answer.resume().statusCode === 204),
      )
        .on('error', () => resolve(false))
        .end(String(new URLSearchParams(fields))),
    );
  }

  return {
    async report(address: string, fields: Record<string, string>) {
      const send = () => post(address.replace(/#.*/, ''), fields);
      for (const delay of RETRY_AFTER_MS) {
        if (await send()) return;
        await pause(delay);
      }
      await send();
    },
  };
}
