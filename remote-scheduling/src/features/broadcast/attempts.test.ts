import { cameFromEarlier } from './attempts';

const text = { Content: 'Leave now' };
const now = { GroupIds: [1], ProfileIds: [], IsEmergency: false, SendNow: true, SMSContent: text };
const later = { ...now, SendNow: false, StartDate: '2031-03-12', SendTime: '09:00' };
const emergency = { ...now, IsEmergency: true };
const eventOf = (attempt) => ({
  ...{ StartDate: '2031-03-10', SendTime: '14:05', ...attempt },
  VoiceContent: attempt.IsEmergency ? text : null,
});

it.each([
  ['another time', later, { ...later, SendTime: '10:00' }],
  ['now in place of later', later, now],
  ['later in place of now', now, later],
  ['an emergency in place of a broadcast', now, emergency],
  ['other words in an emergency', emergency, { ...emergency, SMSContent: { Content: 'Stay' } }],
])('tells which attempt made the event: %s', (_, first, second) => {
  expect(cameFromEarlier(eventOf(first), second, [first])).toBe(true);
  expect(cameFromEarlier(eventOf(second), second, [first])).toBe(false);
  expect(cameFromEarlier(eventOf(first), first, [first])).toBe(false);
});
