import type { RuleOfEvent } from '@hearthline/shared-api/events';
import { badRequest } from '../../../core/http/refusal';
import { dayOf, momentAt, wallClock } from '../../../core/wall-clock';
import { readEvent } from '../read-events';
import type { AccountTx } from '../tables';
import { exceptionsAfterEdit } from './exceptions';
import { datesFrom, LAST_DAY } from './rule-dates';
import { firstOpenDay, neverOccurs, type Now, seriesOf } from './timing';

const DATES_SHOWN = 5;

/** When a new series would go next, or one that is stored once it has this rule. */
export async function nextDatesOf(tx: AccountTx, given: RuleOfEvent, at: Now) {
  if (given.StartDate > LAST_DAY || given.StartDate < '1970')
    throw badRequest('The start date must be from 1970 to 2100.', 'StartDate');
  const series = seriesOf(given.RRule, given.StartDate, given.SendTime, at.zone);
  const event = given.EventId ? await readEvent(tx, given.EventId) : undefined;
  const stop_date = given.StartsAgain ? null : (event?.stop_date ?? null);
  const { taken, ownTimes } = event
    ? await exceptionsAfterEdit(tx, event, series, at, given.ExceptionChoices)
    : { taken: new Set<string>(), ownTimes: [] };

  const ofRule: Date[] = [];
  for (const day of datesFrom({ ...series, stop_date }, firstOpenDay(given.SendTime, at)))
    if (!taken.has(day) && ofRule.push(momentAt(day, given.SendTime, at.zone)) > DATES_SHOWN) break;
  const dates = [...ofRule, ...ownTimes.filter((time) => !stop_date || dayOf(time, at.zone) < stop_date)]
    .map((time) => wallClock(time, at.zone))
    .sort();
  if (dates.length === 0 && !event) throw neverOccurs(series);
  return { Dates: dates.slice(0, DATES_SHOWN), HasMore: dates.length > DATES_SHOWN };
}
