import FullCalendar, { type EventInput } from '@fullcalendar/react';
import dayGridPlugin from '@fullcalendar/react/daygrid';
import listPlugin from '@fullcalendar/react/list';
import '@fullcalendar/react/skeleton.css';
import classicTheme from '@fullcalendar/react/themes/classic';
import '@fullcalendar/react/themes/classic/theme.css';
import timeGridPlugin from '@fullcalendar/react/timegrid';
import type { CalendarEntry } from '@hearthline/shared-api';
import { Box } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useMemo } from 'react';
import { useNavigate } from 'react-router-dom';
import { resultsPath } from '../event-paths';
import { calendarStyle } from './calendar-style';
import { GridEntry, ListEntry } from './entry-content';
import type { View } from './use-calendar-period';

const PLUGINS = [classicTheme, dayGridPlugin, timeGridPlugin, listPlugin];
const GRID_VIEWS = { day: 'timeGridDay', week: 'timeGridWeek', month: 'dayGridMonth' };
const LIST_VIEWS = { day: 'listDay', week: 'listWeek', month: 'listMonth' };

function toEvent(entry: CalendarEntry): EventInput {
  // Drawn any later, a quarter of an hour would spill into the next day.
  const latest = `${entry.EventSendDate.slice(0, 10)}T23:45:00`;
  return {
    id: `${entry.EventId}/${entry.OccurrenceDate}`,
    title: entry.EventName,
    start: entry.EventSendDate > latest ? latest : entry.EventSendDate,
    url: resultsPath(entry.EventId, entry.OccurrenceDate),
    extendedProps: { entry, rank: entry.IsEmergency ? 0 : 1 },
  };
}

interface EntryCalendarProps {
  entries: CalendarEntry[] | undefined;
  view: View;
  date: string;
  isList: boolean;
}

export function EntryCalendar({ entries, view, date, isList }: EntryCalendarProps) {
  const time = useAccountTime();
  const navigate = useNavigate();
  const events = useMemo(() => entries?.map(toEvent) ?? [], [entries]);
  const viewName = (isList ? LIST_VIEWS : GRID_VIEWS)[view];
  const scrolls = !isList && view !== 'month';
  const Entry = isList ? ListEntry : GridEntry;

  return (
    <Box
      css={calendarStyle}
      h={isList ? undefined : 'max(26rem, 100dvh - 14.5rem)'}
      minH={isList || scrolls ? undefined : '32rem'}
    >
      <FullCalendar
        key={`${viewName} ${date}`}
        plugins={PLUGINS}
        initialView={viewName}
        initialDate={date}
        // The account's wall clock stands in as UTC, so the browser's zone never shifts anything.
        timeZone="UTC"
        now={() => time.at(Date.now()).format('YYYY-MM-DDTHH:mm:ss')}
        headerToolbar={false}
        borderless
        height={isList ? 'auto' : '100%'}
        nowIndicator
        allDaySlot={false}
        slotDuration="00:15"
        slotHeaderInterval="00:30"
        slotMinHeight={14}
        scrollTime="09:00"
        defaultTimedEventDuration="00:15"
        eventMinHeight={26}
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
        eventContent={({ event }) => <Entry entry={event.extendedProps.entry as CalendarEntry} />}
        eventClick={({ event, jsEvent }) => {
          if (jsEvent.ctrlKey || jsEvent.metaKey || jsEvent.shiftKey) return;
          jsEvent.preventDefault();
          void navigate(event.url);
        }}
      />
    </Box>
  );
}
