import { listCalendarEntries } from '@hearthline/shared-api';
import { useApi, useGate } from '@hearthline/shared-auth';
import {
  Box,
  EmptyState,
  Flex,
  Page,
  pollEvery,
  Skeleton,
  Stack,
  Text,
  useBreakpointValue,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { CalendarDays } from 'lucide-react';
import { BROADCAST_GATE } from '../broadcast/broadcast-gate';
import { CalendarToolbar } from './calendar-toolbar';
import { EntryCalendar } from './entry-calendar';
import { Legend } from './legend';
import { useCalendarPeriod } from './use-calendar-period';

export default function CalendarPage() {
  const period = useCalendarPeriod();
  const time = useAccountTime();
  const load = useApi(listCalendarEntries, { body: period.range }, pollEvery(60_000));
  const isPhone = useBreakpointValue({ base: true, md: false }, { ssr: false });
  const canBroadcast = useGate(BROADCAST_GATE);
  const entries = load.data;
  const isList = isPhone || period.isList;

  function calendar() {
    if (isList && !entries)
      return (
        <Stack p="4">
          {[0, 1, 2, 3].map((key) => (
            <Skeleton key={key} h="10" />
          ))}
        </Stack>
      );
    if (isList && entries?.length === 0)
      return (
        <EmptyState
          icon={CalendarDays}
          title={`No messages on the calendar for this ${period.view}`}
          description={canBroadcast ? 'A broadcast shows here as soon as you send it.' : 'Try another date.'}
        />
      );
    return <EntryCalendar entries={entries} view={period.view} date={period.date} isList={isList} />;
  }

  return (
    <Page
      title="Calendar"
      purpose="What was sent, and what is about to go. Open a message to see whom it reached."
      load={load}
    >
      <Box layerStyle="surface" overflow="clip" aria-busy={!entries}>
        <CalendarToolbar period={period} isLoading={!entries} />
        {calendar()}
        <Flex
          justify="space-between"
          gap="2"
          wrap="wrap"
          px="4"
          py="3"
          borderTopWidth="1px"
          textStyle="xs"
          color="fg.muted"
        >
          <Legend />
          <Text>
            {entries && `${entries.length} ${entries.length === 1 ? 'message' : 'messages'} · `}
            Times are in {time.zone.split('/').at(-1)?.replaceAll('_', ' ')} time
          </Text>
        </Flex>
      </Box>
    </Page>
  );
}
