import { type CalendarEntry, listCalendarEntries, SEND_EVENTS } from '@hearthline/shared-api/events';
import { SEE_GROUPS } from '@hearthline/shared-api/people';
import { useApi, useGate } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  Page,
  pollEvery,
  Skeleton,
  Stack,
  Text,
  useBreakpointValue,
} from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { CalendarDays, Plus } from 'lucide-react';
import { type ComponentType, lazy, Suspense, useDeferredValue, useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { CalendarToolbar } from './calendar-toolbar';
import { EntryCalendar } from './entry-calendar';
import { EntryMenu, type MenuRequest } from './entry-menu';
import { dayOf } from './entry-times';
import { FilterDialog } from './filter-dialog';
import { Legend } from './legend';
import { StopSeriesDialog } from './stop-series-dialog';
import { useCalendarFilter } from './use-calendar-filter';
import { useCalendarPeriod } from './use-calendar-period';
import { categoryOf } from './use-categories';

// Most accounts are past them, so the entries do not wait for this code. Without it the calendar does as well.
const FirstSteps = lazy<ComponentType>(() =>
  import('./first-steps/first-steps').then(
    (code) => ({ default: code.FirstSteps }),
    () => ({ default: () => null }),
  ),
);

export default function CalendarPage() {
  const isPhone = Boolean(useBreakpointValue({ base: true, md: false }, { ssr: false }));
  const period = useCalendarPeriod(isPhone);
  const filter = useCalendarFilter();
  const time = useAccountClock();
  const { start, end } = period.range;
  const body = { startDate: period.rangeToRead.start, endDate: period.rangeToRead.end, ...filter.recipients };
  const load = useApi(listCalendarEntries, { body }, pollEvery(60_000));
  const maySend = useGate(SEND_EVENTS);
  const mayFilter = useGate(SEE_GROUPS);
  const [menu, setMenu] = useState<MenuRequest>();
  const [stopping, setStopping] = useState<CalendarEntry>();
  const entries = useMemo(
    () =>
      load.data?.filter((entry) => {
        const day = dayOf(entry.EventSendDate);
        return day >= start && day <= end && !filter.hidden.includes(categoryOf(entry));
      }),
    [load.data, filter.hidden, start, end],
  );
  // The entries come first. On a phone the toolbar and the legend wrap, so no room can be kept for them.
  const isDrawn = useDeferredValue(true, isPhone);
  const isList = isPhone || period.isList;
  const isFiltered = filter.count + filter.hidden.length > 0;

  function calendar() {
    if (isList && !entries)
      return (
        <Stack p="4">
          {[0, 1, 2, 3].map((key) => (
            <Skeleton key={key} h="10" />
          ))}
        </Stack>
      );
    if (isList && entries?.length === 0) {
      const nextStep = maySend ? 'Choose New Event to schedule one.' : 'Try another date.';
      return (
        <EmptyState
          icon={CalendarDays}
          title={`No messages on the calendar for this ${period.view}`}
          description={isFiltered ? 'The filter or the legend may be hiding some.' : nextStep}
        />
      );
    }
    return <EntryCalendar entries={entries} period={period} isList={isList} onMenu={setMenu} />;
  }

  return (
    <Page
      title="Calendar"
      purpose="What was sent, and what is about to go. Open a message to see whom it reached."
      load={load}
      actions={
        <>
          {isFiltered && (
            <Button variant="ghost" onClick={filter.clear}>
              Show all
            </Button>
          )}
          {mayFilter && isDrawn && <FilterDialog filter={filter} />}
          {maySend && isDrawn && (
            <Button asChild>
              <Link to="/CalendarEvent">
                <Plus aria-hidden /> New Event
              </Link>
            </Button>
          )}
        </>
      }
    >
      <Suspense>{isDrawn && <FirstSteps />}</Suspense>
      <Box layerStyle="surface" overflow="clip" aria-busy={!entries}>
        {isDrawn ? <CalendarToolbar period={period} isLoading={!entries} /> : <Box h="calc(3.75rem + 1px)" />}
        <Flex
          align="center"
          justify="space-between"
          gap="2"
          wrap="wrap"
          px="4"
          py="2"
          borderBottomWidth="1px"
        >
          {isDrawn ? <Legend filter={filter} /> : <Box h="6" />}
          <Text textStyle="xs" color="fg.muted">
            {entries && `${entries.length} ${entries.length === 1 ? 'message' : 'messages'} · `}
            Times are in {time.zone.split('/').at(-1)?.replaceAll('_', ' ')} time
          </Text>
        </Flex>
        {calendar()}
      </Box>
      {menu && (
        <EntryMenu {...menu} onClose={() => setMenu(undefined)} onStop={() => setStopping(menu.entry)} />
      )}
      {stopping && <StopSeriesDialog entry={stopping} onClose={() => setStopping(undefined)} />}
    </Page>
  );
}
