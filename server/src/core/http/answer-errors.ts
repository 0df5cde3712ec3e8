import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { DatabaseOutage, isOutage, isOverrun } from '../database/outage';
import { badRequest, Refusal } from './refusal';

const handled = new WeakSet<FastifyRequest>();

/** Notes which requests have got past the checks of their access, and so may have saved something. */
export function noteHandledRequests(app: FastifyInstance): void {
  app.addHook('preHandler', async (request) => void handled.add(request));
}

function causeOf(error: Error & { code?: string }): string {
  if (error.code === '53100') return "The disk of Hearthline's database is full";
  if (isOverrun(error)) return "Hearthline's database took too long";
  return "Hearthline's database is not available just now";
}

/** Says that nothing was saved only where that is certain. */
function databaseRefusal(error: Error, request: FastifyRequest): Refusal | undefined {
  if (!isOutage(error) && !isOverrun(error)) return undefined;
  if (request.method === 'GET') return new Refusal(503, `${causeOf(error)}. Please try again in a minute.`);
  const isRolledBack =
    request.routeOptions.config.isOneTransaction && !(error instanceof DatabaseOutage && error.isInDoubt);
  return new Refusal(
    503,
    isRolledBack || !handled.has(request)
      ? `${causeOf(error)}, so this was not saved and nothing was sent. Please try again in a minute. If it is urgent, reach people another way.`
      : `${causeOf(error)}, and it is not known whether this was saved. If it was, it will still take effect, so check before you do it again. If it is urgent, reach people another way.`,
  );
}

function asRefusal(error: FastifyError, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  switch (error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE': {
      const megabytes = Math.round(request.routeOptions.bodyLimit / 2 ** 20);
      return new Refusal(413, `The request is larger than the limit of ${megabytes} MB.`);
    }
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return badRequest('The body must be sent as application/json.');
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return badRequest('The body is not valid JSON.');
  }
  return error.statusCode && error.statusCode < 500 ? badRequest(error.message) : undefined;
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = asRefusal(error, request) ?? databaseRefusal(error, request);
  if (!refusal || refusal.status >= 500) request.log.error(error, 'A request failed');
  if (refusal && 'RetryAfterSeconds' in refusal.body)
    void reply.header('Retry-After', refusal.body.RetryAfterSeconds);
  void reply
    .code(refusal?.status ?? 500)
    .type('application/json')
    .send(refusal?.body ?? { Message: `Something went wrong on the server (request ${request.id}).` });
}
