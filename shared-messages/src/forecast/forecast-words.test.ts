import { headlineOf, pauseWarning, remarksOn } from './forecast-words';

const plain = { People: 180, Texts: 342, Segments: 342, Calls: 0, Emails: 0, Held: 0, Seconds: 342 };
const forecast = (fields) => ({ ...plain, Duplicates: 0, OtherLanguages: 0, PausedChannels: [], ...fields });

it.each([
  [{}, '342 texts to 180 people, about 6 minutes'],
  [
    { People: 1, Texts: 1, Calls: 2, Emails: 1, Seconds: 2 },
    '1 text, 1 e-mail, and 2 calls to 1 person, under a minute',
  ],
  [{ Texts: 9000, Seconds: 9000 }, '9,000 texts to 180 people, about 2.5 hours'],
  [{ Held: 342, Seconds: 0 }, '342 texts to 180 people'],
  [{ PausedChannels: ['SMS'] }, '342 texts to 180 people'],
  [{ People: 0, Texts: 0 }, 'Nobody would get this message'],
  [{ People: 0, Texts: 0, OnDemand: 1 }, '1 person can hear it by calling the On Demand line'],
])('words %j', (fields, words) => expect(headlineOf(forecast(fields))).toBe(words));

it('remarks only on what is out of the ordinary', () => {
  expect(remarksOn(forecast({ OnDemand: 0 }))).toEqual([]);
  expect(remarksOn(forecast({ OnDemand: 9 }))).toEqual([
    '9 people can hear it by calling the On Demand line.',
  ]);
  expect(remarksOn(forecast({ Held: 1, Segments: 684, OtherLanguages: 2 }))).toEqual([
    '1 message will wait until do-not-call hours end.',
    'The texts are long, and count as 684 segments.',
    '2 people prefer another language, and will get it as written.',
  ]);
});

it('does not tell an emergency to wait for a paused channel', () => {
  const paused = forecast({ PausedChannels: ['SMS', 'Voice'] });
  expect(pauseWarning(paused, false)).toMatch(/paused for texts and calls\. They will wait/);
  expect(pauseWarning(paused, true)).toMatch(/still tried/);
});
