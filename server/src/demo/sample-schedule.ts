import { randomUUID } from 'node:crypto';
import { type EventDraft, NewEvent, textToHtml, toBase64, WEEKDAYS } from '@hearthline/shared-api';
import * as v from 'valibot';
import { after, MINUTE } from '../core/clock';
import { type AccountTx, type Tx, withinAccount } from '../core/database/database';
import { addDays, dayOf, momentAt } from '../core/wall-clock';
import { receiveText } from '../modules/conversations';
import { recordAnswer } from '../modules/delivery';
import { type Account, readAccount } from '../modules/identity';
import { createEvent, startOccurrence } from '../modules/scheduling';
import { ADMIN, pastOutbox } from './sample-messages';

interface SampleEvent extends EventDraft {
  /** Its start, from the day on which the demo is first run. */
  days: number;
  group: string;
  text?: string;
  call?: string;
  mail?: string;
}

const survey = (...answers: string[]) =>
  ({ EventType: 'survey', SurveyResponses: answers.map((Response) => ({ Response })) }) satisfies EventDraft;
const PICNIC = 'Which day suits you for the family picnic?';
const MEALS = 'Hello $$FirstName$$. How were the meals this month?';

const MAPLE_COURT_EVENTS: SampleEvent[] = [
  {
    ...{
      Name: 'Garden club reminder',
      days: -18,
      SendTime: '09:30',
      RRule: 'FREQ=WEEKLY',
      group: 'Garden Club',
    },
    call: 'Good morning $$FirstName$$. The garden club meets on the terrace at 10:30 today.',
  },
  {
    ...{
      Name: 'Monthly family letter',
      days: 1,
      SendTime: '10:00',
      RRule: 'FREQ=MONTHLY;BYDAY=2TU',
      group: 'Family',
    },
    mail: "This month's activities and menus are ready at the front desk of $$CommunityName$$.",
  },
  {
    ...{ Name: 'Dining hours', days: -3, SendTime: '07:00', RRule: 'FREQ=DAILY', group: 'Seniors' },
    ...{ VoiceMessageType: 'OnDemand', ExpirationTime: '23:59' },
    call: 'Breakfast is served until 9, lunch from noon, and dinner from 5.',
  },
  {
    ...{
      Name: 'Birthday greetings',
      days: -20,
      SendTime: '10:15',
      EventType: 'lifedate',
      AutomaticDate: 'LD1',
      group: 'Seniors',
    },
    call: 'Happy birthday, $$FirstName$$, from all of us at $$CommunityName$$!',
  },
  {
    ...{
      Name: 'Renewal reminders',
      days: -20,
      SendTime: '11:30',
      EventType: 'compliance',
      AutomaticDate: 'CD1',
      group: 'Staff',
    },
    mail: '$$FirstName$$, one of your certificates expires on $$Date$$. Please bring the renewal to the office.',
  },
  {
    ...{ Name: 'How were the meals?', days: -12, SendTime: '14:30', group: 'Seniors', call: MEALS },
    ...survey('Very good', 'Good', 'Fair', 'Poor'),
  },
  {
    ...{
      Name: 'Family picnic',
      days: -1,
      SendTime: '11:00',
      group: 'Family Council',
      text: PICNIC,
      mail: PICNIC,
    },
    ...survey('Saturday', 'Sunday', 'Neither'),
  },
];

async function eventOf(
  tx: AccountTx,
  account: Account,
  { days: _days, group, text, call, mail, ...fields }: SampleEvent,
) {
  const { id } = await tx
    .selectFrom('profile_group')
    .select('id')
    .where('name', '=', group)
    .executeTakeFirstOrThrow();
  const StartDate = dayOf(tx.now, account.time_zone);
  return v.parse(NewEvent, {
    ...fields,
    // The editor's fields hold a weekly rule only when it names its day.
    RRule: fields.RRule?.replace(/WEEKLY$/, `WEEKLY;BYDAY=${WEEKDAYS[new Date(StartDate).getUTCDay()]}`),
    GroupIds: [id],
    StartDate,
    SMSContent: text && { Content: text },
    VoiceContent: call && { Content: call },
    EmailContent: mail && {
      Subject: fields.Name,
      Display: account.sender_display_name,
      From: account.sender_email,
      ReplyTo: account.reply_to_email,
      Content: toBase64(textToHtml(mail)),
    },
  });
}

/** Most people answer, and most of those take the first choice. */
async function answer(tx: AccountTx, occurrenceId: number): Promise<void> {
  const asked = await tx
    .selectFrom('delivery')
    .select(['id', 'channel', 'destination', 'sender', 'question'])
    .where('occurrence_id', '=', occurrenceId)
    .where('status', 'in', ['Sent', 'Delivered', 'Answered'])
    .orderBy('position')
    .execute();
  for (const [at, { id, channel, destination, sender, question }] of asked.entries()) {
    const choice = question?.choices[[0, 1, 0, 2, 0, 1, 0][at % 7] ?? 0];
    if (!choice || at % (channel === 'Voice' ? 5 : 3) === 2 || (channel === 'SMS' && at > 4)) continue;
    if (channel !== 'SMS') await recordAnswer(tx, id, choice, channel === 'Voice' ? 'Keypress' : 'Link');
    else
      await receiveText(
        tx,
        pastOutbox,
        { MessageSid: randomUUID(), From: destination, To: sender, Body: choice.Keypress },
        true,
      );
  }
}

/** Maple Court's series, automatic events and surveys, played through the real use cases up to today. */
export async function addSampleSchedule(tx: Tx, accountId: number): Promise<void> {
  const today = tx.now;
  const at = <Result>(time: Date, work: (own: AccountTx) => Promise<Result>) =>
    withinAccount(tx, accountId, work, time);
  const account = await at(today, readAccount);

  for (const sample of MAPLE_COURT_EVENTS) {
    const start = momentAt(addDays(dayOf(today, account.time_zone), sample.days), '06:00', account.time_zone);
    const event = await at(start, (own) => eventOf(own, account, sample));
    const { id } = await at(start < today ? start : today, (own) => createEvent(own, ADMIN, event, 0));
    const due = tx
      .selectFrom('occurrence')
      .select(['id', 'due_at'])
      .where('event_id', '=', id)
      .where('status', '=', 'Scheduled')
      .where('due_at', '<=', today);
    for (let next; (next = await due.executeTakeFirst());) {
      const occurrence = next;
      await at(occurrence.due_at, (own) => startOccurrence(own, pastOutbox, occurrence.id));
      if (event.EventType === 'SimpleSurvey')
        await at(after(occurrence.due_at, 4 * MINUTE), (own) => answer(own, occurrence.id));
    }
  }
}
