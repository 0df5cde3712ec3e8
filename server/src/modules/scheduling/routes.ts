import { hasPermission } from '@hearthline/shared-api';
import * as api from '@hearthline/shared-api/events';
import { NewEvent, REMOVE_EVENTS, SEE_EVENTS, SEND_EVENTS } from '@hearthline/shared-api/events';
import type { FastifyRequest } from 'fastify';
import { SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import type { AccountTx } from '../../core/database/database';
import { idempotencyKeyOf } from '../../core/http/idempotency-key';
import { parseInput } from '../../core/http/parse-input';
import { route, type Route, routeWithoutTransaction } from '../../core/http/route';
import { dayOf } from '../../core/wall-clock';
import { assertRecipientsExist } from '../people';
import { watching } from './automatic/automatic-of';
import { comingMatches, readMatcher } from './automatic/matches';
import { listCalendar } from './calendar/calendar';
import { cancelOccurrence, forecastRemoval, removeEvent, removeOccurrence, stopEvent } from './remove-events';
import { createEvent, onceForKey } from './create-events';
import { describeEvent, describeOccurrence } from './describe-events';
import { editEvent } from './edit-event';
import { editOccurrence } from './edit-occurrence';
import { pageOfEvents } from './list-events';
import { listOnTheLine, setAllDay, takeOffTheLine } from './on-demand/messages';
import { forecastEvent } from './forecast-event';
import { readEvent, readOccurrence } from './read-events';
import { listExceptions } from './series/exceptions';
import { nextDatesOf } from './series/next-dates';
import { seriesOf } from './series/timing';
import { readAnswers } from './survey-answers';

const WITH_FILES = { bodyLimit: api.MAX_MESSAGE_BODY_BYTES };
const SENDS = { ...WITH_FILES, ownsKey: true };

/** An edit can send. Repeated under its key, it is answered as done, and not as somebody else's newer save. */
const editOnce = (tx: AccountTx, request: FastifyRequest, edit: () => Promise<void>) =>
  onceForKey(tx, idempotencyKeyOf(request), [request.params, request.body], () => edit().then(() => []));

export function eventRoutes(context: Context, wake: () => void): Route[] {
  const sendNowDelayMs = context.config.settings.SEND_NOW_DELAY_SECONDS * SECOND;

  async function create(tx: AccountTx, request: FastifyRequest, given: NewEvent[]) {
    const events = await onceForKey(tx, idempotencyKeyOf(request), given, async () => {
      const created = [];
      for (const event of given) created.push(await createEvent(tx, request.actor, event, sendNowDelayMs));
      return created;
    });
    if (events.some((event) => event.is_emergency)) await context.signals.raise(tx, 'emergency is due');
    else tx.afterCommit(wake);
    const described = [];
    for (const event of events) described.push(await describeEvent(tx, event));
    return described;
  }

  return [
    route(api.createEvents, SEND_EVENTS, ({ tx, request, body }) => create(tx, request, body), SENDS),
    route(
      api.createEventsOfType,
      SEND_EVENTS,
      ({ tx, request, params, body }) => {
        const events = body.map((draft) => parseInput(NewEvent, { ...draft, EventType: params.type }));
        return create(tx, request, events);
      },
      SENDS,
    ),
    routeWithoutTransaction(
      api.validateEvent,
      SEND_EVENTS,
      ({ actor, body }) => forecastEvent(context, actor, body),
      WITH_FILES,
    ),
    route(api.listRuleDates, SEND_EVENTS, async ({ tx, actor, body }) =>
      nextDatesOf(tx, body, { now: tx.now, zone: actor.timeZone }),
    ),
    route(api.listSeriesExceptions, SEND_EVENTS, async ({ tx, actor: { timeZone: zone }, params, body }) => {
      const event = await readEvent(tx, params.id);
      return listExceptions(tx, event, seriesOf(body.RRule, body.StartDate, body.SendTime, zone), {
        now: tx.now,
        zone,
      });
    }),
    route(api.listAutomaticMatches, SEND_EVENTS, async ({ tx, actor, body }) => {
      const recipients = { groupIds: body.GroupIds, profileIds: [] };
      await assertRecipientsExist(tx, recipients);
      const matcher = await readMatcher(tx, watching(body.AutomaticDate, body.DaysBefore), recipients);
      return comingMatches(matcher, dayOf(tx.now, actor.timeZone), hasPermission(actor, 'Profiles:Read'));
    }),

    route(api.listEvents, SEE_EVENTS, ({ tx, query }) => pageOfEvents(tx, query)),
    route(api.listEventsOfType, SEE_EVENTS, ({ tx, params, query }) => pageOfEvents(tx, query, params.type)),
    route(api.getEvent, SEE_EVENTS, async ({ tx, params }) =>
      describeEvent(tx, await readEvent(tx, params.id)),
    ),
    route(
      api.updateEvent,
      SEND_EVENTS,
      async ({ tx, actor, request, params, body }) => {
        tx.afterCommit(wake);
        await editOnce(tx, request, () => editEvent(tx, actor, params.id, body, sendNowDelayMs));
        return describeEvent(tx, await readEvent(tx, params.id, { evenIfDeleted: true }));
      },
      SENDS,
    ),
    route(api.deleteEvent, REMOVE_EVENTS, ({ tx, actor, params }) => removeEvent(tx, actor, params.id)),
    route(api.forecastRemoval, REMOVE_EVENTS, ({ tx, params, query }) =>
      forecastRemoval(tx, params.id, query),
    ),
    ...[api.stopSeries, api.stopAutomaticEvent].map((call) =>
      route(call, REMOVE_EVENTS, ({ tx, actor, params, body }) =>
        stopEvent(tx, actor, params.id, body.StopDate),
      ),
    ),
    route(api.setExpirationTime, SEND_EVENTS, ({ tx, actor, params, body }) =>
      setAllDay(tx, actor, params.id, Boolean(body.ExpirationTime)),
    ),
    route(api.listOnDemandMessages, SEE_EVENTS, ({ tx, actor }) => listOnTheLine(tx, actor.timeZone)),
    route(api.takeOffTheLine, REMOVE_EVENTS, ({ tx, actor, params }) =>
      takeOffTheLine(tx, actor, params.id, params.date),
    ),

    route(api.getOccurrence, SEE_EVENTS, async ({ tx, params }) =>
      describeOccurrence(tx, await readOccurrence(tx, params.id, params.date)),
    ),
    route(
      api.updateOccurrence,
      SEND_EVENTS,
      async ({ tx, actor, request, params, body }) => {
        await editOnce(tx, request, () => editOccurrence(tx, actor, params.id, params.date, body));
        return describeOccurrence(tx, await readOccurrence(tx, params.id, params.date));
      },
      SENDS,
    ),
    route(api.deleteOccurrence, REMOVE_EVENTS, ({ tx, actor, params }) =>
      removeOccurrence(tx, actor, params.id, params.date),
    ),
    route(api.cancelOccurrence, SEND_EVENTS, ({ tx, actor, params }) =>
      cancelOccurrence(tx, actor, params.id, params.date),
    ),
    route(api.getSurveyAnswers, SEE_EVENTS, async ({ tx, params }) =>
      readAnswers(tx, await readOccurrence(tx, params.id, params.date)),
    ),
    route(api.listCalendarEntries, { permission: 'Calendar:Read' }, ({ tx, actor, body }) =>
      listCalendar(tx, actor.timeZone, body),
    ),
  ];
}
