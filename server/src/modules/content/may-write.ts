import type { Gate } from '@hearthline/shared-api';
import { WRITING_PERMISSIONS } from '@hearthline/shared-api/content';

/** Whoever may write a message anywhere may use the editors' tools. */
export const MAY_WRITE: Gate = { permission: WRITING_PERMISSIONS };
export const MAY_PREVIEW: Gate = {
  permission: [...WRITING_PERMISSIONS, 'Templates:Read', 'Library:Read', 'Calendar:Read'],
};
