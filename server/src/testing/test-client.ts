export interface Answer {
  status: number;
  headers: Headers;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests assert the shape themselves
  body: any;
}

type HeaderValues = Record<string, string>;

/** Calls the portal over real HTTP. A Buffer is sent as it is, URLSearchParams as a form, and anything else as JSON. */
export function createTestClient(portalUrl: () => string, token?: string) {
  async function send(method: string, path: string, body?: unknown, headers?: HeaderValues): Promise<Answer> {
    const isJson = body !== undefined && !Buffer.isBuffer(body) && !(body instanceof URLSearchParams);
    const response = await fetch(portalUrl() + path, {
      method,
      redirect: 'manual',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : (body as BodyInit),
    });
    const text = await response.text();
    const answersJson = response.headers.get('content-type')?.includes('/json');
    return {
      status: response.status,
      headers: response.headers,
      body: answersJson ? JSON.parse(text) : text,
    };
  }

  return {
    token,
    send,
    get: (path: string, headers?: HeaderValues) => send('GET', path, undefined, headers),
    post: (path: string, body?: unknown, headers?: HeaderValues) => send('POST', path, body, headers),
    put: (path: string, body?: unknown, headers?: HeaderValues) => send('PUT', path, body, headers),
    delete: (path: string, headers?: HeaderValues) => send('DELETE', path, undefined, headers),
  };
}
export type TestClient = ReturnType<typeof createTestClient>;
