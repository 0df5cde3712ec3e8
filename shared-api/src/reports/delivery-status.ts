export const DELIVERY_STATUSES = [
  'Queued',
  'Held',
  'Sending',
  'Sent',
  'Delivered',
  'Answered',
  'Voicemail',
  'NoAnswer',
  'Failed',
  'Skipped',
  'Duplicate',
  'Unknown',
] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** The message has not left yet. */
export const WAITING_STATUSES: readonly DeliveryStatus[] = ['Queued', 'Held', 'Sending'];
/** The provider took the message and has reported nothing against it. */
export const SENT_STATUSES: readonly DeliveryStatus[] = ['Sent', 'Delivered', 'Answered', 'Voicemail'];
export const FAILED_STATUSES: readonly DeliveryStatus[] = ['Failed', 'NoAnswer'];
