import { defineCall, toBase64 } from '@hearthline/shared-api';
import { renderHook, waitFor } from '@testing-library/react';
import { createElement } from 'react';
import { SWRConfig } from 'swr';
import * as v from 'valibot';
import { adoptToken, callApi, getSession, onCallFailure, useApi } from '.';

const callWith = (method) => defineCall({ method, path: '/api/thing', summary: '', response: v.string() });
const token = (jti) => `x.${toBase64(JSON.stringify({ nameid: '1', AccountId: 1, jti }))}.x`;
const refuse = (status, headers?) => () => Response.json({ Message: 'No' }, { status, headers });
const lose = () => Promise.reject(new TypeError('Failed to fetch'));
const succeed = () => Response.json('done');

let askedAt: number[];

/** The last answer is given from then on. */
async function answerWith(...answers) {
  askedAt = [];
  globalThis.fetch = async ({ url }) => {
    if (url.endsWith('/user/info')) return Response.json({ AccountDetail: { EnabledFeatures: [] } });
    if (url.endsWith('/auth/token')) return Response.json({ Access_Token: token('renewed') });
    return (answers[askedAt.push(Date.now()) - 1] ?? answers.at(-1))();
  };
  await adoptToken(token('first'));
}

test('a read outlasts a lost connection and a passing refusal, and neither is reported', async () => {
  await answerWith(lose, refuse(502), succeed);
  const report = jest.fn();
  const stop = onCallFailure(report);
  expect(await callApi(callWith('GET'))).toBe('done');
  stop();
  expect(report).not.toHaveBeenCalled();
});

test.each([
  ['a failing server', refuse(500), 500, 3],
  ['a lost connection', lose, 0, 3],
  ['a verdict', refuse(404), 404, 1],
  ['a long Retry-After', refuse(429, { 'Retry-After': '60' }), 429, 1],
])('a read gives up on %s', async (_, answer, status, requests) => {
  await answerWith(answer);
  await expect(callApi(callWith('GET'))).rejects.toMatchObject({ name: 'ApiError', status });
  expect(askedAt).toHaveLength(requests);
});

test('a read waits for as long as Retry-After says', async () => {
  await answerWith(refuse(503, { 'Retry-After': '1' }), succeed);
  await callApi(callWith('GET'));
  expect(askedAt[1] - askedAt[0]).toBeGreaterThan(950);
});

test('a token that expires between two tries is renewed', async () => {
  await answerWith(lose, lose, refuse(401), succeed);
  expect(await callApi(callWith('GET'))).toBe('done');
  expect(getSession().status).toBe('signed-in');
});

describe.each(['POST', 'PUT', 'DELETE'])('a %s', (method) => {
  test.each([
    ['a lost connection', lose, 0],
    ['a 503', refuse(503, { 'Retry-After': '0' }), 503],
  ])('is not repeated after %s', async (_, answer, status) => {
    await answerWith(answer, succeed);
    await expect(callApi(callWith(method))).rejects.toMatchObject({ name: 'ApiError', status });
    expect(askedAt).toHaveLength(1);
  });
});

test("useApi retries a POST that reads, and SWR adds no tries to the client's", async () => {
  await answerWith(refuse(500));
  const onErrorRetry = jest.fn();
  const wrapper = ({ children }) => createElement(SWRConfig, { value: { onErrorRetry } }, children);
  const { result } = renderHook(() => useApi(callWith('POST'), {}).error, { wrapper });
  await waitFor(() => expect(result.current?.status).toBe(500));
  expect(askedAt).toHaveLength(3);
  expect(onErrorRetry).not.toHaveBeenCalled();
});
