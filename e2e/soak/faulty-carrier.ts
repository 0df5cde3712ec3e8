import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { createCallbacks } from './callbacks';
import type { Chance } from './chance';

export interface Text {
  to: string;
  from: string;
  body: string;
}
export type LoggedText = Text & { sid: string; date_created: string };

/** What may befall a text's first order, and how often. */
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

function mishapAt(roll: number): Mishap | undefined {
  let sum = 0;
  return (Object.keys(MISHAPS) as Mishap[]).find((mishap) => roll < (sum += MISHAPS[mishap]));
}

const answer = (response: ServerResponse, status: number, body: object = { status }) =>
  void response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));

/**
 * Twilio's texts on a bad day. The sandbox forgets all but its latest texts, and this log must be whole.
 * The first order to an `untraceable` number gets a 500, and the carrier never says what that number got.
 */
export async function startFaultyCarrier(chance: Chance, webUrls: string[], untraceable: Set<string>) {
  const callbacks = createCallbacks(webUrls);
  const log: LoggedText[] = [];
  const byNumber = new Map<string, LoggedText[]>();
  const ordered = new Set<string>();
  /** For each untraceable number, the words whose fate the portal cannot learn. */
  const inDoubt = new Map<string, string>();
  const mishaps = new Map<Mishap, number>();
  let spell: Mishap | undefined;
  let lookups = 0;

  function take(order: Text): LoggedText {
    const sid = `SM${String(log.length).padStart(32, '0')}`;
    const logged = { ...order, sid, date_created: new Date().toUTCString() };
    log.push(logged);
    byNumber.set(order.to, [logged, ...(byNumber.get(order.to) ?? [])]);
    return logged;
  }

  async function answerOrder(fields: URLSearchParams, response: ServerResponse) {
    const field = (name: string) => fields.get(name) ?? '';
    const order = { to: field('To'), from: field('From'), body: field('Body') };
    const { to, body } = order;
    let mishap = spell ?? (ordered.has(body) ? undefined : mishapAt(chance('mishap', body)));
    ordered.add(body);
    if (untraceable.has(to) && !inDoubt.has(to)) {
      inDoubt.set(to, body);
      mishap = inDoubt.size % 2 ? '500, taken' : '500, not taken';
    }
    if (mishap) mishaps.set(mishap, (mishaps.get(mishap) ?? 0) + 1);
    if (mishap === '429') return answer(response, 429, { code: 20429 });
    if (mishap === '500, not taken') return answer(response, 500);

    const logged = take(order);
    // Without a callback, only the carrier's list shows that it has the text.
    const lostShare = mishap === '500, taken' || mishap === 'no answer' ? 0.5 : LOST_CALLBACKS;
    if (inDoubt.get(to) !== body && chance('callback', body) >= lostShare)
      void pause(200 * chance('callback delay', body)).then(() =>
        callbacks.reportDelivered(field('StatusCallback'), logged.sid),
      );
    if (mishap === 'no answer') return;
    await pause(mishap === 'slow answer' ? SLOW_MS : 20 + 60 * chance('delay', body));
    if (mishap === '500, taken') answer(response, 500);
    else answer(response, 201, { ...logged, status: 'queued' });
  }

  function answerLookup({ pathname, searchParams }: URL, response: ServerResponse) {
    const to = searchParams.get('To') ?? '';
    if (spell === '429') return answer(response, 429, { code: 20429 });
    if (spell === '500, not taken' || untraceable.has(to) || chance('lookup', lookups++) < FAILED_LOOKUPS)
      return answer(response, 500);
    const one = log[Number(/\/SM(\d+)\.json$/.exec(pathname)?.[1])];
    if (one) return answer(response, 200, { ...one, status: 'delivered' });
    const messages = (byNumber.get(to) ?? [])
      .filter(({ from }) => from === searchParams.get('From'))
      .map((logged) => ({ ...logged, status: 'delivered' }));
    answer(response, 200, { messages, next_page_uri: null });
  }

  const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    if (request.method === 'GET')
      return answerLookup(new URL(request.url ?? '', 'http://127.0.0.1'), response);
    // A killed worker may leave half a request.
    const form = await text(request).catch(() => undefined);
    if (form) await answerOrder(new URLSearchParams(form), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    log,
    inDoubt,
    mishaps,
    /** How many different texts it has been asked to send. */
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
