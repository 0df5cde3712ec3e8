import ky from 'ky';
import { portalOrigin } from './portal-origin';
import { getSession, setSession } from './session-store';
import { writeToken } from './token-cookie';

function currentBearer(): string | undefined {
  const session = getSession();
  return session.status === 'signed-out' ? undefined : `Bearer ${session.token}`;
}

/** ky with the user's token. It never retries: repeating a send is the caller's decision. */
export const client = ky.create({
  retry: 0,
  timeout: 120_000,
  hooks: {
    beforeRequest: [
      (request) => {
        const bearer = currentBearer();
        if (bearer && new URL(request.url).origin === portalOrigin())
          request.headers.set('Authorization', bearer);
      },
    ],
    afterResponse: [
      (request, _options, response) => {
        // A late refusal of an earlier token says nothing about the present session.
        if (response.status !== 401 || request.headers.get('Authorization') !== currentBearer()) return;
        writeToken(undefined);
        setSession({ status: 'signed-out', reason: 'timeout' });
      },
    ],
  },
});
