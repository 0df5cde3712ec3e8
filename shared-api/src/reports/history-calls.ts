import * as v from 'valibot';
import { defineCall } from '../call';
import { CHANNELS } from '../events/content';
import { pageQuery, Pagination } from '../pagination';
import { DELIVERY_STATUSES } from './delivery-status';

/** A message to one person, or a time that staff told them by hand, which has no channel and no status. */
export const HistoryEntry = v.object({
  Id: v.string(),
  At: v.string(),
  /** The event's name, or else the kind of message. */
  Name: v.string(),
  Channel: v.nullable(v.picklist(CHANNELS)),
  /** Of a message that is shared with somebody else, that message's. */
  Status: v.nullable(v.picklist(DELIVERY_STATUSES)),
  Outcome: v.string(),
  Remarks: v.array(v.string()),
  Destination: v.string(),
  Subject: v.string(),
  /** The words as they went, with merge fields filled. */
  Text: v.string(),
  /** The same before translation. */
  SourceText: v.nullable(v.string()),
  By: v.string(),
  Occurrence: v.nullable(v.object({ EventId: v.number(), Date: v.string() })),
});
export type HistoryEntry = v.InferOutput<typeof HistoryEntry>;

export const getDeliveryHistory = defineCall({
  method: 'GET',
  path: '/api/v2/Profiles/:id/deliveries',
  summary: 'Everything that was sent to a person or told to them by hand, newest first.',
  params: v.object({ id: v.string() }),
  query: v.object(pageQuery(20)),
  response: v.object({ Entries: v.array(HistoryEntry), Pagination }),
});
