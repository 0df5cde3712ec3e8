import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import twilio from 'twilio';
import { type Sandbox, startSandbox } from '../start-sandbox';

declare const beforeEach: (hook: () => Promise<void>) => void;
declare const afterEach: (hook: () => Promise<void>) => void;

export const accountSid = `AC${'0'.repeat(32)}`;
export const authToken = 'sandbox-token';
export const CREDENTIALS = { headers: { Authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` } };
export const LINE = '+12025550100';
export const ANN = '+16175550142';
export const BOB = '+16175550143';

/** A sandbox, Twilio's own client for it, and a stand-in for the portal that notes each request. */
class Bench {
  sandbox!: Sandbox;
  portalUrl = '';
  now = new Date();
  hooks: Record<string, unknown>[] = [];
  answerHook: (response: ServerResponse, path: string) => void = () => undefined;

  private readonly portal = createServer(async (request, response) => {
    const { url: path = '', headers } = request;
    const params = Object.fromEntries(new URLSearchParams(await readText(request)));
    const signature = String(headers['x-twilio-signature']);
    const signed = twilio.validateRequest(authToken, signature, this.portalUrl + path, params);
    this.hooks.push({ path, signed, ...params });
    this.answerHook(response, path);
  });

  connect(token = authToken) {
    const httpClient = new twilio.RequestClient();
    const request = httpClient.request.bind(httpClient);
    httpClient.request = (options) =>
      request({ ...options, uri: options.uri.replace('https://api.twilio.com', this.sandbox.url) });
    return twilio(accountSid, token, { httpClient });
  }

  sendText = (more?: object) =>
    this.connect().messages.create({ from: LINE, to: ANN, body: 'Hello', ...more });

  placeCall = (more?: object) =>
    this.connect().calls.create({ from: LINE, to: ANN, statusCallback: `${this.portalUrl}/status`, ...more });

  async start() {
    this.hooks = [];
    this.now = new Date('2027-03-01T15:00:00Z');
    this.answerHook = (response) => response.end();
    await once(this.portal.listen(0, '127.0.0.1'), 'listening');
    this.portalUrl = `http://127.0.0.1:${(this.portal.address() as AddressInfo).port}`;
    this.sandbox = await startSandbox({
      port: 0,
      smtpPort: 0,
      accountSid,
      authToken,
      portalUrl: () => this.portalUrl,
      lines: async () => [
        { name: 'Harbor View', number: '+12025550101' },
        { name: 'Maple Court', number: LINE },
      ],
      now: () => this.now,
    });
  }

  async stop() {
    await this.sandbox.stop();
    this.portal.close().closeAllConnections();
  }
}

/** Each test of the file gets a fresh sandbox. */
export function benchForTests(): Bench {
  const bench = new Bench();
  beforeEach(() => bench.start());
  afterEach(() => bench.stop());
  return bench;
}
