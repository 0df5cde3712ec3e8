import { toBase64 } from '@hearthline/shared-api';
import { countUnreadConversations, getConversation, listMessages } from '@hearthline/shared-api/inbox';
import { act, renderHook, waitFor } from '@testing-library/react';
import {
  adoptToken,
  callApi,
  client,
  getSession,
  missingFor,
  restoreSession,
  signIn,
  signOut,
  useApi,
  useRefresh,
} from '.';
import { setSession } from './session-store';
import { writeNote } from './tab-notes';
import { followOtherTabs, forgetSession } from './take-token';
import { readToken, writeToken } from './token-cookie';

const tokenFor = (claims = {}) => `x.${toBase64(JSON.stringify({ nameid: '1', AccountId: 1, ...claims }))}.x`;
const info = (CommunityName = 'Maple Court') => ({
  AccountDetail: { CommunityName, EnabledFeatures: ['sms-inbox'] },
});
const refuse = (status, Message = 'No') => Response.json({ Message }, { status });

let answers;
let requests;

beforeEach(() => {
  requests = [];
  answers = { '/api/v2/user/info': () => info(), '/api/auth/token': () => refuse(401) };
  globalThis.fetch = async (request) => {
    requests.push(request);
    const answer = await answers[new URL(request.url).pathname](request);
    return answer instanceof Response ? answer : Response.json(answer);
  };
  forgetSession(undefined);
});

describe('the session', () => {
  test('signing in decodes the user and loads the account, and the next page load restores both', async () => {
    const token = tokenFor({ FirstName: 'Zoë', role: 'Admin' });
    answers['/api/auth/token'] = () => ({ Access_Token: token });
    await signIn({ userName: 'zoe', password: 'secret' });
    setSession({ status: 'signed-out' });
    await restoreSession();

    expect(getSession()).toMatchObject({
      status: 'signed-in',
      user: { FirstName: 'Zoë', roles: ['Admin'], permissions: [] },
      info: info(),
    });
    expect(requests.map((request) => request.headers.get('Authorization'))).toEqual([
      null,
      `Bearer ${token}`,
      `Bearer ${token}`,
    ]);
  });

  test('a wrong password is no expired session', async () => {
    answers['/api/auth/token'] = () => refuse(401, 'Wrong password');
    await expect(signIn({ userName: 'zoe', password: 'x' })).rejects.toThrow('Wrong password');
    expect(getSession()).toEqual({ status: 'signed-out' });
  });

  test('a stored text that is no token is removed', async () => {
    writeToken('nonsense');
    await restoreSession();
    expect([getSession(), readToken()]).toEqual([{ status: 'signed-out', reason: 'bad-token' }, undefined]);
  });

  test('the token is kept when the account fails to load, so that a retry needs no password', async () => {
    answers['/api/v2/user/info'] = () => refuse(503);
    await adoptToken(tokenFor());
    expect(getSession()).toMatchObject({ status: 'loading', error: { status: 503 } });
    answers['/api/v2/user/info'] = () => info();
    await restoreSession();
    expect(getSession().status).toBe('signed-in');
  });

  test('a 401 ends it', async () => {
    await adoptToken(tokenFor());
    answers[countUnreadConversations.path] = () => refuse(401);
    await expect(callApi(countUnreadConversations)).rejects.toMatchObject({ status: 401 });
    expect([getSession(), readToken()]).toEqual([{ status: 'signed-out', reason: 'timeout' }, undefined]);
  });

  test.each([
    ['account', () => info('Cedar House')],
    ['401', () => refuse(401)],
  ])('a late %s of an earlier token does not touch it', async (_, lateAnswer) => {
    let release;
    answers['/api/v2/user/info'] = () => new Promise((resolve) => (release = resolve));
    const earlier = adoptToken(tokenFor({ sid: 'earlier' }));
    await waitFor(() => expect(release).toBeDefined());
    answers['/api/v2/user/info'] = () => info();
    await adoptToken(tokenFor());
    release(lateAnswer());
    await earlier;
    expect(getSession()).toMatchObject({ status: 'signed-in', user: { AccountId: 1 }, info: info() });
  });

  test('a timeout in another tab is named as one, although its note comes after the cookie has gone', async () => {
    await adoptToken(tokenFor());
    writeToken(undefined);
    followOtherTabs();
    expect(getSession().status).toBe('signed-out');
    writeNote('ended-by', 'timeout');
    followOtherTabs();
    expect(getSession()).toEqual({ status: 'signed-out', reason: 'timeout' });
  });

  test('logging out works without the server', async () => {
    await adoptToken(tokenFor());
    answers['/api/auth/logout'] = () => Promise.reject(new TypeError('Failed to fetch'));
    await signOut();
    expect([getSession(), readToken()]).toEqual([{ status: 'signed-out', reason: 'logout' }, undefined]);
  });

  test('gates tell a missing permission from a missing feature', async () => {
    expect(missingFor(getSession(), {})).toBe('permission');
    await adoptToken(tokenFor({ permissions: 'Inbox:Read' }));
    expect(missingFor(getSession(), { permission: 'Inbox:Read', feature: 'sms-inbox' })).toBeUndefined();
    expect(missingFor(getSession(), { permission: 'Inbox:Create' })).toBe('permission');
    expect(missingFor(getSession(), { feature: 'quick-broadcast' })).toBe('feature');
  });
});

describe('calls', () => {
  beforeEach(() => adoptToken(tokenFor()));

  test('parameters stay inside their segment, and empty query values are left out', async () => {
    answers['/api/v2/Inbox/SMSConversations/a%2F..%3F/Messages'] = () => ({});
    await callApi(listMessages, {
      params: { conversationId: 'a/..?' },
      query: { page: 2, search: '', size: null },
    });
    expect(new URL(requests.at(-1).url).search).toBe('?page=2');
  });

  test('one under way is answered although the same user signs in again in another tab', async () => {
    let release;
    answers[countUnreadConversations.path] = () => new Promise((resolve) => (release = resolve));
    const count = callApi(countUnreadConversations);
    await waitFor(() => expect(release).toBeDefined());
    writeToken(tokenFor({ sid: 'second' }));
    release(3);
    expect(await count).toBe(3);
    expect(getSession()).toMatchObject({ status: 'signed-in', user: { sid: 'second' } });
  });

  test('the token goes to no other origin', async () => {
    answers['/elsewhere'] = () => ({});
    await client('https://other.example/elsewhere');
    expect(requests.at(-1).headers.has('Authorization')).toBe(false);
  });

  test.each([
    [() => refuse(404, 'No such conversation'), 404, 'No such conversation'],
    [() => new Response('<h1>Bad gateway</h1>', { status: 502 }), 502, 'status 502'],
    [() => Promise.reject(new TypeError('Failed to fetch')), 0, 'could not be reached'],
  ])('a failure is an ApiError in plain words (%#)', async (answer, status, words) => {
    answers['/api/v2/Inbox/SMSConversations/1'] = answer;
    const error = await callApi(getConversation, { params: { conversationId: 1 } }).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: 'ApiError', status, message: expect.stringContaining(words) });
  });

  test('useApi loads again on useRefresh', async () => {
    answers[countUnreadConversations.path] = () => 3;
    const { result } = renderHook(() => ({
      count: useApi(countUnreadConversations, {}).data,
      refresh: useRefresh(),
    }));
    await waitFor(() => expect(result.current.count).toBe(3));

    answers[countUnreadConversations.path] = () => 4;
    await act(() => result.current.refresh(countUnreadConversations));
    expect(result.current.count).toBe(4);
  });
});
