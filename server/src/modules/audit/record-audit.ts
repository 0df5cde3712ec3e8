import type { FastifyRequest } from 'fastify';
import type { Database } from '../../core/database/database';
import type { Tx } from './tables';

/** An `Actor`, or whoever else did something: a visitor who is not signed in, a partner, the server itself. */
export interface AuditActor {
  userId?: number;
  userName: string;
  address?: string;
}

export interface AuditEntry {
  /** `thing.verb`, such as `profile.updated`. */
  action: string;
  /** The id of the thing. */
  subject?: string | number;
  /** Names and counts, never a message's text or a secret. */
  details?: Record<string, unknown>;
}

/** The actor of what the server does by itself. */
export const HEARTHLINE: AuditActor = { userName: 'Hearthline' };

/** The entry belongs to the transaction's account, and commits or fails with the change that it records. */
export async function recordAudit(
  tx: Tx,
  actor: AuditActor,
  { action, subject = '', details = {} }: AuditEntry,
): Promise<void> {
  await tx
    .insertInto('audit_entry')
    .values({
      user_id: actor.userId ?? null,
      user_name: actor.userName,
      address: actor.address ?? '',
      action,
      subject: String(subject),
      details: JSON.stringify(details),
    })
    .execute();
}

/** In a transaction of its own, since the request fails. */
export function recordForbidden(
  database: Database,
  { actor, method, routeOptions }: FastifyRequest,
): Promise<void> {
  return database.asUser(actor, (tx) =>
    recordAudit(tx, actor, { action: 'request.forbidden', subject: `${method} ${routeOptions.url}` }),
  );
}
