import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import twilio from 'twilio';

export const LOGIN = { accountSid: `AC${'1'.repeat(32)}`, authToken: '2'.repeat(32) };
const CALLBACK_AFTER_MS = 250;
const PATIENCE_MS = 600_000;

interface Arrival {
  to: string;
  /** By `performance.now()`. */
  at: number;
  /** How many requests the carrier had in hand, with this one. */
  open: number;
}

/**
 * A carrier that notes when each text arrives, and costs the machine far less than the sandbox. A text that asks for
 * status callbacks gets two signed ones: sent, then delivered.
 */
export async function startTimedCarrier(answerAfterMs: number) {
  const byLabel = new Map<string, Arrival[]>();
  const agent = new Agent({ keepAlive: true, maxSockets: 100 });
  const reporting = new Set<Promise<void>>();
  let count = 0;
  let refused = 0;
  let open = 0;

  /** The texts whose first word is `label`, in the order of their arrival. The list goes on growing. */
  function arrivals(label: string): Arrival[] {
    if (!byLabel.has(label)) byLabel.set(label, []);
    return byLabel.get(label) ?? [];
  }

  async function report(url: string, MessageSid: string) {
    for (const MessageStatus of ['sent', 'delivered']) {
      await pause(CALLBACK_AFTER_MS);
      const fields = { MessageSid, MessageStatus };
      const headers = {
        'Content-Type': 'application/x-www-form-urlencoded',
        'X-Twilio-Signature': twilio.getExpectedTwilioSignature(LOGIN.authToken, url, fields),
      };
      const callback = request(url, { method: 'POST', agent, headers });
      const [answer] = await once(callback.end(String(new URLSearchParams(fields))), 'response');
      if (answer.resume().statusCode !== 204) refused += 1;
    }
  }

  const server = createServer(async (order, response) => {
    const fields = new URLSearchParams(await text(order));
    const [label] = fields.get('Body')?.split(' ') ?? [];
    const [callbackUrl] = fields.get('StatusCallback')?.split('#') ?? [];
    const sid = `SM${String((count += 1)).padStart(32, '0')}`;
    open += 1;
    if (label) arrivals(label).push({ to: fields.get('To') ?? '', at: performance.now(), open });
    if (label && callbackUrl) {
      const reported = report(callbackUrl, sid)
        .catch(() => void (refused += 1))
        .finally(() => reporting.delete(reported));
      reporting.add(reported);
    }
    await pause(answerAfterMs);
    open -= 1;
    response.writeHead(201, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ sid, status: 'queued' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    arrivals,
    /** Resolves with the times of the label's first `wanted` texts, and fails if a number got two. */
    async timesOf(label: string, wanted: number): Promise<number[]> {
      const got = arrivals(label);
      for (const start = Date.now(); got.length < wanted; await pause(20)) {
        if (Date.now() - start > PATIENCE_MS) throw new Error(`Only ${got.length} of ${wanted} texts came.`);
      }
      if (new Set(got.map(({ to }) => to)).size < got.length) throw new Error('A text came twice.');
      return got.slice(0, wanted).map(({ at }) => at);
    },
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
