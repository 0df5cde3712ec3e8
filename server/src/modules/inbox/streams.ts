import { PassThrough } from 'node:stream';
import { type Gate, STREAM_REFUSED, whatIsMissing } from '@hearthline/shared-api';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import type { Actor, Authenticate } from '../../core/http/actor';
import { bearerOf } from '../../core/http/guard';
import { createLoop } from '../../core/loop';
import { KNOWN_SECONDS, readChanges, readRecentChanges } from './changes';

/** A quiet stream is checked and written to this often, which also keeps proxies from closing it. */
const HEARTBEAT_MS = 15 * SECOND;

interface Listener {
  request: FastifyRequest;
  stream: PassThrough;
  /** Absent until it has been told that it is listening. */
  checkedAt?: number;
}

const event = (name: string, data: object = {}) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

/** This process's server-sent events. One short query a second serves them all, and none holds a connection. */
export function createStreams({ database, clock, log }: Context, authenticate: Authenticate, gate: Gate) {
  const listeners = new Set<Listener>();
  let snapshot: string | undefined;
  let isClosed = false;

  /** It gives no idle time, so it is not the user's activity. */
  async function readerOf(request: FastifyRequest): Promise<Actor | undefined> {
    const actor = await authenticate(bearerOf(request) ?? '', request.ip);
    const isAllowed = actor && !actor.requiredAction && !whatIsMissing(gate, actor, actor.features);
    return isAllowed && actor.accountId === request.actor.accountId ? actor : undefined;
  }

  async function shownTo(reader: Actor, ids: number[]): Promise<number[]> {
    const shown = await database.asUser(reader, (tx) =>
      tx
        .selectFrom('published.conversation')
        .select('id')
        .where(({ eb, fn, val }) => eb('id', '=', fn.any(val(ids))))
        .orderBy('id')
        .execute(),
    );
    return shown.map(({ id }) => id);
  }

  /** For how long nothing that the reader may see has changed. What was loaded within that time is current. */
  async function quietSecondsFor(reader: Actor): Promise<number> {
    const recent = await database.acrossAccounts((tx) => readRecentChanges(tx, reader.accountId));
    const ids = recent.map(({ id }) => id);
    const shown = new Set(ids.length > 0 ? await shownTo(reader, ids) : []);
    return recent.reduce(
      (least, { id, seconds }) => (shown.has(id) ? Math.min(least, seconds) : least),
      KNOWN_SECONDS,
    );
  }

  async function tell(listener: Listener, changed: number[] | undefined) {
    const { request, stream, checkedAt } = listener;
    const now = clock.now().getTime();
    if (checkedAt !== undefined && !changed && now - checkedAt < HEARTBEAT_MS) return;
    const reader = await readerOf(request);
    const ConversationIds = reader && changed ? await shownTo(reader, changed) : [];
    const ready = reader && checkedAt === undefined && { QuietSeconds: await quietSecondsFor(reader) };
    if (!stream.writable) return;
    listener.checkedAt = now;
    if (!reader) stream.end(event(STREAM_REFUSED));
    else if (ready) stream.write(event('ready', ready));
    else stream.write(ConversationIds.length > 0 ? event('change', { ConversationIds }) : ':\n\n');
  }

  const loop = createLoop(log, SECOND, async () => {
    const present = [...listeners];
    if (present.length === 0) return (snapshot = undefined);
    const changes = await database.acrossAccounts((tx) => readChanges(tx, snapshot));
    for (const listener of present) await tell(listener, changes.changed[listener.request.actor.accountId]);
    snapshot = changes.snapshot;
    return undefined;
  });

  return {
    start: loop.start,
    open(request: FastifyRequest, reply: FastifyReply): PassThrough {
      const listener = { request, stream: new PassThrough() };
      // An idle connection that outlived its stream would hold up a stop.
      void reply.type('text/event-stream').headers({ Connection: 'close', 'X-Accel-Buffering': 'no' });
      if (isClosed || request.socket.destroyed) return listener.stream.end();
      listeners.add(listener);
      reply.raw.once('close', () => listeners.delete(listener));
      loop.wake();
      return listener.stream;
    },
    async close() {
      isClosed = true;
      for (const { stream } of listeners) if (stream.writable) stream.end();
      await loop.stop();
    },
  };
}
