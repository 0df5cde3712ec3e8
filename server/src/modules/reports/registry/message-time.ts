import { sql } from 'kysely';
import { after } from '../../../core/clock';
import { EXPIRES_AFTER } from '../../delivery';
import type { Asked } from './report';

/**
 * The time at which every report counts the delivery `own`, whose outcome is in the row named `sent`: when it left, or
 * when it was queued if it has not left.
 */
export const countedAt = (sent = 'own') =>
  sql<Date>`greatest(own.created_at, ${sql.ref(`${sent}.claimed_at`)})`;

export const isInRange = ({ from, until }: Asked, time = countedAt()) =>
  sql<boolean>`(${time} >= ${from} and ${time} < ${until})`;

/**
 * The range in which the messages that count in a range were queued, since one that waits longer expires. Reports
 * walk that range, because the time of queuing has an index and does not change during an export.
 */
export const whenQueued = (asked: Asked): Asked => ({ ...asked, from: after(asked.from, -EXPIRES_AFTER) });
