import moment from 'moment-timezone';
import type { AccountTx } from '../../core/database/database';
import { planDeliveries } from '../delivery';
import { listCustomFields, readAccount } from '../identity';
import { resolveRecipients } from '../people';
import { mergeFieldsOf, messageOf } from './event-content';
import type { StoredEvent } from './tables';

export type Sendable = Pick<
  StoredEvent,
  'group_ids' | 'profile_ids' | 'includes_families' | 'content' | 'location' | 'is_emergency'
>;

/** Who would get what of an event that is due at `dueAt` and starts at `now`. The forecast and the send both ask this. */
export async function planEvent(tx: AccountTx, event: Sendable, dueAt: Date, now: Date) {
  const account = await readAccount(tx);
  const contacts = await resolveRecipients(tx, {
    groupIds: event.group_ids,
    profileIds: event.profile_ids,
    includesFamilies: event.includes_families,
  });
  const message = messageOf(event.content);
  if (message.email) message.email.tracksOpening = account.features.includes('email-open-tracking');
  const kind = event.is_emergency ? ('emergency' as const) : ('broadcast' as const);
  const planned = planDeliveries(contacts, message, {
    kind,
    now,
    timeZone: account.time_zone,
    line: account.phone_number,
    customFields: await listCustomFields(tx),
    fields: {
      // A custom field that has been removed since is left empty, not spelled out.
      ...Object.fromEntries(mergeFieldsOf(message).map((name) => [name, ''])),
      CommunityName: account.community_name,
      Location: event.location,
      Date: moment.tz(dueAt, account.time_zone).format('M/D/YYYY'),
    },
  });
  return { kind, contacts, planned };
}
