import type { Gate } from '@hearthline/shared-api';

const WRITING = [
  'Calendar Announcement:Create',
  ...['Templates', 'Library'].flatMap((one) => [`${one}:Create`, `${one}:Update`]),
];

/** Whoever may write a message anywhere may use the editors' tools. */
export const MAY_WRITE: Gate = { permission: WRITING };
export const MAY_PREVIEW: Gate = {
  permission: [...WRITING, 'Templates:Read', 'Library:Read', 'Calendar:Read'],
};
