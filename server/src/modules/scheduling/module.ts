import {
  createEvents,
  type Gate,
  getEvent,
  getOccurrence,
  listCalendarEntries,
} from '@hearthline/shared-api';
import { SECOND } from '../../core/clock';
import type { Context, Module } from '../../core/context';
import { idempotencyKeyOf } from '../../core/http/idempotency-key';
import { route } from '../../core/http/route';
import type { Outbox } from '../delivery';
import { listCalendar } from './calendar';
import { createEvent, onceForKey } from './create-events';
import { readEvent, readOccurrence, toEvent } from './read-events';
import { createScheduler } from './scheduler';

/** Who may see an event and what came of it. */
export const SEE_EVENTS: Gate = { permission: ['Calendar:Read', 'Reports:93'] };

export function schedulingModule(context: Context, outbox: Outbox): Module {
  const scheduler = createScheduler(context, outbox);
  const sendNowDelayMs = context.config.settings.SEND_NOW_DELAY_SECONDS * SECOND;

  return {
    jobs: [scheduler.job],
    workers: [scheduler.loop],
    routes: [
      route(
        createEvents,
        { permission: 'Calendar Announcement:Create' },
        async ({ tx, actor, body, request }) => {
          const events = await onceForKey(tx, idempotencyKeyOf(request), body, async () => {
            const created = [];
            for (const event of body) created.push(await createEvent(tx, actor, event, sendNowDelayMs));
            return created;
          });
          tx.afterCommit(scheduler.loop.wake);
          return events.map(toEvent);
        },
      ),
      route(getEvent, SEE_EVENTS, async ({ tx, params }) => toEvent(await readEvent(tx, params.id))),
      route(getOccurrence, SEE_EVENTS, async ({ tx, params }) => {
        const { event, status, due_at } = await readOccurrence(tx, params.id, params.date);
        return { ...toEvent(event), OccurrenceStatus: status, SendDateTimeUtc: due_at.toISOString() };
      }),
      route(listCalendarEntries, { permission: 'Calendar:Read' }, ({ tx, actor, body }) =>
        listCalendar(tx, actor.timeZone, body),
      ),
    ],
  };
}
