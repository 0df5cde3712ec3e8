import { randomUUID } from 'node:crypto';
import { textToHtml, toBase64 } from '@hearthline/shared-api';
import { type EventDraft, NewEvent } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import * as v from 'valibot';
import { type AccountTx, withinAccount } from '../core/database/database';
import { receiveText } from '../modules/conversations';
import { cutShortWords, type Outbox, storeDeliveries } from '../modules/delivery';
import { readAccount } from '../modules/identity';
import { sendDirect } from '../modules/inbox';
import { planRemainder, startOccurrence } from '../modules/scheduling';
import { judgeRefusal } from '../providers/smtp-refusals';
import { failureOf } from '../providers/twilio-reports';

export const ADMIN = { userName: 'admin@demo.example', displayName: 'Alma Reyes' };
export const FRONT_DESK = { userName: 'frontdesk@demo.example', displayName: 'Felix Dunn' };
const BOUNCED = judgeRefusal({ stage: 'bounce', reply: '552 5.2.2 Mailbox full' }).error;

/** Writes the rows as if the sandbox had long since taken them, with a few failures, so nothing old is sent. */
export const pastOutbox: Outbox = {
  async add(tx, send, planned) {
    await storeDeliveries(tx, send, planned);
    const outcome = sql`case
      when channel = 'Email' then case when position % 199 = 0 then 'Failed' else 'Sent' end
      when channel = 'SMS' then case when destination like '%77' then 'Failed' else 'Delivered' end
      when destination like '%9' then 'NoAnswer'
      when destination ~ '[37]$' then 'Voicemail'
      else 'Answered' end`;
    const isCutShort = sql`(channel = 'Voice' and destination ~ '[13579]9$')`;
    await sql`update delivery set
        status = ${outcome}, note = '', attempts = 1, claimed_at = created_at, sent_at = created_at, is_sandbox = true,
        has_bounce_address = channel = 'Email',
        error = case
          when ${outcome} = 'Failed' then case when channel = 'Email' then ${BOUNCED} else ${failureOf(30003).error} end
          when ${isCutShort} then ${cutShortWords('Answered', 2)}
          when ${outcome} = 'NoAnswer' then 'Nobody answered.' else '' end,
        duration_seconds = case
          when ${outcome} in ('Answered', 'Voicemail') then length(body) / 12 + 4 when ${isCutShort} then 2 end
      where status in ('Queued', 'Held')`.execute(tx);
  },
};

/** The sample data goes through the real use cases. This dates what they write at `time`. */
export const at = <Result>(tx: AccountTx, time: Date, work: () => Promise<Result>) =>
  withinAccount(tx, tx.accountId, work, time);

/** Starts an occurrence at `time`, with all its recipients. */
export const sendAt = (tx: AccountTx, time: Date, occurrenceId: number) =>
  at(tx, time, async () => {
    await startOccurrence(tx, pastOutbox, occurrenceId);
    await planRemainder(tx, pastOutbox, occurrenceId);
  });

export const receive = (tx: AccountTx, From: string, To: string, Body: string, media?: string[]) =>
  receiveText(tx, pastOutbox, { MessageSid: randomUUID(), From, To, Body, media }, true);

/** A text from the front desk. */
export const reply = (tx: AccountTx, SentFrom: string, RecipientNumber: string, Content: string) =>
  sendDirect(tx, pastOutbox, FRONT_DESK, { SentFrom, RecipientNumber, Content });

export const markRead = (tx: AccountTx, numbers: string[]) =>
  tx.updateTable('conversation').set({ is_read: true }).where('profile_number', 'in', numbers).execute();

/** An event for one group, with the words for each channel that it uses. */
export interface SampleEvent extends EventDraft {
  group: string;
  text?: string;
  call?: string;
  mail?: string;
  attachment?: { name: string; text: string };
}

export async function eventOf(
  tx: AccountTx,
  { group, text, call, mail, attachment, ...fields }: SampleEvent,
) {
  const account = await readAccount(tx);
  const groups = await tx.selectFrom('profile_group').select('id').where('name', '=', group).execute();
  return v.parse(NewEvent, {
    ...fields,
    GroupIds: groups.map(({ id }) => id),
    SMSContent: text && { Content: text },
    VoiceContent: call && { Content: call },
    EmailContent: mail && {
      Subject: fields.Name,
      Display: account.sender_display_name,
      From: account.sender_email,
      ReplyTo: account.reply_to_email,
      Content: toBase64(textToHtml(mail)),
      Attachments: attachment && [{ FileName: attachment.name, Data: toBase64(attachment.text) }],
    },
  });
}
