import type { Channel } from '@hearthline/shared-api/events';
import {
  type ChannelSummary,
  type DeliveryStatus,
  FAILED_STATUSES,
  SENT_STATUSES,
  WAITING_STATUSES,
} from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { channelsOf } from '../../content';
import { ON_ANY_CHANNEL, type Whom } from '../../delivery';
import { type Occurrence, progressOf } from '../../scheduling';
import type { AccountTx } from '../tables';

interface Count {
  channel: Channel;
  status: DeliveryStatus;
  count: number;
}

export async function countStatuses(
  tx: AccountTx,
  occurrence: Occurrence,
  whom: Whom = sql`true`,
): Promise<Count[]> {
  const { rows } = await sql<Count>`
    select channel, status, count(*) from published.delivery
    where occurrence_id = ${occurrence.id} and ${ON_ANY_CHANNEL} and ${whom} and not is_former_recipient group by channel, status
  `.execute(tx);
  return rows;
}

export function summarize(occurrence: Occurrence, counts: Count[]): ChannelSummary[] {
  return channelsOf(occurrence.event.content).map((channel) => {
    const total = (...statuses: readonly DeliveryStatus[]) =>
      counts
        .filter((row) => row.channel === channel && statuses.includes(row.status))
        .reduce((sum, { count }) => sum + count, 0);
    const waiting = total(...WAITING_STATUSES);
    return {
      Channel: channel,
      Status: progressOf(occurrence.status, waiting > 0 || occurrence.planned_through !== null),
      MessagesSent: total(...SENT_STATUSES),
      MessagesFailed: total(...FAILED_STATUSES),
      Duplicate: total('Duplicate'),
      Skipped: total('Skipped'),
      Waiting: waiting,
      Unknown: total('Unknown'),
    };
  });
}

export const summarizeResults = async (tx: AccountTx, occurrence: Occurrence) =>
  summarize(occurrence, await countStatuses(tx, occurrence));
