import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { DEMO_PASSWORD } from '../support/sign-in';
import { OWNER } from './cluster';

const GIVE_UP_AFTER_MS = 90_000;

/** The owner's API client. It takes the web processes in turn, and repeats a call that fails under the same key. */
export function createPatientClient(webUrls: string[]) {
  const tokens = new Map<number | undefined, string>();
  let turn = 0;

  async function request(path: string, token?: string, body?: object): Promise<Response> {
    const isFile = body instanceof Buffer;
    const signal = AbortSignal.timeout(GIVE_UP_AFTER_MS);
    const options = {
      signal,
      method: body ? 'POST' : 'GET',
      headers: {
        'Idempotency-Key': randomUUID(),
        'Content-Type': isFile ? 'application/octet-stream' : 'application/json',
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: isFile ? body : JSON.stringify(body),
    };
    while (!signal.aborted) {
      const answer = await fetch(webUrls[turn++ % webUrls.length] + path, options).catch(() => undefined);
      if (answer && answer.status < 500) return answer;
      await answer?.body?.cancel();
      await pause(500);
    }
    throw new Error(`${path} kept failing for ${GIVE_UP_AFTER_MS / 1000} seconds.`);
  }

  async function read<Answer>(answer: Response): Promise<Answer> {
    if (!answer.ok) throw new Error(`${answer.url} answered ${answer.status}: ${await answer.text()}`);
    return JSON.parse((await answer.text()) || 'null');
  }

  async function signIn(AccountId?: number): Promise<string> {
    if (AccountId)
      return (await call<{ Token: string }>('/api/v2/user/accountSelection', { AccountId })).Token;
    const answer = await request('/api/auth/token', undefined, { userName: OWNER, password: DEMO_PASSWORD });
    return (await read<{ Access_Token: string }>(answer)).Access_Token;
  }

  /** With a body it is a POST. A run outlasts a token. */
  async function call<Answer>(path: string, body?: object, accountId?: number): Promise<Answer> {
    const known = tokens.get(accountId);
    const answer = known ? await request(path, known, body) : undefined;
    if (answer && answer.status !== 401) return read(answer);
    const token = await signIn(accountId);
    tokens.set(accountId, token);
    return read(await request(path, token, body));
  }

  return call;
}
export type Client = ReturnType<typeof createPatientClient>;
