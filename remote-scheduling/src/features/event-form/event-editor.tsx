import type { Event } from '@hearthline/shared-api/events';
import { usePermission } from '@hearthline/shared-auth';
import {
  asSeparateWords,
  EmergencyConfirmation,
  type MessageSource,
  useMessageForm,
  useSendFlow,
} from '@hearthline/shared-messages';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import { calendarPath } from '../../events/calendar-path';
import { usualTime } from '../../events/time-fields';
import { EditBroadcast } from './edit-broadcast';
import { EventWizard } from './event-wizard';

interface EventEditorProps {
  start: MessageSource;
  /** What is being changed. A new event has none. */
  stored?: Event;
  /** The date that names the occurrence, when only that one changes. */
  date?: string;
  /** Opens as New Broadcast does, and not in steps. */
  isBroadcast?: boolean;
  /** Starts afresh from what is stored now. */
  onReload?: () => void;
}

export function EventEditor({ start, stored, date, onReload, ...props }: EventEditorProps) {
  const time = useAccountTime();
  const hasCalendar = usePermission('Calendar:Read');
  const [usual] = useState(() => usualTime(time));
  const [isBroadcast, setBroadcast] = useState(props.isBroadcast);
  const { StartDate = usual.StartDate, SendTime = usual.SendTime } = start;
  const form = useMessageForm({ start: { ...start, StartDate, SendTime }, stored, date });

  function placeOf(event: Event): string {
    if (!hasCalendar) return '/';
    if (date) return calendarPath(event.StartDate);
    if (event.EventType === 'SimpleSurvey') return '/events/survey';
    return event.NextSendDate ? calendarPath(event.NextSendDate.slice(0, 10)) : '/events';
  }
  const flow = useSendFlow(form, { noun: 'Event', placeOf });

  function openInSteps() {
    form.change(asSeparateWords(form.values, time.formatDate(time.today())));
    setBroadcast(false);
  }

  return (
    <>
      {isBroadcast ? (
        <EditBroadcast flow={flow} onReload={onReload} onMoreOptions={openInSteps} />
      ) : (
        <EventWizard flow={flow} onReload={onReload} />
      )}
      <EmergencyConfirmation flow={flow} />
    </>
  );
}
