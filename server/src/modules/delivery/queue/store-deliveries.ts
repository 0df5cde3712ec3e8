import { type Language, saysHowToStop } from '@hearthline/shared-api';
import { doNothing } from '../../../core/database/clauses';
import { batchesOf } from '../../../core/paced';
import { storeLetters } from '../letters';
import type { Cause, Policy } from '../purposes';
import { isFormerRecipient, type PlannedDelivery } from '../planning/plan-deliveries';
import type { AccountTx } from '../tables';

const ROWS_PER_STATEMENT = 500;

/** What the rows of one send have in common. */
export interface Send {
  policy: Policy;
  /** Storing under the same occurrence, transaction or request again adds nothing. */
  cause: Cause;
  ignoresQuietHours?: boolean;
  language: Language;
  sentBy: string;
}

type Listener = (tx: AccountTx, planned: PlannedDelivery[]) => Promise<void>;
const listeners: Listener[] = [];

/** For a later module that keeps rows of its own beside some deliveries. A repeat tells it of rows that were not stored. */
export const onStored = (listener: Listener) => void listeners.push(listener);

function rowOf(send: Send, planned: PlannedDelivery, now: Date) {
  const {
    contact,
    letter,
    values,
    mail,
    call,
    question,
    translated,
    holdUntil,
    duplicateOf,
    inclusion,
    ...delivery
  } = planned;
  return {
    ...delivery,
    ...send.cause,
    purpose: send.policy.purpose,
    privacy: send.policy.privacy,
    ignores_quiet_hours: Boolean(send.ignoresQuietHours),
    inclusion: inclusion?.length ? JSON.stringify(inclusion) : null,
    is_former_recipient: isFormerRecipient(planned),
    says_how_to_stop: delivery.channel === 'SMS' && saysHowToStop(delivery.body),
    priority: send.policy.priority,
    language: translated?.language ?? send.language,
    source_body: letter ? null : (translated?.sourceBody ?? null),
    letter_id: letter?.id ?? null,
    source_letter_id: translated?.sourceLetter?.id ?? null,
    letter_values: values ? JSON.stringify(values) : null,
    sent_by: send.sentBy,
    profile_id: contact.profileId,
    first_name: contact.firstName,
    last_name: contact.lastName,
    user_type: contact.userType,
    room: contact.room,
    mail: mail ? JSON.stringify(mail) : null,
    call: call ? JSON.stringify(call) : null,
    question: question ? JSON.stringify(question) : null,
    fallback: delivery.fallback ?? '',
    not_before: holdUntil ?? now,
    duplicate_of: duplicateOf ?? null,
  };
}

export async function storeDeliveries(tx: AccountTx, send: Send, planned: PlannedDelivery[]): Promise<void> {
  await storeLetters(
    tx,
    planned.flatMap(({ letter, translated }) => [letter ?? [], translated?.sourceLetter ?? []].flat()),
  );
  const rows = planned.map((one) => rowOf(send, one, tx.now));
  for (const batch of batchesOf(rows, ROWS_PER_STATEMENT))
    await tx.insertInto('delivery').values(batch).onConflict(doNothing).execute();
  for (const listener of listeners) await listener(tx, planned);
}
