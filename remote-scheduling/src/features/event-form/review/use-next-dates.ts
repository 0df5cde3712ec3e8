import { listRuleDates } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import * as v from 'valibot';
import { type EventValues, isSeries } from '../event-values';

/** The dates to come of a series whose rule is complete. */
export function useNextDates(values: EventValues) {
  const body = { RRule: values.RRule, StartDate: values.StartDate, SendTime: values.SendTime };
  return useApi(listRuleDates, isSeries(values) && v.is(listRuleDates.body, body) ? { body } : null);
}
