import { PassThrough } from 'node:stream';
import { type Gate, STREAM_REFUSED, whatIsMissing } from '@hearthline/shared-api';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import type { Authenticate } from '../../core/http/actor';
import { bearerOf } from '../../core/http/guard';
import { createLoop } from '../../core/loop';
import { readChanges } from './changes';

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
  async function isStillAllowed(request: FastifyRequest): Promise<boolean> {
    const actor = await authenticate(bearerOf(request) ?? '', request.ip);
    return actor !== undefined && !actor.requiredAction && !whatIsMissing(gate, actor, actor.features);
  }

  async function tell(listener: Listener, ConversationIds: number[] | undefined) {
    const { request, stream, checkedAt } = listener;
    const now = clock.now().getTime();
    if (checkedAt !== undefined && !ConversationIds && now - checkedAt < HEARTBEAT_MS) return;
    const isAllowed = await isStillAllowed(request);
    if (!stream.writable) return;
    listener.checkedAt = now;
    if (!isAllowed) stream.end(event(STREAM_REFUSED));
    else if (checkedAt === undefined) stream.write(event('ready'));
    else stream.write(ConversationIds ? event('change', { ConversationIds }) : ':\n\n');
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
