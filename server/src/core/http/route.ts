import type { Call, Gate } from '@hearthline/shared-api';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as v from 'valibot';
import type { AccountTx, Database } from '../database/database';
import type { Actor } from './actor';

/** Who may make a request. `'public'` needs no token; the route itself checks whatever else it needs. */
export type Access = Gate | 'public';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    /** Set on every route that is not public. */
    actor: Actor;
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
}

type Output<C extends Call> = C extends { response: v.GenericSchema } ? Parsed<C, 'response'> : unknown;

interface Options {
  /** In bytes. The default is 1 MB. */
  bodyLimit?: number;
}

export interface Route extends Options {
  call: Call;
  access: Access;
  handle(input: Input<Call>, database: Database): Promise<unknown>;
}

/** A call that runs in one transaction as the caller's account. */
export function route<C extends Call>(
  call: C,
  gate: Gate,
  handle: (input: Input<C> & { tx: AccountTx; actor: Actor }) => Promise<Output<C>>,
  options?: Options,
): Route {
  return {
    call,
    access: gate,
    ...options,
    handle(input, database) {
      const { actor } = input.request;
      return database.asAccount(actor.accountId, (tx) => handle({ ...(input as Input<C>), tx, actor }));
    },
  };
}

/** A call that opens its own transactions: it has slow work to do first, or works across accounts. */
export function routeWithoutTransaction<C extends Call>(
  call: C,
  gate: Gate,
  handle: (input: Input<C> & { actor: Actor }) => Promise<Output<C>>,
  options?: Options,
): Route {
  return {
    call,
    access: gate,
    ...options,
    handle: (input) => handle({ ...(input as Input<C>), actor: input.request.actor }),
  };
}

export function publicRoute<C extends Call>(
  call: C,
  handle: (input: Input<C>) => Promise<Output<C>>,
  options?: Options,
): Route {
  return { call, access: 'public', ...options, handle: (input) => handle(input as Input<C>) };
}
