import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { createCallbacks } from './callbacks';
import { type Chance, mishapAt } from './chance';
import { type Message, noticeIn } from './messages';

type Logged = Message & { sid: string; date_created: string };

/** What may befall the first order of a text or a call, and how often. */
const MISHAPS = {
  '429': 0.02,
  '500, not taken': 0.005,
  '500, taken': 0.005,
  'slow answer': 0.005,
  'no answer': 0.0002,
};
type Mishap = keyof typeof MISHAPS;
const SLOW_MS = 2000;
const LOST_CALLBACKS = 0.005;
const FAILED_LOOKUPS = 0.1;

/** Long enough for a call to count as heard. */
const CALL_SECONDS = '60';

const channelOf = (path: string) => (path.includes('/Calls') ? 'voice' : 'sms');

const callbackOf = ({ channel, sid }: Logged): Record<string, string> =>
  channel === 'voice'
    ? { CallSid: sid, CallStatus: 'completed', AnsweredBy: 'human', CallDuration: CALL_SECONDS }
    : { MessageSid: sid, MessageStatus: 'delivered' };

/** As with Twilio, the record of a call does not say what it said. */
const recordOf = ({ channel, body, ...logged }: Logged) =>
  channel === 'voice'
    ? { ...logged, status: 'completed', answered_by: 'human', duration: CALL_SECONDS }
    : { ...logged, status: 'delivered', body };

const answer = (response: ServerResponse, status: number, body: object = { status }) =>
  void response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));

/**
 * Twilio on a bad day. The sandbox forgets all but its latest messages, and this log must be whole.
 * The first order to an `untraceable` number gets a 500, and the carrier never says what that number got.
 */
export async function startFaultyCarrier(chance: Chance, webUrls: string[], untraceable: Set<string>) {
  const callbacks = createCallbacks(webUrls);
  const log: Logged[] = [];
  const byNumber = new Map<string, Logged[]>();
  const ordered = new Set<string>();
  /** For each untraceable number, the words whose fate the portal cannot learn. */
  const inDoubt = new Map<string, string>();
  const mishaps = new Map<Mishap, number>();
  let spell: Mishap | undefined;
  let lookups = 0;

  function take(order: Message): Logged {
    const sid = `${order.channel === 'voice' ? 'CA' : 'SM'}${String(log.length).padStart(32, '0')}`;
    const logged = { ...order, sid, date_created: new Date().toUTCString() };
    log.push(logged);
    byNumber.set(order.to, [logged, ...(byNumber.get(order.to) ?? [])]);
    return logged;
  }

  async function answerOrder(channel: Message['channel'], fields: URLSearchParams, response: ServerResponse) {
    const field = (name: string) => fields.get(name) ?? '';
    const to = field('To');
    const body = channel === 'voice' ? noticeIn(field('Twiml')) : field('Body');
    const order = { channel, to, from: field('From'), body };
    let mishap = spell ?? (ordered.has(body) ? undefined : mishapAt(MISHAPS, chance('mishap', body)));
    ordered.add(body);
    if (untraceable.has(to) && !inDoubt.has(to)) {
      inDoubt.set(to, body);
      mishap = inDoubt.size % 2 ? '500, taken' : '500, not taken';
    }
    if (mishap) mishaps.set(mishap, (mishaps.get(mishap) ?? 0) + 1);
    if (mishap === '429') return answer(response, 429, { code: 20429 });
    if (mishap === '500, not taken') return answer(response, 500);

    const logged = take(order);
    // Without a callback, only the carrier's list shows that it has the message.
    const lostShare = mishap === '500, taken' || mishap === 'no answer' ? 0.5 : LOST_CALLBACKS;
    if (inDoubt.get(to) !== body && chance('callback', body) >= lostShare)
      void pause(200 * chance('callback delay', body)).then(() =>
        callbacks.report(field('StatusCallback'), callbackOf(logged)),
      );
    if (mishap === 'no answer') return;
    await pause(mishap === 'slow answer' ? SLOW_MS : 20 + 60 * chance('delay', body));
    if (mishap === '500, taken') answer(response, 500);
    else answer(response, 201, { sid: logged.sid, status: 'queued' });
  }

  function answerLookup({ pathname, searchParams }: URL, response: ServerResponse) {
    const to = searchParams.get('To') ?? '';
    if (spell === '429') return answer(response, 429, { code: 20429 });
    if (spell === '500, not taken' || untraceable.has(to) || chance('lookup', lookups++) < FAILED_LOOKUPS)
      return answer(response, 500);
    const one = log[Number(/\/(?:SM|CA)(\d+)\.json$/.exec(pathname)?.[1])];
    if (one) return answer(response, 200, recordOf(one));
    const asked = channelOf(pathname);
    const records = (byNumber.get(to) ?? [])
      .filter(({ channel, from }) => channel === asked && from === searchParams.get('From'))
      .map(recordOf);
    answer(response, 200, { [asked === 'voice' ? 'calls' : 'messages']: records, next_page_uri: null });
  }

  const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    if (request.method === 'GET')
      return answerLookup(new URL(request.url ?? '', 'http://127.0.0.1'), response);
    // A killed worker may leave half a request.
    const form = await text(request).catch(() => undefined);
    if (form) await answerOrder(channelOf(request.url ?? ''), new URLSearchParams(form), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    log,
    inDoubt,
    mishaps,
    /** How many different texts and calls it has been asked to send. */
    orderCount: () => ordered.size,
    /** For a while, every order meets this. */
    async suffer(mishap: Mishap, milliseconds: number) {
      spell = mishap;
      await pause(milliseconds);
      spell = undefined;
    },
  };
}
export type FaultyCarrier = Awaited<ReturnType<typeof startFaultyCarrier>>;
