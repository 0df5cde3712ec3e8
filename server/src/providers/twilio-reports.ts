import type { ProviderReport } from './handover';

const CAUSES: [codes: number[], cause: string][] = [
  [[21610], 'This number has replied STOP'],
  [[21211, 21217], 'This is not a working phone number'],
  [[21614, 30006], 'This number cannot take texts'],
  [[30003], 'The phone is off or out of reach'],
  [[30005], 'The carrier does not know this number'],
  [[30004, 30007], 'The carrier blocked the message'],
  [[30001, 21611], "The carrier's queue is full"],
  [
    [20003, 30002, 21606, 30032, 30034],
    "The carrier refused the community's account or number; tell your Admin",
  ],
];

export function describeTwilioError(code: number | string | null | undefined): string {
  const cause =
    CAUSES.find(([codes]) => codes.includes(Number(code)))?.[1] ?? 'The carrier could not deliver it';
  return code ? `${cause} (${code}).` : `${cause}.`;
}

export interface TwilioState {
  sid?: string;
  status: string;
  errorCode?: number | string | null;
  answeredBy?: string | null;
  duration?: string | null;
}

/** Reads the state of a text or a call, as an answer, a list or a callback gives it. */
export function reportOf({
  sid: providerId,
  status,
  errorCode,
  answeredBy,
  duration,
}: TwilioState): ProviderReport {
  switch (status) {
    case 'delivered':
    case 'read':
      return { providerId, status: 'Delivered' };
    case 'undelivered':
    case 'failed':
    case 'canceled':
      return { providerId, status: 'Failed', error: describeTwilioError(errorCode) };
    case 'busy':
      return { providerId, status: 'NoAnswer', error: 'The line was busy.' };
    case 'no-answer':
      return { providerId, status: 'NoAnswer', error: 'Nobody answered.' };
    case 'completed': {
      if (answeredBy === 'fax') return { providerId, status: 'Failed', error: 'A fax machine answered.' };
      const durationSeconds = /^\d{1,6}$/.test(duration ?? '') ? Number(duration) : undefined;
      return {
        providerId,
        status: answeredBy?.startsWith('machine') ? 'Voicemail' : 'Answered',
        durationSeconds,
      };
    }
    default:
      return { providerId, status: 'Sent' };
  }
}
