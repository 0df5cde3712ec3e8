import type { Channel } from '@hearthline/shared-api';

export interface SampleBroadcast {
  name: string;
  /** From the day on which the demo is first run. */
  days: number;
  time: string;
  group: string;
  channels: Channel[];
  text: string;
  isEmergency?: boolean;
  attachment?: { name: string; text: string };
  /** Each from another recipient, some with the front desk's answer. */
  replies?: { text: string; answer?: string }[];
}

export const MAPLE_COURT_BROADCASTS: SampleBroadcast[] = [
  {
    name: 'Flu clinic',
    days: -9,
    time: '10:00',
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
    name: 'Fire drill',
    days: -6,
    time: '09:30',
    group: 'Staff',
    channels: ['SMS'],
    text: 'There is a fire drill at 2 pm today. Please review your wing’s exit plan.',
  },
  {
    name: 'Power cut',
    days: -5,
    time: '12:40',
    group: 'Staff',
    channels: ['SMS'],
    isEmergency: true,
    text: 'The power is out and the generator is running. Check every resident on oxygen now.',
  },
  {
    name: 'Water off in the East Wing',
    days: -4,
    time: '11:15',
    group: 'East Wing',
    channels: ['Voice'],
    text: 'Hello $$FirstName$$. The water in the East Wing will be off from 1 to 3 pm today for a repair.',
  },
  {
    name: 'Open night shift',
    days: -3,
    time: '14:00',
    group: 'Staff',
    channels: ['SMS'],
    text: 'We have an open night shift in Memory Care this weekend. Reply if you can take it.',
    replies: [{ text: 'I can take Saturday.', answer: 'It is yours. Thank you!' }],
  },
  {
    name: 'Bingo moves to the sun room',
    days: -2,
    time: '10:30',
    group: 'Seniors',
    channels: ['Voice', 'SMS'],
    text: 'Bingo is in the sun room today, at the usual time.',
  },
  {
    name: 'Parking lot repaving',
    days: -1,
    time: '13:00',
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
    name: 'Family council reminder',
    days: 2,
    time: '10:00',
    group: 'Family Council',
    channels: ['SMS', 'Email'],
    text: 'The family council meets tomorrow at 6 pm in the library.',
  },
  {
    name: 'Choir concert',
    days: 4,
    time: '11:00',
    group: 'Seniors',
    channels: ['Voice'],
    text: 'The choir sings in the dining room at 4 pm today. Everyone is welcome.',
  },
];

export const CEDAR_HOUSE_BROADCASTS: SampleBroadcast[] = [
  {
    name: 'New visiting hours',
    days: -2,
    time: '09:00',
    group: 'Family',
    channels: ['SMS', 'Email'],
    text: 'From next week, visiting hours at $$CommunityName$$ are 9 am to 8 pm.',
    replies: [{ text: 'Does that include weekends?' }],
  },
];
