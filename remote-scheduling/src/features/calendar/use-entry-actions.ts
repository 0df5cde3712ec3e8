import {
  type CalendarEntry,
  deleteEvent,
  deleteOccurrence,
  REMOVE_EVENTS,
  SEND_EVENTS,
  setExpirationTime,
} from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import {
  CalendarCog,
  CalendarX,
  ChartColumn,
  CircleStop,
  type LucideIcon,
  MessageSquareText,
  Pencil,
  PhoneIncoming,
  Trash2,
  Vote,
} from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { answersPath, contentPath, editPath, occurrencePath, resultsPath } from '../../events/event-paths';
import { useEndEvent } from '../../events/use-end-event';
import { useOnDemandLine } from '../../events/use-on-demand-line';
import { dayOf, inWords, paramsOf } from './entry-times';
import { useChange } from './use-change';

export interface EntryAction {
  label: string;
  icon: LucideIcon;
  choose: () => unknown;
}

/** What this user may do with an entry, in three groups: look, change, remove. */
export function useEntryActions(entry: CalendarEntry, onStop: () => void): EntryAction[][] {
  const navigate = useNavigate();
  const endEvent = useEndEvent();
  const change = useChange();
  const today = useAccountClock().today();
  const maySend = useGate(SEND_EVENTS);
  const mayRemove = useGate(REMOVE_EVENTS);

  const { id, date } = paramsOf(entry);
  const name = `“${entry.EventName}”`;
  const isToCome = entry.Status === 'Scheduled';
  const hasStarted = entry.Status === 'Started';
  const isSeries = entry.SendMode === 'Schedule';
  // An edited occurrence outlives its series' change into a single event.
  const isOneOfSeveral = isSeries || entry.IsEdited;
  const mayEdit = maySend && isToCome;
  const isSending = entry.Progress === 'Sending';
  const mayDelete = mayRemove && (isToCome || isSending);
  const isOnTheLine = isToCome || (hasStarted && !entry.IsOffTheLine && dayOf(entry.EventSendDate) === today);
  const line = useOnDemandLine((entry.IsOndemand || entry.IsEmergency) && hasStarted);
  const isAllDay = Boolean(entry.ExpirationTime);

  function deleteOne() {
    const what = isOneOfSeveral ? 'occurrence' : 'event';
    const rest = isSeries ? ' The rest of the series stays as it is.' : '';
    const outcome = isSending
      ? `${name} has begun, so it stays in the calendar as Cancelled, with whatever it has sent.`
      : `${name} will not be sent on ${inWords(entry.EventSendDate)}.`;
    return endEvent({
      of: { params: { id }, query: { date } },
      title: `Delete this ${what}?`,
      message: outcome + rest,
      confirmLabel: 'Delete',
      // This call deletes a single event too, and refuses if all of it has been sent in the meantime.
      end: (send) => send(deleteOccurrence, { params: { id, date } }),
      done: `The ${what} was ${isSending ? 'cancelled' : 'deleted'}`,
    });
  }

  const deleteSeries = () =>
    endEvent({
      of: { params: { id } },
      title: 'Delete the entire series?',
      message: `${name} will never be sent again. What it has sent stays in the calendar and in reports.`,
      confirmLabel: 'Delete',
      end: (send) => send(deleteEvent, { params: { id } }),
      done: 'The series was deleted',
    });

  const switchAllDay = () =>
    change(
      (send) =>
        send(setExpirationTime, { params: { id }, body: { ExpirationTime: isAllDay ? null : '23:59' } }),
      isAllDay ? 'Callers can hear it for an hour from its send time' : 'Callers can hear it until 11:59 PM',
    );

  const offer = (isOffered: boolean, label: string, icon: LucideIcon, action: string | (() => unknown)) =>
    isOffered ? [{ label, icon, choose: typeof action === 'string' ? () => navigate(action) : action }] : [];

  return [
    [
      offer(!isToCome, 'View Report', ChartColumn, resultsPath(id, date)),
      offer(hasStarted && entry.EventType === 'SimpleSurvey', 'Answers', Vote, answersPath(id, date)),
      offer(true, 'View Message Content', MessageSquareText, contentPath(id, date)),
    ],
    [
      offer(mayEdit && !isOneOfSeveral, 'Edit', Pencil, editPath(id, entry.EventType)),
      offer(mayEdit && isOneOfSeveral, 'Edit this Occurrence', Pencil, occurrencePath(id, date)),
      offer(mayEdit && isSeries, 'Edit entire Series', CalendarCog, editPath(id, entry.EventType)),
      offer(
        maySend && entry.IsOndemand && !isSeries && isOnTheLine,
        isAllDay ? 'Turn Off All Day On Demand' : 'Turn On All Day On Demand',
        PhoneIncoming,
        switchAllDay,
      ),
      line.actionsFor(id, date),
    ],
    [
      offer(mayDelete, isOneOfSeveral ? 'Delete this occurrence' : 'Delete', CalendarX, deleteOne),
      offer(
        mayRemove && isSeries && (entry.IsEventActive || isSending),
        'Stop this series',
        CircleStop,
        onStop,
      ),
      offer(mayDelete && isSeries, 'Delete entire series', Trash2, deleteSeries),
    ],
  ]
    .map((group) => group.flat())
    .filter((group) => group.length > 0);
}
