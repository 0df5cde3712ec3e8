import { isLoopbackUrl } from '../loopback';

const TIMEOUT_MS = 15_000;

export interface Visitor {
  accessToken: string;
  name: string;
  userName: string;
  account: string;
}

interface Request {
  body?: object;
  headers: Record<string, string>;
}

/** Rejects with the portal's own words when it refuses. */
async function ask<Answer>(address: string, { body, headers }: Request): Promise<Answer> {
  if (!isLoopbackUrl(address)) throw new Error(`The sandbox calls only this machine, not ${address}.`);
  const response = await fetch(address, {
    method: body ? 'POST' : 'GET',
    headers: { ...headers, 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = (await response.json()) as Answer & { Message?: string };
  if (!response.ok) throw new Error(answer.Message);
  return answer;
}

const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

/** Trades a single-use token for the session, and asks the portal whose it is. */
export async function redeem(portalUrl: string, ownOrigin: string, token: string): Promise<Visitor> {
  const { Access_Token: accessToken } = await ask<{ Access_Token: string }>(
    `${portalUrl}/api/auth/exchange`,
    {
      body: { Token: token },
      headers: { Origin: ownOrigin },
    },
  );
  return whoseIs(portalUrl, accessToken);
}

/** Rejects once the session has ended. */
export async function whoseIs(portalUrl: string, accessToken: string): Promise<Visitor> {
  const headers = bearer(accessToken);
  const [user, info] = await Promise.all([
    ask<{ FirstName: string; LastName: string; UserName: string }>(`${portalUrl}/api/v2/user`, { headers }),
    ask<{ AccountDetail: { CommunityName: string } }>(`${portalUrl}/api/v2/user/info`, { headers }),
  ]);
  return {
    accessToken,
    name: `${user.FirstName} ${user.LastName}`,
    userName: user.UserName,
    account: info.AccountDetail.CommunityName || 'your community',
  };
}

/** The address that opens the portal with this session. */
export async function wayBack(portalUrl: string, accessToken: string): Promise<string> {
  const { Token } = await ask<{ Token: string }>(`${portalUrl}/api/v2/user/exchangeToken`, {
    body: {},
    headers: bearer(accessToken),
  });
  return `${portalUrl}/ds?token=${encodeURIComponent(Token)}`;
}
