import { readSettings } from '../../../core/settings';
import { secondsToSend } from './sending-time';

const send = (accountId: number, messages: number, more = {}) => ({
  channel: 'SMS',
  accountId,
  sender: `61755501${accountId}0`,
  priority: 2,
  messages,
  units: messages,
  ...more,
});
const calls = { channel: 'Voice' };
const CAP = { SMS_PER_SECOND: '2', SMS_PER_SECOND_TOTAL: '3' };

test.each([
  ['texts alone, by their segments', send(1, 50, { units: 100 }), [], {}, 100],
  ["texts beside another number's", send(1, 100), [send(2, 500)], {}, 100],
  ["texts behind their own number's", send(1, 100), [send(1, 30)], {}, 130],
  ["an emergency before its own number's", send(1, 100, { priority: 0 }), [send(1, 30)], {}, 100],
  ['texts that share a cap until the other ends', send(1, 100), [send(2, 30)], CAP, 20 + 35],
  [
    "texts that get what another's emergency leaves of a cap",
    send(1, 10),
    [send(2, 99, { priority: 0 })],
    CAP,
    10,
  ],
  [
    'calls in turn with two other accounts',
    send(1, 100, calls),
    [send(2, 500, calls), send(3, 20, calls)],
    {},
    220,
  ],
  ["calls behind another's emergency", send(1, 10, calls), [send(2, 50, { ...calls, priority: 0 })], {}, 60],
  ['mail, by its connections', send(1, 100, { channel: 'Email' }), [send(2, 500, calls)], {}, 10],
])('%s', (_name, own, waiting, environment, seconds) => {
  expect(secondsToSend(own, 0, { waiting, rates: new Map() }, readSettings(environment))).toBeCloseTo(
    seconds,
  );
});

test("a number's own rate counts, and so does what leaves before the send starts", () => {
  const load = { waiting: [send(1, 300)], rates: new Map([[send(1, 0).sender, 4]]) };
  expect(secondsToSend(send(1, 100), 60, load, readSettings({}))).toBeCloseTo((60 + 100) / 4);
});
