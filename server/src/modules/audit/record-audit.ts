import type { FastifyRequest } from 'fastify';
import type { Database } from '../../core/database/database';
import { batchesOf } from '../../core/paced';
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
export const recordAudit = (tx: Tx, actor: AuditActor, entry: AuditEntry) => recordAudits(tx, actor, [entry]);

export async function recordAudits(tx: Tx, actor: AuditActor, entries: AuditEntry[]): Promise<void> {
  const rows = entries.map(({ action, subject = '', details = {} }) => ({
    user_id: actor.userId ?? null,
    user_name: actor.userName,
    address: actor.address ?? '',
    action,
    subject: String(subject),
    details: JSON.stringify(details),
  }));
  for (const batch of batchesOf(rows, 250)) await tx.insertInto('audit_entry').values(batch).execute();
}

/** In a transaction of its own, since the request fails. */
export async function recordForbidden(
  database: Database,
  request: FastifyRequest,
  feature?: string,
): Promise<void> {
  const { actor, method, routeOptions } = request;
  const entry = {
    action: 'request.forbidden',
    subject: `${method} ${routeOptions.url}`,
    details: { feature },
  };
  await database.asUser(actor, (tx) => recordAudit(tx, actor, entry));
}
