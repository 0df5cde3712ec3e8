import { type EventDraft, WEEKDAYS } from '@hearthline/shared-api/events';
import { after, MINUTE } from '../core/clock';
import type { AccountTx } from '../core/database/database';
import { addDays, dayOf, momentAt } from '../core/wall-clock';
import { recordAnswer } from '../modules/delivery';
import { readAccount } from '../modules/identity';
import { createEvent } from '../modules/scheduling';
import { ADMIN, at, eventOf, receive, sendAt, type SampleEvent } from './play-the-past';

const survey = (...answers: string[]) =>
  ({ EventType: 'survey', SurveyResponses: answers.map((Response) => ({ Response })) }) satisfies EventDraft;
const PICNIC = 'Which day suits you for the family picnic?';

/** `days` is each one's start, from the day on which the demo is first run. */
const MAPLE_COURT_EVENTS: (SampleEvent & { days: number })[] = [
  {
    Name: 'Garden club reminder',
    days: -18,
    SendTime: '09:30',
    RRule: 'FREQ=WEEKLY',
    group: 'Garden Club',
    call: 'Good morning $$FirstName$$. The garden club meets on the terrace at 10:30 today.',
  },
  {
    Name: 'Monthly family letter',
    days: 1,
    SendTime: '10:00',
    RRule: 'FREQ=MONTHLY;BYDAY=2TU',
    group: 'Family',
    mail: "This month's activities and menus are ready at the front desk of $$CommunityName$$.",
  },
  {
    Name: 'Dining hours',
    days: -3,
    SendTime: '07:00',
    RRule: 'FREQ=DAILY',
    group: 'Seniors',
    VoiceMessageType: 'OnDemand',
    ExpirationTime: '23:59',
    call: 'Breakfast is served until 9, lunch from noon, and dinner from 5.',
  },
  {
    Name: 'Birthday greetings',
    days: -20,
    SendTime: '10:15',
    EventType: 'lifedate',
    AutomaticDate: 'LD1',
    group: 'Seniors',
    call: 'Happy birthday, $$FirstName$$, from all of us at $$CommunityName$$!',
  },
  {
    Name: 'Renewal reminders',
    days: -20,
    SendTime: '11:30',
    EventType: 'compliance',
    AutomaticDate: 'CD1',
    group: 'Staff',
    mail: '$$FirstName$$, one of your certificates expires on $$Date$$. Please bring the renewal to the office.',
  },
  {
    Name: 'How were the meals?',
    days: -12,
    SendTime: '14:30',
    group: 'Seniors',
    call: 'Hello $$FirstName$$. How were the meals this month?',
    ...survey('Very good', 'Good', 'Fair', 'Poor'),
  },
  {
    Name: 'Family picnic',
    days: -1,
    SendTime: '11:00',
    group: 'Family Council',
    text: PICNIC,
    mail: PICNIC,
    ...survey('Saturday', 'Sunday', 'Neither'),
  },
];

/** Most people answer, and most of those take the first choice. */
async function answer(tx: AccountTx, occurrenceId: number): Promise<void> {
  const asked = await tx
    .selectFrom('delivery')
    .select(['id', 'channel', 'destination', 'sender', 'question'])
    .where('occurrence_id', '=', occurrenceId)
    .where('status', 'in', ['Sent', 'Delivered', 'Answered'])
    .orderBy('position')
    .execute();
  for (const [index, { id, channel, destination, sender, question }] of asked.entries()) {
    const choice = question?.choices[[0, 1, 0, 2, 0, 1, 0][index % 7] ?? 0];
    if (!choice || index % (channel === 'Voice' ? 5 : 3) === 2 || (channel === 'SMS' && index > 4)) continue;
    if (channel !== 'SMS') await recordAnswer(tx, id, choice, channel === 'Voice' ? 'Keypress' : 'Link');
    else await receive(tx, destination, sender, choice.Keypress);
  }
}

/** Maple Court's series, automatic events and surveys, played through the real use cases up to today. */
export async function addSampleSchedule(tx: AccountTx): Promise<void> {
  const today = tx.now;
  const { time_zone } = await readAccount(tx);

  for (const { days, ...sample } of MAPLE_COURT_EVENTS) {
    const StartDate = addDays(dayOf(today, time_zone), days);
    const start = momentAt(StartDate, '06:00', time_zone);
    // The editor's fields hold a weekly rule only when it names its day.
    const RRule = sample.RRule?.replace(
      /WEEKLY$/,
      `WEEKLY;BYDAY=${WEEKDAYS[new Date(StartDate).getUTCDay()]}`,
    );
    const event = await eventOf(tx, { ...sample, StartDate, RRule });
    const { id } = await at(tx, start < today ? start : today, () => createEvent(tx, ADMIN, event, 0));
    const due = tx
      .selectFrom('occurrence')
      .select(['id', 'due_at'])
      .where('event_id', '=', id)
      .where('status', '=', 'Scheduled')
      .where('due_at', '<=', today);
    for (let next; (next = await due.executeTakeFirst());) {
      const occurrence = next;
      await sendAt(tx, occurrence.due_at, occurrence.id);
      if (event.EventType === 'SimpleSurvey')
        await at(tx, after(occurrence.due_at, 4 * MINUTE), () => answer(tx, occurrence.id));
    }
  }
}
