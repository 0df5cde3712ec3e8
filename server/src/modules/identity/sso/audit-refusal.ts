import { MINUTE } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { countAttempt } from '../../../core/throttle';
import { type AuditEntry, recordAudit } from '../../audit';
import { auditIn } from '../accounts';

interface Refused {
  address: string;
  /** Unknown for a token that cannot be trusted to name one. */
  accountId?: number;
}

/** In a transaction of its own. Anyone can cause these entries, so one address gets only so many. */
export function auditRefusal({ database }: Context, { address, accountId }: Refused, entry: AuditEntry) {
  return database.acrossAccounts(async (tx) => {
    const limit = { key: `sso refusals:${address}`, allowed: 100, windowMs: 15 * MINUTE };
    if (await countAttempt(tx, limit)) return;
    const actor = { userName: '', address };
    await (accountId ? auditIn(tx, accountId, actor, entry) : recordAudit(tx, actor, entry));
  });
}
