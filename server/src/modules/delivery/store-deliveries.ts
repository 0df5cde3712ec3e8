import type { Language } from '@hearthline/shared-api';
import type { AccountTx } from '../../core/database/database';
import type { PlannedDelivery } from './plan-deliveries';

/** Lower goes first. */
const PRIORITIES = { direct: 1, broadcast: 2 };
const ROWS_PER_STATEMENT = 500;

export interface Cause {
  kind: keyof typeof PRIORITIES;
  /** Names what caused the rows. Storing under the same source again adds nothing. */
  source: string;
  language: Language;
  sentBy: string;
}

export async function storeDeliveries(
  tx: AccountTx,
  cause: Cause,
  planned: PlannedDelivery[],
): Promise<void> {
  const rows = planned.map(({ contact, mail, duplicateOf, ...delivery }) => ({
    ...delivery,
    source: cause.source,
    priority: PRIORITIES[cause.kind],
    language: cause.language,
    sent_by: cause.sentBy,
    profile_id: contact.profileId,
    first_name: contact.firstName,
    last_name: contact.lastName,
    user_type: contact.userType,
    room: contact.room,
    mail: mail ? JSON.stringify(mail) : null,
    duplicate_of: duplicateOf ?? null,
  }));
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await tx
      .insertInto('delivery')
      .values(rows.slice(start, start + ROWS_PER_STATEMENT))
      .onConflict((conflict) =>
        conflict.columns(['account_id', 'source', 'channel', 'profile_id', 'method']).doNothing(),
      )
      .execute();
  }
}
