import type { DeliveryStatus } from '@hearthline/shared-api';

/** What a provider says of a message that it has, or has refused for good. */
export interface ProviderReport {
  status: Extract<DeliveryStatus, 'Sent' | 'Delivered' | 'Answered' | 'Voicemail' | 'NoAnswer' | 'Failed'>;
  providerId?: string;
  /** In plain words. */
  error?: string;
  /** Whose lasting fault a failure is, where it is known. */
  fault?: 'destination' | 'stopped' | 'account';
  durationSeconds?: number;
}

/** How an attempt to hand a message to its provider ended. */
export type Handover =
  | { kind: 'answered'; report: ProviderReport }
  /** The provider certainly does not have it, so another attempt cannot double it. */
  | { kind: 'not-taken'; error: string; isAccountFault?: boolean }
  /** It may or may not have arrived. */
  | { kind: 'in-doubt'; error: string };

export const PROVIDER_TIMEOUT_MS = 30_000;

/** Whether an error came before a connection existed, so that nothing can have been sent. */
export function neverConnected({ code, syscall }: { code?: string | number; syscall?: string }): boolean {
  return syscall === 'connect' || ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EDNS'].includes(String(code));
}
