import type { ImportAction } from '@hearthline/shared-api/people';
import type { Tone } from '@hearthline/shared-ui';
import { CircleMinus, CirclePlus, CircleX, type LucideIcon, RefreshCw } from 'lucide-react';

/** Each action's word in the preview and after the import, in the order that they are shown. */
export type ActionLooks<Action extends string> = Record<
  Action,
  { before: string; after: string; tone: Tone; icon: LucideIcon }
>;

export const ACTION_LOOKS: ActionLooks<ImportAction> = {
  Created: { before: 'New', after: 'Created', tone: 'success', icon: CirclePlus },
  Updated: { before: 'To update', after: 'Updated', tone: 'info', icon: RefreshCw },
  Unchanged: { before: 'Unchanged', after: 'Unchanged', tone: 'neutral', icon: CircleMinus },
  Refused: { before: 'Refused', after: 'Refused', tone: 'error', icon: CircleX },
};
