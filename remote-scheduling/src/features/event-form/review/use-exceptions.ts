import { listSeriesExceptions } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import { type EventForm, isSeries } from '@hearthline/shared-messages';
import * as v from 'valibot';

/** The dates that need a choice, when a whole series is getting another rule or start. */
export function useExceptions({ values, stored: event, date }: EventForm) {
  const body = { RRule: values.RRule, StartDate: values.StartDate, SendTime: values.SendTime };
  const isChanged =
    event?.RRule && !date && (event.RRule !== body.RRule || event.StartDate !== body.StartDate);
  const isAsked = isChanged && isSeries(values) && v.is(listSeriesExceptions.body, body);
  return useApi(listSeriesExceptions, isAsked ? { params: { id: event.ID }, body } : null, {
    dedupingInterval: 0,
  });
}
