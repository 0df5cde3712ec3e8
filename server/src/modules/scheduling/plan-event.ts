import { isLifeDate } from '@hearthline/shared-api';
import moment from 'moment-timezone';
import type { AccountTx } from '../../core/database/database';
import { dayOf } from '../../core/wall-clock';
import { messageOf, readTranslations, settingOf } from '../content';
import { withQuestion } from '../conversations';
import { planDeliveries, signMessages, wordMessage } from '../delivery';
import { readAccount } from '../identity';
import { resolveRecipients } from '../people';
import { readMatcher } from './automatic/matches';
import { isOnDemand, recipientsOf, type Sendable } from './details';
import { BROADCAST, EMERGENCY } from './purposes';

/** An event's recipients as they are now, and the languages among them that are not its own. */
export async function audienceOf(tx: AccountTx, event: Sendable, day: string) {
  const matches = event.automatic && (await readMatcher(tx, event.automatic, recipientsOf(event))).on(day);
  const contacts = await resolveRecipients(
    tx,
    matches ? { groupIds: [], profileIds: matches.map(({ id }) => id) } : recipientsOf(event),
  );
  const languages = new Set(
    contacts.filter(({ archiveReason }) => !archiveReason).map(({ language }) => language),
  );
  languages.delete(event.source_language);
  return { contacts, matches, otherLanguages: [...languages] };
}

/** Who would get what of an event that is due at `dueAt` and starts at `now`. The forecast and the send both ask this. */
export async function planEvent(tx: AccountTx, event: Sendable, dueAt: Date, now: Date, only?: Set<string>) {
  const { features, time_zone } = await readAccount(tx);
  const day = dayOf(dueAt, time_zone);
  const { contacts: everyone, matches, otherLanguages } = await audienceOf(tx, event, day);
  const contacts = only ? everyone.filter(({ profileId }) => only.has(profileId)) : everyone;
  const { question, automatic, source_language: language } = event;
  const message = messageOf(event.content);
  if (message.email) message.email.tracksOpening = features.includes('email-open-tracking');
  const policy = event.is_emergency ? EMERGENCY : BROADCAST;
  const expiries = automatic && !isLifeDate(automatic.date) ? matches : null;
  const translatedInto = features.includes('translation') ? otherLanguages : [];
  const circumstances = {
    ...(await settingOf(tx, message, event.location, dueAt)),
    // In a compliance reminder, the date that matters is the one that expires.
    ownFields: new Map(expiries?.map(({ id, date }) => [id, { Date: moment.utc(date).format('M/D/YYYY') }])),
    policy,
    ignoresQuietHours: event.ignores_quiet_hours,
    now,
    translations: await readTranslations(tx, message, language, translatedInto),
  };
  const outbound = event.voice_message_type === 'OnDemand' ? { ...message, voice: undefined } : message;
  const planned = planDeliveries(contacts, outbound, circumstances);
  const asked = question ? planned.map((one) => withQuestion(one, question, language)) : planned;
  // Whoever misses an emergency's call will ring the number back.
  const listeners =
    isOnDemand(event) || event.is_emergency ? contacts.filter((one) => !one.archiveReason) : [];
  return {
    policy,
    contacts,
    planned: await signMessages(tx, asked, policy),
    onDemand: listeners.flatMap((contact) =>
      wordMessage(contact, { voice: message.voice }, circumstances).map((wording) => ({ contact, wording })),
    ),
  };
}
