import { toBase64 } from '@hearthline/shared-api';
import { adoptToken, getSession, watchSession } from '.';
import { forgetSession } from './take-token';

const MINUTE = 60_000;
let embeddedInputAt;
let stop;

beforeEach(async () => {
  jest.useFakeTimers();
  embeddedInputAt = undefined;
  const now = Date.now() / 1000;
  const claims = { nameid: '1', AccountId: 1, iat: now, nbf: now, exp: now + 86_400 };
  globalThis.fetch = async () => {
    const EmbeddedIdleSeconds = embeddedInputAt && (Date.now() - embeddedInputAt) / 1000;
    const answer = { AccountDetail: { EnabledFeatures: [] }, EmbeddedIdleSeconds };
    return Object.assign(new Response(), { json: async () => answer });
  };
  forgetSession(undefined);
  await Promise.all([
    adoptToken(`x.${toBase64(JSON.stringify(claims))}.x`),
    jest.advanceTimersByTimeAsync(100),
  ]);
  stop = watchSession();
});

afterEach(() => {
  stop();
  document.body.replaceChildren();
  delete navigator.userActivation;
  jest.useRealTimers();
});

async function statusAfter(minutes) {
  await jest.advanceTimersByTimeAsync(minutes * MINUTE);
  return getSession().status;
}

function focusFrame() {
  const frame = document.body.appendChild(document.createElement('iframe'));
  frame.tabIndex = 0;
  frame.focus();
  return frame;
}

const TYPING = {
  'a frame of the same origin': (frame) => frame.contentDocument.body.dispatchEvent(new Event('keydown')),
  'a frame of another origin': (frame) => {
    Object.defineProperty(frame, 'contentDocument', { value: null });
    navigator.userActivation = { isActive: true };
    setTimeout(() => (navigator.userActivation.isActive = false), 5000);
  },
  'a page that another site embeds': () => (embeddedInputAt = Date.now()),
};

test.each(Object.keys(TYPING))('typing in %s holds off the logout, until it stops', async (place) => {
  const frame = focusFrame();
  await statusAfter(10);
  TYPING[place](frame);
  expect(await statusAfter(15)).toBe('signed-in');
  expect(await statusAfter(2)).toBe('signed-out');
});

test('a frame that only has the focus does not', async () => {
  focusFrame();
  expect(await statusAfter(17)).toBe('signed-out');
});
