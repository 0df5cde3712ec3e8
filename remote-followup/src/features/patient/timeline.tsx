import {
  getPatient,
  getTimeline,
  type TimelineEntry,
  type TimelineKind,
} from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  Center,
  EmptyState,
  Flex,
  LoadError,
  pollEvery,
  Section,
  Skeleton,
  Stack,
  Text,
  useLoadFailure,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import {
  ArrowRightLeft,
  CircleCheck,
  Flag,
  History,
  type LucideIcon,
  MessageSquare,
  Phone,
  PhoneForwarded,
  PhoneIncoming,
  PhoneOff,
  PhoneOutgoing,
  Reply,
  Tag,
  UserPlus,
} from 'lucide-react';
import { useState } from 'react';
import { useFacilityTime } from '../../calls/facility-time';

const SHOWN_AT_FIRST = 8;
const ICONS: Record<TimelineKind, LucideIcon> = {
  Enrolled: UserPlus,
  Status: ArrowRightLeft,
  Tagged: Tag,
  Untagged: Tag,
  Attempt: PhoneOutgoing,
  CallBack: PhoneIncoming,
  Answer: Reply,
  Text: MessageSquare,
  Transfer: PhoneForwarded,
  Finished: Phone,
  Cancelled: PhoneOff,
  Reviewed: CircleCheck,
};

function Entry({ entry, zone }: { entry: TimelineEntry; zone: string }) {
  const when = useFacilityTime();
  const Icon = entry.IsFlagged ? Flag : ICONS[entry.Kind];
  return (
    <Flex as="li" gap="3" textStyle="sm">
      <Center
        boxSize="7"
        flexShrink="0"
        borderRadius="full"
        colorPalette={entry.IsFlagged ? 'red' : 'gray'}
        bg="colorPalette.subtle"
        color="colorPalette.fg"
      >
        <Icon size={14} aria-hidden />
      </Center>
      <Box minW="0" overflowWrap="anywhere">
        <Text fontWeight="medium">
          {entry.Summary}
          {entry.IsFlagged && ' (flagged)'}
        </Text>
        {entry.Detail && <Text whiteSpace="pre-line">{entry.Detail}</Text>}
        <Text textStyle="xs" color="fg.muted">
          {[when(entry.DateUtc, zone), entry.By, entry.IsSandbox && 'Sandbox'].filter(Boolean).join(' · ')}
        </Text>
      </Box>
    </Flex>
  );
}

export function Timeline({ patientId }: { patientId: number }) {
  const input = { params: { id: patientId } };
  const load = useApi(getTimeline, input, pollEvery(10_000));
  const failure = useLoadFailure(load);
  // The page keeps the patient loaded, and only the facility's zone is wanted here.
  const patient = useApi(getPatient, input, { revalidateIfStale: false, revalidateOnFocus: false }).data;
  const account = useAccountTime();
  const [showsAll, setShowsAll] = useState(false);
  const entries = load.data;

  return (
    <Section title="Timeline" description="Newest first.">
      {failure && <LoadError error={failure} onRetry={load.mutate} />}
      {!entries && !failure && <Skeleton h="32" />}
      {entries?.length === 0 && <EmptyState icon={History} title="Nothing has happened yet" />}
      <Stack as="ol" gap="3">
        {entries?.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((entry) => (
          <Entry key={entry.Id} entry={entry} zone={patient?.TimeZone ?? account.zone} />
        ))}
      </Stack>
      {entries && entries.length > SHOWN_AT_FIRST && (
        <Button
          mt="3"
          size="sm"
          variant="outline"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show all ${entries.length}`}
        </Button>
      )}
    </Section>
  );
}
