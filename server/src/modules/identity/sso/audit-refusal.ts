import { MINUTE } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { withinAccount } from '../../../core/database/database';
import { countAttempt } from '../../../core/throttle';
import { type AuditEntry, recordAudit } from '../../audit';

interface Refused {
  address: string;
  /** Unknown for a token that cannot be trusted to name one. */
  accountId?: number;
}

/** In a transaction of its own. Anyone can cause these entries, so one address gets only so many. */
export function auditRefusal(
  { database }: Context,
  { address, accountId }: Refused,
  entry: AuditEntry,
): Promise<void> {
  return database.acrossAccounts(async (tx) => {
    if (await countAttempt(tx, { key: `sso refusals:${address}`, allowed: 100, windowMs: 15 * MINUTE }))
      return;
    const actor = { userName: '', address };
    await (accountId
      ? withinAccount(tx, accountId, (own) => recordAudit(own, actor, entry))
      : recordAudit(tx, actor, entry));
  });
}
