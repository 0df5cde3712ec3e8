import { toE164 } from '@hearthline/shared-api';
import twilio from 'twilio';
import type { TwilioConfig } from '../core/config';
import { type Handover, neverConnected, PROVIDER_TIMEOUT_MS, type ProviderReport } from './handover';
import { failureOf, reportOf, type TwilioState } from './twilio-reports';

export const TWILIO_CONNECTIONS = 20;
/** More, which only an emergency may use. */
export const EMERGENCY_CONNECTIONS = 5;
const LOOKUP_LIMIT = 200;
const MAX_INLINE_TWIML = 4000;
/**
 * Somebody who picks up and says nothing hears nothing for this long. Twilio's own wait is 5 seconds. With much less, a
 * machine that is slow to start its greeting would be spoken over.
 */
export const DETECTION_SILENCE_MS = 2500;

/** Twilio retries a webhook on a 5xx or a timeout only when the address asks for it. */
export const RETRY_WEBHOOK = '#rc=3&rp=ct,rt,5xx';

/** Numbers are ten digits. */
interface Parties {
  to: string;
  from: string;
}

export interface ListedTraffic {
  createdAt: Date;
  /** Only a text has one. */
  body?: string;
  report: ProviderReport;
}

/** The SDK has no setting for its address. */
class RedirectedClient extends twilio.RequestClient {
  constructor(private readonly apiUrl?: string) {
    super({ timeout: PROVIDER_TIMEOUT_MS, maxSockets: (TWILIO_CONNECTIONS + EMERGENCY_CONNECTIONS) * 2 });
  }

  override request<Data>(options: Parameters<twilio.RequestClient['request']>[0]) {
    const uri = this.apiUrl ? options.uri.replace(/^https:\/\/[^/]+/, () => this.apiUrl ?? '') : options.uri;
    return super.request<Data>({ ...options, uri } as never);
  }
}

export const createClient = ({ accountSid, authToken, apiUrl }: TwilioConfig) =>
  twilio(accountSid || 'AC', authToken || 'none', { httpClient: new RedirectedClient(apiUrl) });

/** Twilio has no idempotency key, so only an answer that says "not processed" may lead to another attempt. */
async function handOver(create: () => Promise<TwilioState>): Promise<Handover> {
  try {
    return { kind: 'answered', report: reportOf(await create()) };
  } catch (thrown) {
    const error = thrown as { status?: number; code?: number | string; syscall?: string };
    if (error.status === 429) return { kind: 'not-taken', error: 'The carrier asked us to slow down.' };
    if (error.status && error.status >= 400 && error.status < 500) {
      const report = failureOf(error.code);
      if (report.fault === 'account' || error.status === 401)
        return { kind: 'not-taken', error: report.error, fault: 'account' };
      return report.fault === 'passing'
        ? { kind: 'not-taken', error: report.error }
        : { kind: 'answered', report };
    }
    if (neverConnected(error)) return { kind: 'not-taken', error: 'The carrier could not be reached.' };
    return { kind: 'in-doubt', error: 'The carrier did not confirm it.' };
  }
}

const NOT_SET_UP: Handover = {
  kind: 'not-taken',
  error: 'No carrier is set up: TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN are missing.',
  fault: 'account',
};

export function createCarrier(config: TwilioConfig) {
  const client = createClient(config);
  const send: typeof handOver = config.authToken ? handOver : async () => NOT_SET_UP;
  const numbers = ({ to, from }: Parties) => ({ to: toE164(to), from: toE164(from) });

  return {
    sendText: (parties: Parties, body: string, callbackUrl: string) =>
      send(() =>
        client.messages.create({ ...numbers(parties), body, statusCallback: callbackUrl + RETRY_WEBHOOK }),
      ),

    /** The script goes with the order where it fits, so that the call plays even if we are down by then. */
    placeCall: (parties: Parties, { twiml, url }: { twiml?: string; url: string }, callbackUrl: string) =>
      send(() =>
        client.calls.create({
          ...numbers(parties),
          ...(twiml && twiml.length <= MAX_INLINE_TWIML ? { twiml } : { url }),
          machineDetection: 'DetectMessageEnd',
          machineDetectionSilenceTimeout: DETECTION_SILENCE_MS,
          statusCallback: callbackUrl + RETRY_WEBHOOK,
        }),
      ),

    /** Throws unless the carrier takes our login. It sends nothing. */
    verify: async () => void (await client.messages.list({ limit: 1 })),

    async fetch(channel: 'SMS' | 'Voice', sid: string): Promise<ProviderReport> {
      return reportOf(
        channel === 'SMS' ? await client.messages(sid).fetch() : await client.calls(sid).fetch(),
      );
    },

    /** The latest texts or calls between two numbers. */
    async list(channel: 'SMS' | 'Voice', parties: Parties): Promise<ListedTraffic[]> {
      const filter = { ...numbers(parties), limit: LOOKUP_LIMIT };
      const listed = channel === 'SMS' ? await client.messages.list(filter) : await client.calls.list(filter);
      return listed.map((item) => ({
        createdAt: item.dateCreated,
        body: 'body' in item ? item.body : undefined,
        report: reportOf(item),
      }));
    },
  };
}
export type Carrier = ReturnType<typeof createCarrier>;
