import type { PageRequest } from '@hearthline/shared-api';
import type { LikelyOptOut } from '@hearthline/shared-api/inbox';
import { type InferResult, sql } from 'kysely';
import { readPage } from '../../core/database/read-rows';
import type { Actor } from '../../core/http/actor';
import { conflict, notFound } from '../../core/http/refusal';
import { recordAudit } from '../audit';
import { lockLikelyOptOut, type OptOutOutcome, recordStaffStop, settleLikelyOptOut } from '../people';
import { WRITERS } from './texters';
import { REPLY_ID_PREFIX, SHOWN_BODY } from './thread';
import type { AccountTx } from './tables';

const withReplies = (tx: AccountTx) =>
  tx
    .selectFrom('published.likely_opt_out as likely_opt_out')
    .innerJoin('published.reply as reply', 'reply.id', 'likely_opt_out.reply_id');

const selectOpen = (tx: AccountTx) =>
  withReplies(tx)
    .select([
      'likely_opt_out.id',
      'number',
      'asked_at',
      'conversation_id',
      'is_hidden',
      SHOWN_BODY.as('body'),
      WRITERS.as('writers'),
    ])
    .where('outcome', 'is', null);

const toLikelyOptOut = (row: InferResult<ReturnType<typeof selectOpen>>[number]): LikelyOptOut => ({
  LikelyOptOutId: row.id,
  MessageContent: row.body,
  MessageDateUTC: row.asked_at.toISOString(),
  IsHidden: row.is_hidden,
  People: row.writers,
});

/** By number, the open ones of these numbers. */
export async function describeLikelyOptOuts(
  tx: AccountTx,
  numbers: string[],
): Promise<Map<string, LikelyOptOut>> {
  const rows = await selectOpen(tx)
    .where(sql<boolean>`number = any(${numbers}::text[])`)
    .execute();
  return new Map(rows.map((row) => [row.number, toLikelyOptOut(row)]));
}

export async function pageOfLikelyOptOuts(tx: AccountTx, page: PageRequest) {
  const { rows, Pagination } = await readPage(selectOpen(tx).orderBy('likely_opt_out.id', 'desc'), page);
  return {
    LikelyOptOuts: rows.map((row) => ({
      ...toLikelyOptOut(row),
      ConversationId: row.conversation_id,
      ProfileNumber: row.number,
      Profiles: row.writers,
    })),
    Pagination,
  };
}

const alreadySettled = (outcome: OptOutOutcome, by: string | null) =>
  ({
    Confirmed: `${by} has already confirmed this opt-out.`,
    Dismissed: `${by} has already dismissed this opt-out.`,
    Stopped: 'This number has replied STOP since, so there is nothing left to decide.',
    Started: 'This number has replied START since, so there is nothing left to decide.',
    Repeated: 'This number has asked again since. Read its latest text, and decide on that.',
  })[outcome];

export async function decideOptOut(
  tx: AccountTx,
  actor: Actor,
  id: number,
  outcome: 'Confirmed' | 'Dismissed',
): Promise<void> {
  await lockLikelyOptOut(tx, id);
  const request = await withReplies(tx)
    .select(['number', 'outcome', 'settled_by', 'reply_id', 'conversation_id'])
    .where('likely_opt_out.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(`Likely opt-out ${id}`));
  if (request.outcome) throw conflict(alreadySettled(request.outcome, request.settled_by));
  await settleLikelyOptOut(tx, request.number, outcome, actor.displayName);
  if (outcome === 'Confirmed') await recordStaffStop(tx, request.number, actor.userName);
  // No number or name: the log outlives a patient who is deleted.
  await recordAudit(tx, actor, {
    action: outcome === 'Confirmed' ? 'optOut.confirmed' : 'optOut.dismissed',
    subject: REPLY_ID_PREFIX + request.reply_id,
    details: { conversationId: request.conversation_id },
  });
}
