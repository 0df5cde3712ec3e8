import type { ProviderReport } from './handover';
import { classifyCode } from './twilio-codes';

export function failureOf(given: number | string | null | undefined): ProviderReport & { error: string } {
  if (!/^[1-9]\d{0,8}$/.test(String(given)))
    return { status: 'Failed', error: 'The carrier could not deliver it.' };
  const code = Number(given);
  const { cause, fault } = classifyCode(code);
  return { status: 'Failed', error: `${cause} (${code}).`, fault, code };
}

export interface TwilioState {
  sid?: string;
  status: string;
  errorCode?: number | string | null;
  answeredBy?: string | null;
  duration?: string | null;
}

/**
 * Reads the state of a text or a call, as an answer, a list or a callback gives it. Answered and Voicemail say only who
 * picked up.
 */
export function reportOf(state: TwilioState): ProviderReport {
  const { sid: providerId, status, errorCode, answeredBy, duration } = state;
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
        wasSilent: answeredBy === 'unknown',
      };
    }
    default:
      return { providerId, status: 'Sent' };
  }
}
