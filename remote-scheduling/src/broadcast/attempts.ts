import type { BroadcastTime, eventForBroadcast } from '@hearthline/shared-api/events';

export type Draft = ReturnType<typeof eventForBroadcast>;
/** A draft as it is sent: now or at a time, and perhaps asking for confirmations. */
export type Attempt = Omit<Draft, 'SendNow'> &
  Partial<BroadcastTime & { SendNow: boolean; AsksToConfirm: boolean; IgnoresQuietHours: boolean }>;
