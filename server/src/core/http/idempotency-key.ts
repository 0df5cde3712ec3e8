import type { FastifyRequest } from 'fastify';
import { badRequest } from './refusal';

const MAX_LENGTH = 200;

export function idempotencyKeyOf(request: FastifyRequest): string | undefined {
  const key = String(request.headers['idempotency-key'] ?? '');
  if (key.length > MAX_LENGTH) throw badRequest(`Idempotency-Key must not exceed ${MAX_LENGTH} characters.`);
  return key || undefined;
}
