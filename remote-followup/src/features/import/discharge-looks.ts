import type { DischargeRow } from '@hearthline/shared-api/followup';
import { ACTION_LOOKS, type ActionLooks } from '@hearthline/shared-ui/import';

export const DISCHARGE_LOOKS: ActionLooks<DischargeRow['Action']> = {
  Created: { ...ACTION_LOOKS.Created, after: 'Added' },
  Readmitted: { ...ACTION_LOOKS.Updated, before: 'Readmission', after: 'Readmission' },
  Unchanged: { ...ACTION_LOOKS.Unchanged, before: 'Already here', after: 'Already here' },
  Refused: ACTION_LOOKS.Refused,
};
