import type { DeliveryStatus } from '@hearthline/shared-api/reports';

/** Whose fault a failure is. */
export type Fault =
  /** The person's, and lasting: there is no such number or mailbox, or it cannot take this kind of message. */
  | 'destination'
  /** The person's: the number has opted out. */
  | 'stopped'
  /** The person's, for now: the phone is off, or the mailbox is full. */
  | 'unreachable'
  /** This message's. Another to the same person may get through. */
  | 'message'
  /** Our account's, number's or login's, so every message would fail. */
  | 'account'
  /** A From address's or a caller ID's, so every message from it would fail. */
  | 'sender'
  /** Nobody's. The same message may get through in a while. */
  | 'passing'
  /** A code that we do not know. */
  | 'unknown';

/** What a provider says of a message that it has, or has refused for good. */
export interface ProviderReport {
  status: Extract<DeliveryStatus, 'Sent' | 'Delivered' | 'Answered' | 'Voicemail' | 'NoAnswer' | 'Failed'>;
  providerId?: string;
  /** In plain words. */
  error?: string;
  fault?: Fault;
  /** The carrier's code for a failure. */
  code?: number;
  durationSeconds?: number;
  /** Whoever picked up said nothing that told a person from a machine, so the script was held back for longer. */
  wasSilent?: boolean;
}

/** How an attempt to hand a message to its provider ended. */
export type Handover =
  | { kind: 'answered'; report: ProviderReport }
  /** The provider certainly does not have it, so another attempt cannot double it. */
  | { kind: 'not-taken'; error: string; fault?: Extract<Fault, 'account' | 'sender'> }
  /** It may or may not have arrived. */
  | { kind: 'in-doubt'; error: string };

export const PROVIDER_TIMEOUT_MS = 30_000;

/** Whether an error came before a connection existed, so that nothing can have been sent. */
export function neverConnected({ code, syscall }: { code?: string | number; syscall?: string }): boolean {
  return syscall === 'connect' || ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EDNS'].includes(String(code));
}
