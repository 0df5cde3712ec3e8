import { SEND_EVENTS } from '@hearthline/shared-api/events';
import { forecastResend, resendOccurrence } from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import { idempotencyKeyOf } from '../../../core/http/idempotency-key';
import { route, type Route, routeWithoutTransaction } from '../../../core/http/route';
import type { Outbox } from '../../delivery';
import { onceForKey } from '../create-events';
import { readOccurrence } from '../read-events';
import type { StoredEvent } from '../tables';
import { describeSend } from './linked-sends';
import { forecastSendingAgain, resend } from './resend';

export const resendRoutes = (context: Context, outbox: Outbox, wake: () => void): Route[] => [
  routeWithoutTransaction(forecastResend, SEND_EVENTS, ({ actor, params, body }) =>
    forecastSendingAgain(context, actor, params, body),
  ),
  route(
    resendOccurrence,
    SEND_EVENTS,
    async ({ tx, actor, request, params, body }) => {
      const occurrence = await readOccurrence(tx, params.id, params.date);
      const [event] = (await onceForKey(tx, idempotencyKeyOf(request), [params, body], async () => [
        await resend(tx, outbox, actor, occurrence, body),
      ])) as [StoredEvent];
      tx.afterCommit(wake);
      return describeSend(await readOccurrence(tx, event.id, event.start_date));
    },
    { ownsKey: true },
  ),
];
