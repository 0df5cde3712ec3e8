import type { ErrorBody } from '@hearthline/shared-api';

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 429 | 503;

/** An answer other than success. Thrown inside a use case, it rolls the transaction back. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly body: ErrorBody;

  /** `extra` joins the body, beside `Message`. */
  constructor(
    readonly status: Status,
    message: string,
    extra: Record<string, unknown> = {},
  ) {
    super(message);
    this.body = { Message: message, ...extra };
  }
}

/** Naming the field lets a form show the message beside it. */
export const badRequest = (message: string, field?: string) =>
  new Refusal(400, message, field ? { ModelState: { [field]: [message] } } : {});

export const forbidden = (message: string) => new Refusal(403, message);

/** Also the answer for another account's id. */
export const notFound = (what: string) => new Refusal(404, `${what} was not found.`);

export const conflict = (message: string, extra?: Record<string, unknown>) =>
  new Refusal(409, message, extra);

export const fieldConflict = (message: string, field: string) =>
  conflict(message, { ModelState: { [field]: [message] } });
