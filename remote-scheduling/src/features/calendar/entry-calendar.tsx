import FullCalendar, { type EventInput } from '@fullcalendar/react';
import dayGridPlugin from '@fullcalendar/react/daygrid';
import interactionPlugin from '@fullcalendar/react/interaction';
import listPlugin from '@fullcalendar/react/list';
import '@fullcalendar/react/skeleton.css';
import classicTheme from '@fullcalendar/react/themes/classic';
import '@fullcalendar/react/themes/classic/theme.css';
import timeGridPlugin from '@fullcalendar/react/timegrid';
import { type CalendarEntry, SEND_EVENTS } from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import { Box, toast } from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { memo, useMemo, useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import type { NewEventState } from '../../events/event-paths';
import { calendarStyle } from './calendar-style';
import { addDays } from './days';
import { GridEntry, ListEntry } from './entry-content';
import type { MenuRequest } from './entry-menu';
import { dayOf, drawnAt, IN_THE_PAST, keyOf, nowIn, timeOf } from './entry-times';
import './more-entries.css';
import type { CalendarPeriod } from './use-calendar-period';
import { useMoveEntry } from './use-move-entry';

const PLUGINS = [classicTheme, dayGridPlugin, timeGridPlugin, listPlugin, interactionPlugin];
const GRID_VIEWS = { day: 'timeGridDay', week: 'timeGridWeek', month: 'dayGridMonth', range: 'timeGrid' };
const LIST_VIEWS = { day: 'listDay', week: 'listWeek', month: 'listMonth', range: 'list' };

// FullCalendar draws again each time that it has measured itself, and the entries need not.
const ENTRIES = { grid: memo(GridEntry), list: memo(ListEntry) };

function toEvent(entry: CalendarEntry, when: string, maySend: boolean): EventInput {
  return {
    id: keyOf(entry),
    title: entry.EventName,
    start: drawnAt(when),
    startEditable: maySend && entry.Status === 'Scheduled' && !entry.IsEmergency,
    extendedProps: { entry, rank: entry.IsEmergency ? 0 : 1 },
  };
}

interface EntryCalendarProps {
  entries: CalendarEntry[] | undefined;
  period: CalendarPeriod;
  isList: boolean;
  onMenu: (request: MenuRequest) => void;
}

export function EntryCalendar({
  entries,
  period: { view, date, range },
  isList,
  onMenu,
}: EntryCalendarProps) {
  const time = useAccountClock();
  const navigate = useNavigate();
  const maySend = useGate(SEND_EVENTS);
  const { moving, move } = useMoveEntry();
  const closesPopover = useRef(false);
  const events = useMemo(
    () =>
      entries?.map((entry) =>
        toEvent(entry, moving?.key === keyOf(entry) ? moving.to : entry.EventSendDate, maySend),
      ) ?? [],
    [entries, moving, maySend],
  );
  const viewName = (isList ? LIST_VIEWS : GRID_VIEWS)[view];
  const scrolls = !isList && view !== 'month';
  const Entry = ENTRIES[isList ? 'list' : 'grid'];

  function startEvent({ dateStr, allDay }: { dateStr: string; allDay: boolean }) {
    if (!maySend || closesPopover.current) return;
    if (allDay ? dateStr < time.today() : dateStr < nowIn(time)) return toast.error(IN_THE_PAST);
    const state: NewEventState = { StartDate: dayOf(dateStr), ...(!allDay && { SendTime: timeOf(dateStr) }) };
    void navigate('/CalendarEvent', { state });
  }

  return (
    <Box
      css={calendarStyle}
      h={isList ? undefined : 'max(26rem, 100dvh - 19.875rem)'}
      minH={isList || scrolls ? undefined : '44rem'}
      onPointerDownCapture={() => (closesPopover.current = document.querySelector('.more-entries') !== null)}
    >
      <FullCalendar
        key={`${viewName} ${range.start} ${range.end}`}
        plugins={PLUGINS}
        initialView={viewName}
        initialDate={date}
        visibleRange={view === 'range' ? { start: range.start, end: addDays(range.end, 1) } : undefined}
        // The account's wall clock stands in as UTC, so the browser's zone never shifts anything.
        timeZone="UTC"
        now={() => nowIn(time)}
        headerToolbar={false}
        borderless
        height={isList ? 'auto' : '100%'}
        nowIndicator
        allDaySlot={false}
        slotDuration="00:15"
        slotHeaderInterval="00:30"
        slotMinHeight={17}
        scrollTime="09:00"
        defaultTimedEventDuration="00:15"
        eventMinHeight={34}
        slotEventOverlap={false}
        eventMaxStack={view === 'day' ? 6 : 2}
        dayMaxEvents
        // Where entries crowd, an emergency is never the one that is folded away.
        eventOrder={isList ? 'start,title' : 'rank,start,title'}
        fixedWeekCount={false}
        showNonCurrentDates={false}
        dayHeaderInnerClass={({ isToday }) => (isToday ? 'day-header today' : 'day-header')}
        slotHeaderInnerClass="slot-label"
        listDayHeaderInnerClass="list-day"
        events={events}
        eventDisplay="block"
        eventColor="transparent"
        popoverClass="more-entries"
        moreLinkClass="more-link"
        eventContent={({ event }) => (
          <Entry entry={event.extendedProps.entry as CalendarEntry} onMenu={onMenu} />
        )}
        dateClick={startEvent}
        eventDrop={({ event, revert }) => {
          const drop = event.startStr;
          // Only `events` says where an entry is, so that a refresh during the question cannot double it.
          revert();
          void move(event.extendedProps.entry as CalendarEntry, drop);
        }}
      />
    </Box>
  );
}
