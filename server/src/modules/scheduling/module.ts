import {
  cancelOccurrence,
  createEvents,
  type Gate,
  getEvent,
  getOccurrence,
  listCalendarEntries,
  MAX_MESSAGE_BODY_BYTES,
  validateEvent,
} from '@hearthline/shared-api';
import { SECOND } from '../../core/clock';
import type { Context, Module } from '../../core/context';
import { idempotencyKeyOf } from '../../core/http/idempotency-key';
import { route } from '../../core/http/route';
import type { Translator } from '../content';
import type { Outbox } from '../delivery';
import { listCalendar } from './calendar';
import { cancel } from './cancel-occurrence';
import { createEvent, onceForKey } from './create-events';
import { forecastEvent } from './prepare-event';
import { readEvent, readOccurrence, toEvent } from './read-events';
import { createScheduler } from './scheduler';

/** Who may see an event and what came of it. */
export const SEE_EVENTS: Gate = { permission: ['Calendar:Read', 'Reports:93'] };

const SEND: Gate = { permission: 'Calendar Announcement:Create' };
const WITH_FILES = { bodyLimit: MAX_MESSAGE_BODY_BYTES };

export function schedulingModule(context: Context, outbox: Outbox, translator: Translator): Module {
  const scheduler = createScheduler(context, outbox, translator);
  const sendNowDelayMs = context.config.settings.SEND_NOW_DELAY_SECONDS * SECOND;

  return {
    jobs: [scheduler.job],
    workers: [scheduler.loop],
    routes: [
      route(
        createEvents,
        SEND,
        async ({ tx, actor, body, request }) => {
          const events = await onceForKey(tx, idempotencyKeyOf(request), body, async () => {
            const created = [];
            for (const event of body) created.push(await createEvent(tx, actor, event, sendNowDelayMs));
            return created;
          });
          tx.afterCommit(scheduler.loop.wake);
          return events.map(toEvent);
        },
        WITH_FILES,
      ),
      route(
        validateEvent,
        SEND,
        ({ tx, actor, body }) => forecastEvent(tx, actor, body, context.config.settings),
        WITH_FILES,
      ),
      route(cancelOccurrence, SEND, ({ tx, actor, params }) => cancel(tx, actor, params.id, params.date)),
      route(getEvent, SEE_EVENTS, async ({ tx, params }) => toEvent(await readEvent(tx, params.id))),
      route(getOccurrence, SEE_EVENTS, async ({ tx, params }) => {
        const { event, status, due_at } = await readOccurrence(tx, params.id, params.date);
        return {
          ...toEvent(event),
          OccurrenceStatus: status,
          SendDateTimeUtc: due_at.toISOString(),
          SecondsUntilDue: Math.max(0, Math.floor((due_at.getTime() - tx.now.getTime()) / SECOND)),
        };
      }),
      route(listCalendarEntries, { permission: 'Calendar:Read' }, ({ tx, actor, body }) =>
        listCalendar(tx, actor.timeZone, body),
      ),
    ],
  };
}
