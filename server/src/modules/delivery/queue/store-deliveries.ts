import { type Language, saysHowToStop } from '@hearthline/shared-api';
import type { AccountTx } from '../../../core/database/database';
import { type Kind, KINDS, type Override } from '../planning/may-reach';
import type { PlannedDelivery } from '../planning/plan-deliveries';

const ROWS_PER_STATEMENT = 500;

export interface Cause {
  kind: Kind;
  /** Names what caused the rows. Storing under the same source again adds nothing. */
  source: string;
  firstSource?: string;
  overrides?: Override;
  language: Language;
  sentBy: string;
}

export async function storeDeliveries(
  tx: AccountTx,
  cause: Cause,
  planned: PlannedDelivery[],
): Promise<void> {
  const rows = planned.map(
    ({
      contact,
      mail,
      call,
      question,
      translated,
      fallback = '',
      holdUntil = tx.now,
      duplicateOf,
      ...delivery
    }) => ({
      ...delivery,
      source: cause.source,
      first_source: cause.firstSource,
      overrides: cause.overrides,
      says_how_to_stop: delivery.channel === 'SMS' && saysHowToStop(delivery.body),
      priority: KINDS.indexOf(cause.kind),
      language: translated?.language ?? cause.language,
      source_body: translated?.sourceBody ?? null,
      sent_by: cause.sentBy,
      profile_id: contact.profileId,
      first_name: contact.firstName,
      last_name: contact.lastName,
      user_type: contact.userType,
      room: contact.room,
      mail: mail ? JSON.stringify(mail) : null,
      call: call ? JSON.stringify(call) : null,
      question: question ? JSON.stringify(question) : null,
      fallback,
      not_before: holdUntil,
      duplicate_of: duplicateOf ?? null,
    }),
  );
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
