import { isLifeDate } from '@hearthline/shared-api/events';
import moment from 'moment-timezone';
import type { AccountTx } from '../../core/database/database';
import { dayOf } from '../../core/wall-clock';
import { messageOf, readTranslations, settingOf } from '../content';
import { withQuestion } from '../conversations';
import { planDeliveries, signMessages, wordMessage } from '../delivery';
import { readAccount } from '../identity';
import { type BatchRequest, readRecipientBatch, type Recipients } from '../people';
import { readMatcher } from './automatic/matches';
import { isOnDemand, recipientsOf, type Sendable } from './details';
import { BROADCAST, EMERGENCY } from './purposes';

/** An event's recipients on a day. Those of an automatic one are the members whose date it is. */
export async function audienceOf(tx: AccountTx, event: Sendable, day: string) {
  const matches = event.automatic && (await readMatcher(tx, event.automatic, recipientsOf(event))).on(day);
  const recipients: Recipients = matches
    ? { groupIds: [], profileIds: matches.map(({ id }) => id) }
    : recipientsOf(event);
  return { recipients, matches };
}

/**
 * Who would get what of an event that is due at `dueAt`, a batch of people at a time. The forecast and the send both ask
 * this. `only` narrows an automatic event's recipients.
 */
export async function openPlan(tx: AccountTx, event: Sendable, dueAt: Date, only?: Set<string>) {
  const { features, time_zone } = await readAccount(tx);
  const { recipients: everyone, matches } = await audienceOf(tx, event, dayOf(dueAt, time_zone));
  const recipients = only
    ? { ...everyone, profileIds: everyone.profileIds.filter((id) => only.has(id)) }
    : everyone;
  const { question, automatic, source_language: language } = event;
  const message = messageOf(event.content);
  if (message.email) message.email.tracksOpening = features.includes('email-open-tracking');
  const outbound = event.voice_message_type === 'OnDemand' ? { ...message, voice: undefined } : message;
  const policy = event.is_emergency ? EMERGENCY : BROADCAST;
  const expiries = automatic && !isLifeDate(automatic.date) ? matches : null;
  const setting = {
    ...(await settingOf(tx, message, event.location, dueAt)),
    // In a compliance reminder, the date that matters is the one that expires.
    ownFields: new Map(expiries?.map(({ id, date }) => [id, { Date: moment.utc(date).format('M/D/YYYY') }])),
    policy,
    ignoresQuietHours: event.ignores_quiet_hours,
  };

  /** It may run in a later transaction. `now` is when these people's messages would start to leave. */
  async function planBatch(own: AccountTx, now: Date, request: BatchRequest) {
    const { contacts, through } = await readRecipientBatch(own, recipients, {
      ...request,
      startsWithUntextable: event.is_emergency,
    });
    const present = contacts.filter(({ archiveReason }) => !archiveReason);
    const others = [...new Set(present.map((contact) => contact.language))].filter((one) => one !== language);
    const isTranslated = others.length > 0 && features.includes('translation');
    const translations = isTranslated ? await readTranslations(own, message, language, others) : {};
    const circumstances = { ...setting, now, translations };
    const planned = planDeliveries(contacts, outbound, circumstances);
    const asked = question ? planned.map((one) => withQuestion(one, question, language)) : planned;
    // Whoever misses an emergency's call will ring the number back.
    const listeners = isOnDemand(event) || event.is_emergency ? present : [];
    return {
      contacts,
      through,
      planned: await signMessages(own, asked, policy),
      onDemand: listeners.flatMap((contact) =>
        wordMessage(contact, { voice: message.voice }, circumstances).map((wording) => ({
          contact,
          wording,
        })),
      ),
    };
  }

  return { policy, recipients, planBatch };
}
export type Plan = Awaited<ReturnType<typeof openPlan>>;
export type PlannedBatch = Awaited<ReturnType<Plan['planBatch']>>;

/** Nothing is written for these, so they can be larger than a send's. */
const PEOPLE_IN_A_TRIAL_BATCH = 250;

/** Plans everyone and stores nothing. `inTransaction` runs each batch. */
export async function* tryPlan(
  { planBatch }: Plan,
  now: Date,
  inTransaction: (work: (tx: AccountTx) => Promise<PlannedBatch>) => Promise<PlannedBatch>,
): AsyncGenerator<PlannedBatch> {
  const read = new Set<string>();
  const wereRead = async (ids: string[]) => ids.filter((id) => read.has(id));
  for (let after: string | null = ''; after !== null;) {
    const request: BatchRequest = { after, size: PEOPLE_IN_A_TRIAL_BATCH, wereRead };
    const batch = await inTransaction((tx) => planBatch(tx, now, request));
    for (const { profileId } of batch.contacts) read.add(profileId);
    after = batch.through;
    yield batch;
  }
}
