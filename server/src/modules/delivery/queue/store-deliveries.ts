import { type Language, saysHowToStop } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { storeLetters } from '../letters';
import type { Cause, Policy } from '../purposes';
import { isFormerRecipient, type PlannedDelivery } from '../planning/plan-deliveries';
import { type AccountTx, UNSENT } from '../tables';
import { CANCELLED } from './check-again';
import { unitsOf } from './pace';

/** What the rows of one send have in common. */
export interface Send {
  policy: Policy;
  /** Storing under the same occurrence, transaction or request again adds nothing. */
  cause: Cause;
  ignoresQuietHours?: boolean;
  language: Language;
  sentBy: string;
  /** For a send that is stored in several transactions: its rows keep one place in the queue. */
  startedAt?: Date;
  /** It was cancelled before these people had their rows. */
  isCancelled?: boolean;
}

type Listener = (tx: AccountTx, planned: PlannedDelivery[]) => Promise<void>;
const listeners: Listener[] = [];

/** For a later module that keeps rows of its own beside some deliveries. A repeat tells it of rows that were not stored. */
export const onStored = (listener: Listener) => void listeners.push(listener);

function rowOf(send: Send, planned: PlannedDelivery, now: Date) {
  const { id, channel, destination, method, sender, body, status, note, contact, letter, translated } =
    planned;
  const isKeptBack = send.isCancelled && UNSENT.includes(status);
  return {
    id,
    channel,
    destination,
    method,
    sender,
    body,
    status: isKeptBack ? 'Skipped' : status,
    note: isKeptBack ? CANCELLED : note,
    is_cancelled: Boolean(send.isCancelled),
    opening: planned.opening ?? '',
    closing: planned.closing ?? '',
    ...send.cause,
    purpose: send.policy.purpose,
    privacy: send.policy.privacy,
    ignores_quiet_hours: Boolean(send.ignoresQuietHours),
    inclusion: planned.inclusion?.length ? planned.inclusion : null,
    is_former_recipient: isFormerRecipient(planned),
    says_how_to_stop: channel === 'SMS' && saysHowToStop(body),
    priority: send.policy.priority,
    units: unitsOf(planned),
    call_round: planned.callRound ?? 0,
    language: translated?.language ?? send.language,
    source_body: letter ? null : translated?.sourceBody,
    letter_id: letter?.id,
    source_letter_id: translated?.sourceLetter?.id,
    letter_values: planned.values,
    sent_by: send.sentBy,
    profile_id: contact.profileId,
    first_name: contact.firstName,
    last_name: contact.lastName,
    user_type: contact.userType,
    room: contact.room,
    mail: planned.mail,
    call: planned.call,
    question: planned.question,
    fallback: planned.fallback ?? '',
    not_before: planned.holdUntil ?? now,
    created_at: send.startedAt ?? now,
    duplicate_of: planned.duplicateOf,
  };
}

export async function storeDeliveries(tx: AccountTx, send: Send, planned: PlannedDelivery[]): Promise<void> {
  const rows = planned.map((one) => rowOf(send, one, tx.now));
  if (!rows[0]) return;
  const letters = planned.flatMap(({ letter, translated }) => [letter, translated?.sourceLetter]);
  await storeLetters(
    tx,
    letters.filter((letter) => letter !== undefined),
  );
  const columns = sql.join(Object.keys(rows[0]).map((column) => sql.ref(column)));
  await sql`
    insert into delivery (${columns})
    select ${columns} from json_populate_recordset(null::delivery, ${JSON.stringify(rows)}::text::json)
    on conflict do nothing`.execute(tx);
  for (const listener of listeners) await listener(tx, planned);
}
