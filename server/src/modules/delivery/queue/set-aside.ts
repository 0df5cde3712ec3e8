import { CHANNEL_NOUNS } from '@hearthline/shared-api/reports';
import type { Work } from '../../../core/attempt';
import { withinAccount } from '../../../core/database/database';
import { hasRows } from '../../../core/database/read-rows';
import { HEARTHLINE, recordAudit } from '../../audit';
import { tellAdmins } from '../../identity';
import { type Delivery, type Tx, UNSENT } from '../tables';
import { lockCause } from './locks';
import { hasCause } from '../purposes';

const ENDINGS = {
  Failed: 'Hearthline failed each time that it tried to prepare this message, so it was not sent.',
  Unknown: 'Hearthline could not work out what became of this message. It may have arrived.',
};

/** Ends a row that our own code cannot handle. The Admins are told once for its send. */
function setAsideDelivery(tx: Tx, delivery: Delivery, status: keyof typeof ENDINGS): Promise<void> {
  const { id, account_id, channel } = delivery;
  const error = ENDINGS[status];
  return withinAccount(tx, account_id, async (own) => {
    await lockCause(own, delivery);
    const alike = own.selectFrom('delivery').where(hasCause(delivery)).where('error', '=', error);
    const wasTold = await hasRows(alike);
    const changed = await own
      .updateTable('delivery')
      .set({ status, error, note: '', fault: 'message', check_at: null })
      .where('id', '=', id)
      .where('status', 'in', status === 'Failed' ? [...UNSENT, 'Sending'] : ['Sending', 'Sent', 'Unknown'])
      .returning('id')
      .executeTakeFirst();
    if (!changed || wasTold) return;
    await recordAudit(own, HEARTHLINE, { action: 'message.setAside', subject: id, details: { channel } });
    await tellAdmins(own, {
      subject: `${channel === 'Email' ? 'An' : 'A'} ${CHANNEL_NOUNS[channel].toLowerCase()} was set aside`,
      text: `${error} Others of the same send may be too: its results show whom to reach another way. Whoever runs Hearthline for you can find the cause in its log.`,
      path: '/calendar',
    });
  });
}

/** A step with one row, which is set aside with this status if it keeps failing. */
export const workOn = (delivery: Delivery, status: keyof typeof ENDINGS, run: Work['run']): Work => ({
  key: `delivery:${delivery.id}`,
  run,
  setAside: (tx) => setAsideDelivery(tx, delivery, status),
});
