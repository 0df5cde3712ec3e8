import * as v from 'valibot';
import { defineCall } from '../call';
import { cancelOccurrence } from './occurrence-calls';

export const OnDemandMessage = v.object({
  EventId: v.number(),
  OccurrenceDate: v.string(),
  Name: v.string(),
  /** Before merging. It is empty for a recording. */
  Words: v.string(),
  UntilDateUTC: v.string(),
});
export type OnDemandMessage = v.InferOutput<typeof OnDemandMessage>;

export const listOnDemandMessages = defineCall({
  method: 'GET',
  path: '/api/v2/ondemand/messages',
  summary: 'The messages that callers to the On Demand line can hear now, in the order that they hear them.',
  response: v.array(OnDemandMessage),
});

export const takeOffTheLine = defineCall({
  method: 'DELETE',
  path: '/api/v2/event/:id/instance/:date/ondemand',
  summary:
    "Take an occurrence's message off the On Demand line. Its record, and its calls, texts and mails, stay.",
  params: cancelOccurrence.params,
});
