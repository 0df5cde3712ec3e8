import { DEMO_PASSWORD } from './sign-in';

/** Signs in over the API as one of the demo's users. Any answer but a success throws. */
export async function openApi(portalUrl: string, userName: string, AccountId?: number) {
  let authorization = {};

  async function call(method: string, path: string, body?: object) {
    const isFile = body instanceof Buffer;
    const response = await fetch(portalUrl + path, {
      method,
      headers: {
        ...authorization,
        ...(body && { 'Content-Type': isFile ? 'text/csv' : 'application/json' }),
      },
      body: isFile ? body : JSON.stringify(body),
    });
    if (!response.ok)
      throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return response.status === 204 ? undefined : response.json();
  }

  const { Access_Token } = await call('POST', '/api/auth/token', { userName, password: DEMO_PASSWORD });
  authorization = { Authorization: `Bearer ${Access_Token}` };
  if (AccountId) {
    const { Token } = await call('POST', '/api/v2/user/accountSelection', { AccountId });
    authorization = { Authorization: `Bearer ${Token}` };
  }
  return {
    /** For a request that is made in some other way. */
    authorization,
    get: (path: string) => call('GET', path),
    /** A Buffer goes as a file, anything else as JSON. */
    post: (path: string, body?: object) => call('POST', path, body),
    delete: (path: string) => call('DELETE', path),
    put: (path: string, body: object) => call('PUT', path, body),
  };
}
