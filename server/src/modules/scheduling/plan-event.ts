import type { AccountTx } from '../../core/database/database';
import { messageOf, readTranslations, settingOf } from '../content';
import { planDeliveries } from '../delivery';
import { readAccount } from '../identity';
import { resolveRecipients } from '../people';
import type { StoredEvent } from './tables';

export type Sendable = Pick<
  StoredEvent,
  | 'group_ids'
  | 'profile_ids'
  | 'includes_families'
  | 'content'
  | 'source_language'
  | 'location'
  | 'is_emergency'
>;

/** An event's recipients as they are now, and the languages among them that are not its own. */
export async function audienceOf(tx: AccountTx, event: Sendable) {
  const contacts = await resolveRecipients(tx, {
    groupIds: event.group_ids,
    profileIds: event.profile_ids,
    includesFamilies: event.includes_families,
  });
  const languages = new Set(
    contacts.filter(({ archiveReason }) => !archiveReason).map(({ language }) => language),
  );
  languages.delete(event.source_language);
  return { contacts, otherLanguages: [...languages] };
}

/** Who would get what of an event that is due at `dueAt` and starts at `now`. The forecast and the send both ask this. */
export async function planEvent(tx: AccountTx, event: Sendable, dueAt: Date, now: Date) {
  const { features } = await readAccount(tx);
  const { contacts, otherLanguages } = await audienceOf(tx, event);
  const message = messageOf(event.content);
  if (message.email) message.email.tracksOpening = features.includes('email-open-tracking');
  const kind = event.is_emergency ? ('emergency' as const) : ('broadcast' as const);
  const planned = planDeliveries(contacts, message, {
    ...(await settingOf(tx, message, event.location, dueAt)),
    kind,
    now,
    translations: await readTranslations(
      tx,
      message,
      event.source_language,
      features.includes('translation') ? otherLanguages : [],
    ),
  });
  return { kind, contacts, planned };
}
