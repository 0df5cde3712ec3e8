import type { ErrorBody } from '@hearthline/shared-api';

/** A refusal by the server, or, with status 0, no answer from it. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly status: number,
    readonly body: ErrorBody & Record<string, unknown>,
  ) {
    super(body.Message);
  }
}

/** By name, since `instanceof` fails across bundles. */
export function isApiError(error: unknown): error is ApiError {
  return error instanceof Error && error.name === 'ApiError';
}

export async function refusalOf(response: Response): Promise<ApiError> {
  const body: unknown = await response.json().catch(() => undefined);
  const isOurs = typeof body === 'object' && body !== null && 'Message' in body;
  return new ApiError(
    response.status,
    isOurs ? (body as ApiError['body']) : { Message: `The server answered with status ${response.status}.` },
  );
}

export const unreachable = () =>
  new ApiError(0, { Message: 'The server could not be reached. Check your connection and try again.' });
