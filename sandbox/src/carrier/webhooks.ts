import { setTimeout as pause } from 'node:timers/promises';
import twilio from 'twilio';
import { isLoopbackUrl } from '../loopback';

const TIMEOUT_MS = 15_000;
/** Long enough in all to outlast a restart of the portal. */
const RETRY_DELAYS_MS = [100, 400, 1500, 4000];

export interface WebhookAnswer {
  status: number;
  body: string;
}

/** Makes Twilio's signed requests to the portal. */
export class Webhooks {
  private readonly stopping = new AbortController();

  constructor(private readonly authToken: string) {}

  /** Rejects when the address is not on this machine or gives no answer. */
  async post(address: string, params: Record<string, string>): Promise<WebhookAnswer> {
    if (!isLoopbackUrl(address)) throw new Error(`The sandbox calls only this machine, not ${address}.`);
    // A fragment holds instructions for Twilio, which neither sends nor signs it.
    const url = address.replace(/#.*/s, '');
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'X-Twilio-Signature': twilio.getExpectedTwilioSignature(this.authToken, url, params) },
      body: new URLSearchParams(params),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { status: response.status, body: await response.text() };
  }

  /** Posts a status callback, again after a connection failure, and in the end gives up quietly. */
  async notify(address: string | undefined, params: Record<string, string>): Promise<void> {
    if (!address || !isLoopbackUrl(address)) return;
    const { signal } = this.stopping;
    for (let attempt = 0; !signal.aborted; attempt++) {
      const answer = await this.post(address, params).catch(() => undefined);
      const delay = RETRY_DELAYS_MS[attempt];
      if (answer || delay === undefined) return;
      await pause(delay, undefined, { signal }).catch(() => undefined);
    }
  }

  stop(): void {
    this.stopping.abort();
  }
}
