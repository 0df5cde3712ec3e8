import { listSeriesExceptions } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import * as v from 'valibot';
import { type EventValues, isSeries, type Original } from '../event-values';

/** The dates that need a choice, when a whole series is getting another rule or start. */
export function useExceptions(values: EventValues, { event, date }: Partial<Original> = {}) {
  const body = { RRule: values.RRule, StartDate: values.StartDate, SendTime: values.SendTime };
  const isChanged =
    event?.RRule && !date && (event.RRule !== body.RRule || event.StartDate !== body.StartDate);
  const isAsked = isChanged && isSeries(values) && v.is(listSeriesExceptions.body, body);
  return useApi(listSeriesExceptions, isAsked ? { params: { id: event.ID }, body } : null, {
    dedupingInterval: 0,
  });
}
