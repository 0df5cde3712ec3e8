import { after, DAY } from '../../core/clock';
import { forgetAttempts } from '../../core/throttle';
import { IDLE_LIMIT } from './session/sessions';
import type { Tx } from './tables';

const FAMILIAR_FOR = 90 * DAY;
const MAIL_KEPT_FOR = 30 * DAY;

/** Removes what has expired. Nothing depends on it: every read checks the time itself. */
export async function sweep(tx: Tx): Promise<undefined> {
  await tx.deleteFrom('session').where('last_active_at', '<', after(tx.now, -IDLE_LIMIT)).execute();
  await tx.deleteFrom('access_key').where('expires_at', '<', tx.now).execute();
  await tx.deleteFrom('partner_link_key').where('expires_at', '<', tx.now).execute();
  await tx.deleteFrom('spent_token').where('expires_at', '<', tx.now).execute();
  await forgetAttempts(tx);
  await tx.deleteFrom('familiar_address').where('seen_at', '<', after(tx.now, -FAMILIAR_FOR)).execute();
  // An invitation's outcome is shown for as long as it is open, and goes with its membership.
  await tx
    .deleteFrom('staff_mail')
    .where('ended_at', '<', after(tx.now, -MAIL_KEPT_FOR))
    .where('kind', '!=', 'Invitation')
    .execute();
}
