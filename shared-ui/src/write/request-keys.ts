import type { Call } from '@hearthline/shared-api';
import { callApi, type RequestOptions } from '@hearthline/shared-auth';
import { newIdempotencyKey } from '../form/new-idempotency-key';

/** `callApi`, with the write's idempotency key. */
export type Send = typeof callApi;

type Input = RequestOptions & { params?: unknown; query?: unknown; body?: unknown };

const describe = (body: unknown) => (body instanceof File ? [body.name, body.size, body.lastModified] : body);

/**
 * The keys of the POSTs that have not yet succeeded. A form has one for each address, however its values change, so
 * that it can create only one thing. With `isPerBody`, each different body is a thing of its own.
 */
export class RequestKeys {
  readonly #keys = new Map<string, string>();

  /** Runs `work`, and forgets its keys only if all of it succeeds. */
  async lend<Result>(isPerBody: boolean, work: (send: Send) => Promise<Result>): Promise<Result> {
    const used: string[] = [];
    const send = (call: Call, input: Input = {}) => {
      const request = callApi as (call: Call, input: Input) => Promise<unknown>;
      if (call.method !== 'POST' || input.idempotencyKey) return request(call, input);
      const subject = JSON.stringify([
        call.path,
        input.params,
        isPerBody && [input.query, describe(input.body)],
      ]);
      const idempotencyKey = this.#keys.get(subject) ?? newIdempotencyKey();
      this.#keys.set(subject, idempotencyKey);
      used.push(subject);
      return request(call, { ...input, idempotencyKey });
    };
    const result = await work(send as Send);
    for (const subject of used) this.#keys.delete(subject);
    return result;
  }
}
