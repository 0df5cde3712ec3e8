import { type Forecast, hasPermission, type NewEvent } from '@hearthline/shared-api';
import moment from 'moment-timezone';
import { after, MINUTE } from '../../core/clock';
import type { AccountTx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { badRequest } from '../../core/http/refusal';
import type { Settings } from '../../core/settings';
import { forecastOf } from '../delivery';
import { readAccount } from '../identity';
import { assertRecipientsExist } from '../people';
import { withEveryChannel } from './emergency-content';
import { checkContent, translates } from '../content';
import { planEvent, type Sendable } from './plan-event';

function dueTimeOf(event: NewEvent, timeZone: string, now: Date, sendNowDelayMs: number): Date {
  if (event.IsEmergency) return now;
  if (event.SendNow) return after(now, sendNowDelayMs);
  const due = moment.tz(`${event.StartDate} ${event.SendTime}`, 'YYYY-MM-DD HH:mm', timeZone);
  // The minute that is running still counts as the future.
  if (due.toDate() <= after(now, -MINUTE))
    throw badRequest('Please schedule event for a time in the future', 'SendTime');
  if (due.year() > 2100) throw badRequest('The start date must not be after the year 2100.', 'StartDate');
  return due.toDate();
}

/** Checks all that a new event needs of the account, and works out what it says and when. Nothing is stored. */
export async function prepareEvent(tx: AccountTx, event: NewEvent, sendNowDelayMs: number) {
  const account = await readAccount(tx);
  await assertRecipientsExist(tx, { groupIds: event.GroupIds, profileIds: event.ProfileIds });
  const written = await checkContent(tx, event, account);
  const { content, derived } = event.IsEmergency
    ? withEveryChannel(written, event, account)
    : { content: written, derived: [] };
  const sendable: Sendable = {
    group_ids: event.GroupIds,
    profile_ids: event.ProfileIds,
    includes_families: event.IncludeFamilies,
    source_language: event.SourceLanguage,
    location: event.Location,
    is_emergency: event.IsEmergency,
    content,
  };
  return { account, sendable, derived, dueAt: dueTimeOf(event, account.time_zone, tx.now, sendNowDelayMs) };
}

export async function forecastEvent(
  tx: AccountTx,
  actor: Actor,
  event: NewEvent,
  settings: Settings,
): Promise<Forecast> {
  const { account, sendable, derived, dueAt } = await prepareEvent(tx, event, 0);
  const { kind, planned } = await planEvent(tx, sendable, dueAt, dueAt);
  const forecast = await forecastOf(tx, planned, {
    kind,
    language: event.SourceLanguage,
    isNow: dueAt <= tx.now,
    settings,
  });
  return {
    ...forecast,
    Derived: derived,
    Translates: translates({ settings }, account.features),
    Unreachable: hasPermission(actor, 'Profiles:Read') ? forecast.Unreachable : [],
  };
}
