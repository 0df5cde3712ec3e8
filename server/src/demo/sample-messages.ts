import { randomUUID } from 'node:crypto';
import { NewEvent, textToHtml, toBase64 } from '@hearthline/shared-api';
import { sql } from 'kysely';
import moment from 'moment-timezone';
import * as v from 'valibot';
import { after, MINUTE } from '../core/clock';
import { type AccountTx, type Tx, withinAccount } from '../core/database/database';
import { receiveText } from '../modules/conversations';
import { cutShortWords, type Outbox, storeDeliveries } from '../modules/delivery';
import { type Account, readAccount } from '../modules/identity';
import { sendDirect } from '../modules/inbox';
import { createEvent, readOccurrence, startOccurrence } from '../modules/scheduling';
import { judgeRefusal } from '../providers/smtp-refusals';
import { failureOf } from '../providers/twilio-reports';
import type { SampleBroadcast } from './sample-broadcasts';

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

async function eventOf(
  tx: AccountTx,
  account: Account,
  sample: SampleBroadcast,
  due: moment.Moment,
): Promise<NewEvent> {
  const { name, group, text, channels, attachment } = sample;
  const { id } = await tx
    .selectFrom('profile_group')
    .select('id')
    .where('name', '=', group)
    .executeTakeFirstOrThrow();
  return v.parse(NewEvent, {
    Name: name,
    IsEmergency: sample.isEmergency,
    GroupIds: [id],
    StartDate: due.format('YYYY-MM-DD'),
    SendTime: due.format('HH:mm'),
    SMSContent: channels.includes('SMS') ? { Content: text } : null,
    VoiceContent: channels.includes('Voice') ? { Content: text } : null,
    emailSelected: channels.includes('Email'),
    EmailContent: {
      Subject: name,
      Display: account.sender_display_name,
      From: account.sender_email,
      ReplyTo: account.reply_to_email,
      Content: toBase64(textToHtml(text)),
      Attachments: attachment && [{ FileName: attachment.name, Data: toBase64(attachment.text) }],
    },
  });
}

/** Plays an account's recent days through the real use cases, each dated when it would have happened. */
export async function addSampleMessages(
  tx: Tx,
  accountId: number,
  broadcasts: SampleBroadcast[],
): Promise<void> {
  const today = tx.now;
  const at = <Result>(time: Date, work: (own: AccountTx) => Promise<Result>) =>
    withinAccount(tx, accountId, work, time);
  const account = await at(today, readAccount);
  let repliesSoFar = 0;

  for (const sample of broadcasts) {
    const day = moment.tz(today, account.time_zone).add(sample.days, 'days').format('YYYY-MM-DD');
    const due = moment.tz(`${day} ${sample.time}`, account.time_zone);
    const isPast = due.isBefore(today);
    const event = await at(isPast ? due.toDate() : today, async (own) =>
      createEvent(own, ADMIN, await eventOf(own, account, sample, due), 0),
    );
    if (!isPast) continue;

    const reached = await at(due.toDate(), async (own) => {
      const occurrence = await readOccurrence(own, event.id, day);
      await startOccurrence(own, pastOutbox, occurrence.id);
      const texts = own
        .selectFrom('delivery')
        .where('occurrence_id', '=', occurrence.id)
        .where('status', '=', 'Delivered');
      return texts.select(['destination', 'sender']).orderBy('position').execute();
    });

    for (const [index, { text, answer }] of (sample.replies ?? []).entries()) {
      const { destination = '', sender = '' } = reached[(repliesSoFar++ * 7) % reached.length] ?? {};
      const time = after(due.toDate(), (6 + index * 47) * MINUTE);
      await at(time, (own) =>
        receiveText(
          own,
          pastOutbox,
          { MessageSid: randomUUID(), From: destination, To: sender, Body: text },
          true,
        ),
      );
      if (!answer) continue;
      await at(after(time, 9 * MINUTE), async (own) => {
        await sendDirect(own, pastOutbox, FRONT_DESK, {
          SentFrom: sender,
          RecipientNumber: destination,
          Content: answer,
        });
        await own
          .updateTable('conversation')
          .set({ is_read: true })
          .where('profile_number', '=', destination)
          .execute();
      });
    }
  }
}
