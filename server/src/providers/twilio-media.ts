import type { TwilioConfig } from '../core/config';

const TWILIO_API = 'https://api.twilio.com';
/** Where Twilio's API redirects to for a file's bytes. */
const TWILIO_FILES = /^https:\/\/([\w-]+\.twiliocdn\.com|s3[\w.-]*\.amazonaws\.com\/media\.twiliocdn\.com)\//;
const MAX_REDIRECTS = 3;
const TIMEOUT_MS = 30_000;
export const MAX_MEDIA_BYTES = 10 * 1024 * 1024;

export type Media = { data: Buffer } | { refusal: 'foreign' | 'too-large' };

async function readWithinLimit(body: ReadableStream<Uint8Array>): Promise<Media> {
  const parts: Uint8Array[] = [];
  const reader = body.getReader();
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_MEDIA_BYTES) {
      await reader.cancel();
      return { refusal: 'too-large' };
    }
    parts.push(part.value);
  }
  return { data: Buffer.concat(parts) };
}

/** Fetches a file that came with a text. Our credentials go to the carrier's API only. Rejects when a retry may help. */
export async function fetchMedia(twilio: TwilioConfig, address: string, stop: AbortSignal): Promise<Media> {
  const apis = [twilio.apiUrl && new URL(twilio.apiUrl).origin, !twilio.isSandbox && TWILIO_API];
  const credentials = Buffer.from(`${twilio.accountSid}:${twilio.authToken}`).toString('base64');
  const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_MS)]);

  let url = URL.parse(address);
  for (let hop = 0; url && hop <= MAX_REDIRECTS; hop++) {
    const isApi = apis.includes(url.origin);
    if (!isApi && (twilio.isSandbox || !TWILIO_FILES.test(url.href))) break;
    const headers: Record<string, string> = isApi ? { authorization: `Basic ${credentials}` } : {};
    const response: Response = await fetch(url, { headers, signal, redirect: 'manual' });
    if (response.ok && response.body) return readWithinLimit(response.body);
    await response.body?.cancel();
    const next = response.headers.get('location');
    if (!next) throw new Error(`The carrier answered ${response.status}`);
    url = URL.parse(next, url.href);
  }
  return { refusal: 'foreign' };
}
