import type { Call, Gate } from '@hearthline/shared-api';
import type { RequiredAction } from '@hearthline/shared-api/identity';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as v from 'valibot';
import type { AccountTx, Database } from '../database/database';
import type { Actor } from './actor';
import type { Once } from './answer-once';
import type { Streamable } from './json-stream';

/** Who may make a request. `'public'` needs no token; the route itself checks whatever else it needs. */
type Access = Gate | 'public';

/** Resolves with the key that a bearer token is, or with nothing when it is not a key of this kind. */
export type FindKey<Key> = (token: string, address: string) => Promise<Key | undefined>;

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    findKey?: FindKey<unknown>;
    step?: RequiredAction;
    isOneTransaction?: boolean;
  }
  interface FastifyRequest {
    /** Set on every route that is not public. */
    actor: Actor;
    /** Set in its place when a program called with a key. */
    key: unknown;
  }
}

type Parsed<C, Part extends string> =
  C extends Record<Part, infer S extends v.GenericSchema>
    ? v.InferOutput<S>
    : C extends Record<Part, 'file'>
      ? Buffer
      : undefined;

export interface Input<C extends Call> {
  params: Parsed<C, 'params'>;
  query: Parsed<C, 'query'>;
  body: Parsed<C, 'body'>;
  request: FastifyRequest;
  reply: FastifyReply;
  /** `route` applies it. A signed-in user's call that opens its own transaction puts what it creates inside. */
  once: Once;
}

export type Output<C extends Call> = C extends { response: v.GenericSchema }
  ? Parsed<C, 'response'>
  : unknown;

interface Options {
  /** In bytes. The default is 1 MB. */
  bodyLimit?: number;
  /** Also admits a user whose unfinished sign-in waits for this step. */
  step?: RequiredAction;
  /** Its use case reads the Idempotency-Key, as one that sends a message does: such a key never expires. */
  ownsKey?: boolean;
}

export interface Route extends Options {
  call: Call;
  access: Access;
  findKey?: FindKey<unknown>;
  /** So when its transaction is rolled back, it has done nothing. */
  isOneTransaction?: boolean;
  handle(input: Input<Call>, database: Database): Promise<unknown>;
}

/** A call that runs in one transaction, which sees what the caller may see. */
export function route<C extends Call>(
  call: C,
  gate: Gate,
  handle: (input: Input<C> & { tx: AccountTx; actor: Actor }) => Promise<Output<C>>,
  options?: Options,
): Route {
  return {
    call,
    access: gate,
    isOneTransaction: true,
    ...options,
    handle(input, database) {
      const { actor } = input.request;
      return database.asUser(actor, (tx) => {
        const work = () => handle({ ...(input as Input<C>), tx, actor });
        return options?.ownsKey || call.response === 'file' ? work() : input.once(tx, work);
      });
    },
  };
}

/** A call that opens its own transactions, with `asUser`: it has slow work to do, streams, or works across accounts. */
export function routeWithoutTransaction<C extends Call>(
  call: C,
  gate: Gate,
  handle: (input: Input<C> & { actor: Actor }) => Promise<Output<C> | Streamable<Output<C>>>,
  options?: Options,
): Route {
  return {
    call,
    access: gate,
    ...options,
    handle: (input) => handle({ ...(input as Input<C>), actor: input.request.actor }),
  };
}

/** A call that a user who passes the gate may make, and so may a program with a key. The use case checks its scope. */
export function routeWithKey<C extends Call, Key>(
  call: C,
  gate: Gate,
  findKey: FindKey<Key>,
  handle: (input: Input<C> & { caller: Actor | Key }) => Promise<Output<C>>,
  options?: Options,
): Route {
  return {
    call,
    access: gate,
    findKey,
    ...options,
    handle: (input) =>
      handle({
        ...(input as Input<C>),
        caller: (input.request.key as Key | undefined) ?? input.request.actor,
      }),
  };
}

export function publicRoute<C extends Call>(
  call: C,
  handle: (input: Input<C>) => Promise<Output<C>>,
  options?: Options,
): Route {
  return { call, access: 'public', ...options, handle: (input) => handle(input as Input<C>) };
}
