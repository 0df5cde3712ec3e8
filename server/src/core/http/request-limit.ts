import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MINUTE } from '../clock';
import { bearerOf } from './guard';
import { Refusal } from './refusal';

/** A key is its own name. A user has one allowance, however often their token is renewed. */
const callerOf = (request: FastifyRequest) =>
  request.key || request.actor.isApiKey ? `key ${bearerOf(request)}` : `user ${request.actor.userId}`;

/**
 * Resolves with the check of a request whose caller is known. Addresses are not counted, since a building shares one.
 * The counts stay in this process: a write for every request would cost more than the flood that it prevents.
 */
export async function createRequestLimit(app: FastifyInstance, perMinute: number) {
  await app.register(rateLimit, { global: false });
  const count = app.createRateLimit({ max: perMinute, timeWindow: MINUTE, keyGenerator: callerOf });
  return async (request: FastifyRequest): Promise<void> => {
    const counted = await count(request);
    if (counted.isAllowed || !counted.isExceeded) return;
    const message = `The limit is ${perMinute} requests a minute. Please wait a moment and try again.`;
    throw new Refusal(429, message, { RetryAfterSeconds: counted.ttlInSeconds });
  };
}
