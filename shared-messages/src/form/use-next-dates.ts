import { listRuleDates } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import * as v from 'valibot';
import { isSeries } from '../values/message-values';
import type { MessageForm } from './use-message-form';

/** The dates on which a series would really go next, once its rule is complete. */
export function useNextDates({ values, stored }: MessageForm) {
  const { RRule, StartDate, SendTime, ExceptionChoices } = values;
  const ofEdit = stored && { EventId: stored.ID, ExceptionChoices, StartsAgain: values.startsAgain };
  const body = { RRule, StartDate, SendTime, ...ofEdit };
  return useApi(listRuleDates, isSeries(values) && v.is(listRuleDates.body, body) ? { body } : null);
}
