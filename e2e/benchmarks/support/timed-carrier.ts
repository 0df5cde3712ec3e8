import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import twilio from 'twilio';
import { labelIn } from './sample-texts';
import { createArrivals } from './timed-arrivals';

export const LOGIN = { accountSid: `AC${'1'.repeat(32)}`, authToken: '2'.repeat(32) };
const CALLBACK_AFTER_MS = 250;

type Fields = Record<string, string>;

const textReports = (MessageSid: string) =>
  ['sent', 'delivered'].map((MessageStatus) => ({ MessageSid, MessageStatus }));

/** An hour is long enough for any message to count as heard. */
const callReports = (CallSid: string) => [
  { CallSid, CallStatus: 'completed', AnsweredBy: 'human', CallDuration: '3600' },
];

/**
 * A carrier that notes when each text and call arrives, and costs the machine far less than the sandbox. A text that
 * asks for status callbacks gets two signed ones, sent and delivered, and a call gets one. `arrivals` and `timesOf`
 * are of texts, and `calls` has the same two.
 */
export async function startTimedCarrier(answerAfterMs: number) {
  const texts = createArrivals('text', answerAfterMs);
  const calls = createArrivals('call', answerAfterMs);
  const agent = new Agent({ keepAlive: true, maxSockets: 100 });
  const reporting = new Set<Promise<void>>();
  const recordings = new Set<string>();
  let count = 0;
  let refused = 0;

  /** Calls a webhook as Twilio would, and resolves with the answer's status. */
  async function postSigned(url: string, fields: Fields): Promise<number> {
    const headers = {
      'Content-Type': 'application/x-www-form-urlencoded',
      'X-Twilio-Signature': twilio.getExpectedTwilioSignature(LOGIN.authToken, url, fields),
    };
    const callback = request(url, { method: 'POST', agent, headers });
    const [answer] = await once(callback.end(String(new URLSearchParams(fields))), 'response');
    return answer.resume().statusCode;
  }

  async function report(url: string, reports: Fields[]) {
    for (const fields of reports) {
      await pause(CALLBACK_AFTER_MS);
      if ((await postSigned(url, fields)) !== 204) refused += 1;
    }
  }

  const server = createServer({ keepAliveTimeout: 120_000 }, async (order, response) => {
    if (order.method !== 'POST') return void response.writeHead(404).end();
    const fields = new URLSearchParams(await text(order));
    const field = (name: string) => fields.get(name) ?? '';
    const isCall = order.url?.endsWith('/Calls.json');
    const sid = `${isCall ? 'CA' : 'SM'}${String((count += 1)).padStart(32, '0')}`;
    const words = field(isCall ? 'Twiml' : 'Body');
    for (const [url] of words.matchAll(/(?<=<Play>)[^<]+/g)) recordings.add(url);
    const [callbackUrl] = field('StatusCallback').split('#');
    if (callbackUrl) {
      const reported = report(callbackUrl, isCall ? callReports(sid) : textReports(sid))
        .catch(() => void (refused += 1))
        .finally(() => reporting.delete(reported));
      reporting.add(reported);
    }
    const message = { from: field('From'), to: field('To'), size: words.length };
    await (isCall ? calls : texts).take(labelIn(words), message);
    response.writeHead(201, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ sid, status: 'queued' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    arrivals: texts.arrivals,
    timesOf: texts.timesOf,
    calls,
    /** The addresses that calls were told to play. */
    recordings,
    postSigned,
    /** Resolves once every callback has been answered, and fails if one was not taken. */
    async settled() {
      while (reporting.size > 0) await Promise.all(reporting);
      if (refused > 0) throw new Error(`${refused} status callbacks were not taken.`);
    },
    close() {
      server.close().closeAllConnections();
      agent.destroy();
    },
  };
}
export type TimedCarrier = Awaited<ReturnType<typeof startTimedCarrier>>;
