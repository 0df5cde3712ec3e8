import { type RawBuilder, sql } from 'kysely';
import { type AuditActor, recordAudits } from '../audit';
import type { AccountTx } from './tables';

/** Their memberships and links go with them. */
export const deleteProfileRows = (tx: AccountTx, condition: RawBuilder<boolean>) =>
  tx
    .deleteFrom('profile')
    .where(condition)
    .returning(['id', sql<string>`first_name || ' ' || last_name`.as('name')])
    .execute();

export const recordDeletions = (tx: AccountTx, actor: AuditActor, gone: { id: string; name: string }[]) =>
  recordAudits(
    tx,
    actor,
    gone.map(({ id, name }) => ({ action: 'profile.deleted', subject: id, details: { name } })),
  );
