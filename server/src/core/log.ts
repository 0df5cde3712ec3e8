import type { FastifyRequest } from 'fastify';
import { destination, type DestinationStream, type Logger, pino } from 'pino';

type Failure = Partial<
  Record<'name' | 'message' | 'stack' | 'code' | 'severity' | 'table' | 'column' | 'constraint', string>
>;

/**
 * The classes of SQLSTATE whose messages name only tables, constraints and settings: connection, integrity,
 * transaction, sign-in, catalog, syntax or access, resources and shutdown. Others may quote a value.
 */
const QUOTES_NO_VALUE = /^(08|23|25|28|3D|40|42|53|55|57)/;
const STACK_FRAME = /^ {4}at .*:\d+:\d+\)?$/;

/** By its shape, since each engine has a class of its own and the job queue passes on plain copies. */
export const isDatabaseError = (error: unknown) =>
  typeof error === 'object' && error !== null && 'severity' in error && 'code' in error;

/** Never a database error's detail, context, statement or parameters, which hold the values of rows. */
export function describeError(error: unknown): Failure {
  if (typeof error !== 'object' || error === null) return { message: String(error) };
  const { name, message = '', stack, code, table, column, constraint } = error as Failure;
  if (!isDatabaseError(error)) return { name, message, stack, code };
  const frames = (stack?.replace(message, '').split('\n') ?? []).filter((line) => STACK_FRAME.test(line));
  const safeMessage = QUOTES_NO_VALUE.test(code ?? '') ? message : 'The database refused a statement';
  return { name, code, table, column, constraint, message: safeMessage, stack: frames.join('\n') };
}

/** Where the log goes to a disk that is full, lines are dropped, and the process goes on. */
const standardOutput = () => destination({ sync: true, maxLength: 2 ** 20 }).on('error', () => undefined);

/** Addresses and database errors can quote a name or a number, so only their harmless parts are logged. */
export function createLog(level: string, output: DestinationStream = standardOutput()): Logger {
  return pino(
    {
      level,
      serializers: {
        req: (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions.url }),
        err: describeError,
      },
      hooks: {
        // Left alone, pino would write every field of a plain copy, and take the error's message for the line's.
        logMethod(given, write) {
          const [first, words] = given as unknown[];
          const err = isDatabaseError(first) ? first : (first as { err?: unknown } | undefined)?.err;
          if (!isDatabaseError(err)) return write.apply(this, given);
          const isOwnWords = typeof words === 'string' && words !== (err as Failure).message;
          write.call(this, err === first ? { err } : first, isOwnWords ? words : 'A statement failed');
        },
      },
    },
    output,
  );
}
