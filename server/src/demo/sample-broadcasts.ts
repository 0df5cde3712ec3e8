import type { Channel } from '@hearthline/shared-api/events';
import { after, MINUTE } from '../core/clock';
import type { AccountTx } from '../core/database/database';
import { addDays, dayOf, momentAt } from '../core/wall-clock';
import { readAccount } from '../modules/identity';
import { createEvent, readOccurrence } from '../modules/scheduling';
import { ADMIN, at, eventOf, markRead, receive, reply, sendAt, type SampleEvent } from './play-the-past';

interface SampleBroadcast extends SampleEvent {
  /** From the day on which the demo is first run. */
  days: number;
  SendTime: string;
  /** Each carries `text`. */
  channels: Channel[];
  /** Each from another recipient, some with the front desk's answer. */
  replies?: { text: string; answer?: string }[];
}

export const MAPLE_COURT_BROADCASTS: SampleBroadcast[] = [
  {
    Name: 'Flu clinic',
    days: -9,
    SendTime: '10:00',
    group: 'Family',
    channels: ['SMS', 'Email'],
    text: 'Our flu clinic is next week in the library. Please return the consent form to the front desk.',
    attachment: {
      name: 'Flu shot consent.txt',
      text: 'Resident: ________\nI agree to a flu shot. Signed: ________\n',
    },
    replies: [
      { text: 'Can I send the form by e-mail?', answer: 'Yes, to office@maplecourt.example. Thank you!' },
      { text: 'Dad had his shot at the pharmacy already.', answer: 'Thanks, we have told the nurse.' },
    ],
  },
  {
    Name: 'Fire drill',
    days: -6,
    SendTime: '09:30',
    group: 'Staff',
    channels: ['SMS'],
    text: 'There is a fire drill at 2 pm today. Please review your wing’s exit plan.',
  },
  {
    Name: 'Power cut',
    days: -5,
    SendTime: '12:40',
    group: 'Staff',
    channels: ['SMS'],
    IsEmergency: true,
    text: 'The power is out and the generator is running. Check every resident on oxygen now.',
  },
  {
    Name: 'Water off in the East Wing',
    days: -4,
    SendTime: '11:15',
    group: 'East Wing',
    channels: ['Voice'],
    text: 'Hello $$FirstName$$. The water in the East Wing will be off from 1 to 3 pm today for a repair.',
  },
  {
    Name: 'Open night shift',
    days: -3,
    SendTime: '14:00',
    group: 'Staff',
    channels: ['SMS'],
    text: 'We have an open night shift in Memory Care this weekend. Reply if you can take it.',
    replies: [{ text: 'I can take Saturday.', answer: 'It is yours. Thank you!' }],
  },
  {
    Name: 'Bingo moves to the sun room',
    days: -2,
    SendTime: '10:30',
    group: 'Seniors',
    channels: ['Voice', 'SMS'],
    text: 'Bingo is in the sun room today, at the usual time.',
  },
  {
    Name: 'Parking lot repaving',
    days: -1,
    SendTime: '13:00',
    group: 'Family',
    channels: ['SMS', 'Email', 'Voice'],
    text: 'The front lot at $$CommunityName$$ is being repaved this week. Please park behind the building and use the garden entrance.',
    replies: [
      {
        text: 'Is the garden entrance OK for a wheelchair?',
        answer: 'Yes, it has a ramp and an automatic door.',
      },
      { text: 'Thanks for letting us know.' },
      { text: 'Can I stop by at 3 tomorrow to take Mom to lunch?' },
      { text: 'Will the lot be open again by Sunday?' },
    ],
  },
  {
    Name: 'Family council reminder',
    days: 2,
    SendTime: '10:00',
    group: 'Family Council',
    channels: ['SMS', 'Email'],
    text: 'The family council meets tomorrow at 6 pm in the library.',
  },
  {
    Name: 'Choir concert',
    days: 4,
    SendTime: '11:00',
    group: 'Seniors',
    channels: ['Voice'],
    text: 'The choir sings in the dining room at 4 pm today. Everyone is welcome.',
  },
];

export const CEDAR_HOUSE_BROADCASTS: SampleBroadcast[] = [
  {
    Name: 'New visiting hours',
    days: -2,
    SendTime: '09:00',
    group: 'Family',
    channels: ['SMS', 'Email'],
    text: 'From next week, visiting hours at $$CommunityName$$ are 9 am to 8 pm.',
    replies: [{ text: 'Does that include weekends?' }],
  },
];

/** Schedules each broadcast. One whose time has passed is sent too, and gets its replies. */
export async function addSampleBroadcasts(tx: AccountTx, broadcasts: SampleBroadcast[]): Promise<void> {
  const { time_zone } = await readAccount(tx);
  let repliesSoFar = 0;

  for (const { days, channels, replies = [], ...sample } of broadcasts) {
    const StartDate = addDays(dayOf(tx.now, time_zone), days);
    const due = momentAt(StartDate, sample.SendTime, time_zone);
    const on = (channel: Channel) => (channels.includes(channel) ? sample.text : undefined);
    const words = { text: on('SMS'), call: on('Voice'), mail: on('Email') };
    const event = await eventOf(tx, { ...sample, ...words, StartDate });
    const isPast = due < tx.now;
    const { id } = await at(tx, isPast ? due : tx.now, () => createEvent(tx, ADMIN, event, 0));
    if (!isPast) continue;

    const occurrence = await at(tx, due, () => readOccurrence(tx, id, StartDate));
    await sendAt(tx, due, occurrence.id);
    const reached = await tx
      .selectFrom('delivery')
      .select(['destination', 'sender'])
      .where('occurrence_id', '=', occurrence.id)
      .where('status', '=', 'Delivered')
      .orderBy('position')
      .execute();

    for (const [index, { text, answer }] of replies.entries()) {
      const { destination = '', sender = '' } = reached[(repliesSoFar++ * 7) % reached.length] ?? {};
      const time = after(due, (6 + index * 47) * MINUTE);
      await at(tx, time, () => receive(tx, destination, sender, text));
      if (!answer) continue;
      await at(tx, after(time, 9 * MINUTE), () => reply(tx, sender, destination, answer));
      await markRead(tx, [destination]);
    }
  }
}
