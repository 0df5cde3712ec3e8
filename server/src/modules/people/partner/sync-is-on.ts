import { PROFILE_SYNC_FEATURE } from '@hearthline/shared-api/people';
import type { AccountTx } from '../../../core/database/database';
import { forbidden } from '../../../core/http/refusal';
import { readAccount } from '../../identity';

export async function assertSyncIsOn(tx: AccountTx): Promise<void> {
  const { features, partner_facility_id } = await readAccount(tx);
  if (!features.includes(PROFILE_SYNC_FEATURE) || !partner_facility_id)
    throw forbidden(
      "Profile sync is off for this account. It needs the feature and the partner's facility id.",
    );
}
