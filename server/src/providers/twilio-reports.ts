import type { ProviderReport } from './handover';

const CAUSES: [codes: number[], cause: string, fault?: ProviderReport['fault']][] = [
  [[21610], 'This number has replied STOP', 'stopped'],
  [[21211, 21217], 'This is not a working phone number', 'destination'],
  [[21614, 30006], 'This number cannot take texts', 'destination'],
  [[30005], 'The carrier does not know this number', 'destination'],
  [[30003], 'The phone is off or out of reach'],
  [[30004, 30007], 'The carrier blocked the message'],
  [[30001, 21611], "The carrier's queue is full"],
  [[21617], 'The text is too long once its merge fields are filled'],
  [[20003], "The carrier refused our login, or the account's balance has run out", 'account'],
  [[30002], 'The carrier has suspended the account', 'account'],
  [[21606], "The community's number cannot send from this carrier account", 'account'],
  [[30032], "The community's toll-free number has not been verified", 'account'],
  [[30034], "The community's number is not registered for business texting", 'account'],
];

export function failureOf(code: number | string | null | undefined): ProviderReport & { error: string } {
  const [, cause = 'The carrier could not deliver it', fault] =
    CAUSES.find(([codes]) => codes.includes(Number(code))) ?? [];
  return { status: 'Failed', error: code ? `${cause} (${code}).` : `${cause}.`, fault };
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
      return { providerId, ...failureOf(errorCode) };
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
