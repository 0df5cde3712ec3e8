import * as v from 'valibot';
import { defineCall } from '../call';
import { id } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { Texter } from './texter';

/** A text that reads like a request to stop. It holds back the texts to its number until it is settled. */
export const LikelyOptOut = v.object({
  LikelyOptOutId: v.number(),
  /** Empty while the reply is hidden. */
  MessageContent: v.string(),
  MessageDateUTC: v.string(),
  IsHidden: v.boolean(),
  /** Whose number it was when the text came. */
  People: v.optional(v.array(Texter)),
});
export type LikelyOptOut = v.InferOutput<typeof LikelyOptOut>;

export const listLikelyOptOuts = defineCall({
  method: 'GET',
  path: '/api/v2/Inbox/LikelyOptOuts',
  summary: 'The likely opt-outs that nobody has settled, newest first. It needs no sms-inbox feature.',
  query: v.object(pageQuery(20)),
  response: v.object({
    LikelyOptOuts: v.array(
      v.object({
        ...LikelyOptOut.entries,
        ConversationId: v.number(),
        ProfileNumber: v.string(),
        Profiles: v.array(v.object({ ProfileId: v.string(), FirstName: v.string(), LastName: v.string() })),
      }),
    ),
    Pagination,
  }),
});

const params = v.object({ optOutId: id('optOutId') });

export const confirmLikelyOptOut = defineCall({
  method: 'POST',
  path: '/api/v2/Inbox/LikelyOptOuts/:optOutId/Confirm',
  summary: 'Record it as a STOP, which only that number can lift. 409 when it is already settled.',
  params,
});

export const dismissLikelyOptOut = defineCall({
  method: 'POST',
  path: '/api/v2/Inbox/LikelyOptOuts/:optOutId/Dismiss',
  summary: 'It was no request to stop, so texts go to the number again. 409 when it is already settled.',
  params,
});
