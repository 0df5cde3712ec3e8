import type { Call } from '@hearthline/shared-api';

export interface CallFailure {
  call: Pick<Call, 'path'>;
  status: number;
  requestId: string | null;
}

const listeners = new Set<(failure: CallFailure) => void>();

/** Hears of every call that the server refuses. Returns the function that stops it. */
export function onCallFailure(listener: (failure: CallFailure) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function announceFailure(failure: CallFailure): void {
  for (const listener of listeners) listener(failure);
}
