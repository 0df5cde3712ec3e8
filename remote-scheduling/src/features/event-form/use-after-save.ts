import { type Event, SEE_EVENTS } from '@hearthline/shared-api/events';
import { useGate, usePermission } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useNavigate } from 'react-router-dom';
import { calendarPath } from '../../events/calendar-path';
import { answersPath, resultsPath } from '../../events/event-paths';
import { describeSeries } from './describe-timing';
import type { Original } from './event-values';

/** Says what was saved, and goes to where it can be seen. */
export function useAfterSave(original?: Original) {
  const time = useAccountTime();
  const navigate = useNavigate();
  const hasCalendar = usePermission('Calendar:Read');
  const hasResults = useGate(SEE_EVENTS);

  function newsOf(event: Event): string {
    if (event.IsEmergency) return 'The emergency message is going out now.';
    if (event.EventType === 'SimpleSurvey')
      return original ? 'Survey successfully updated' : 'Survey successfully created';
    if (original) return 'Event successfully updated';
    if (event.RRule) return `Event successfully scheduled to repeat ${describeSeries(event, time)}`;
    return `Event successfully scheduled for one time on ${time.formatDateTime(`${event.StartDate}T${event.SendTime}`)}`;
  }

  function placeOf(event: Event, isNow: boolean): string {
    if (isNow && hasResults)
      return (event.AsksToConfirm ? answersPath : resultsPath)(event.ID, event.StartDate);
    if (!hasCalendar) return '/';
    if (original?.date) return calendarPath(event.StartDate);
    if (event.EventType === 'SimpleSurvey') return '/events/survey';
    return event.NextSendDate ? calendarPath(event.NextSendDate.slice(0, 10)) : '/events';
  }

  return (event: Event, isNow: boolean) => {
    toast.success(newsOf(event));
    // Back must not lead to a form that would send it a second time.
    void navigate(placeOf(event, isNow), { replace: true });
  };
}
