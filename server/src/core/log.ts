import type { FastifyRequest } from 'fastify';
import { type Logger, pino } from 'pino';

/** Addresses and database errors can quote a name or a number, so only their harmless parts are logged. */
export function createLog(level: string): Logger {
  return pino({
    level,
    serializers: {
      req: (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions.url }),
      err: ({ name, message, stack, code }: NodeJS.ErrnoException) => ({ name, message, stack, code }),
    },
  });
}
