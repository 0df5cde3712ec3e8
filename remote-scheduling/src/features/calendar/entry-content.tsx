import type { CalendarEntry } from '@hearthline/shared-api';
import { Box, CHANNEL_ICONS, Flex, HStack, StatusBadge, Text, VisuallyHidden } from '@hearthline/shared-ui';
import { timeIn } from '@hearthline/shared-ui/time';
import { Ban, Clock, Siren, TriangleAlert } from 'lucide-react';
import { useCategoryOf } from './use-categories';

// An entry's time is already the account's, so it is written as it stands.
const { formatTime } = timeIn('UTC');

const TONES = { Scheduled: 'info', Missed: 'error', Cancelled: 'neutral' } as const;

const strikeOf = ({ Status }: CalendarEntry) => (Status === 'Cancelled' ? 'line-through' : undefined);

export function GridEntry({ entry }: { entry: CalendarEntry }) {
  const { label, palette } = useCategoryOf(entry);
  const time = formatTime(entry.EventSendDate);
  return (
    <HStack
      title={`${time} · ${entry.EventName} · ${label}`}
      colorPalette={palette}
      gap="1"
      w="full"
      h="full"
      minH="6"
      px="1.5"
      overflow="hidden"
      textStyle="xs"
      bg="colorPalette.muted"
      color="colorPalette.fg"
      borderRadius="sm"
      borderStartWidth="3px"
      borderColor="colorPalette.500"
      _hover={{ bg: 'colorPalette.emphasized' }}
      css={{ '& svg': { flexShrink: 0 } }}
    >
      {entry.IsEmergency && <Siren size={12} aria-hidden />}
      {entry.Status === 'Cancelled' && <Ban size={12} role="img" aria-label="Cancelled" />}
      {entry.Status === 'Missed' && <TriangleAlert size={12} role="img" aria-label="Missed" />}
      {entry.Status === 'Scheduled' && <Clock size={12} role="img" aria-label="Scheduled" />}
      <Text as="span" truncate textDecoration={strikeOf(entry)}>
        {time.replace(':00', '').replace(' AM', 'a').replace(' PM', 'p')}{' '}
        <Text as="span" fontWeight="semibold">
          {entry.EventName}
        </Text>
      </Text>
      <VisuallyHidden>{label}</VisuallyHidden>
    </HStack>
  );
}

export function ListEntry({ entry }: { entry: CalendarEntry }) {
  const { label, palette } = useCategoryOf(entry);
  return (
    <Flex w="full" gap="3" align="baseline" textStyle="sm">
      <Text w="4.25rem" flexShrink="0" color="fg.muted" whiteSpace="nowrap">
        {formatTime(entry.EventSendDate)}
      </Text>
      <Flex
        flex="1"
        minW="0"
        gapX="4"
        gapY="1"
        direction={{ base: 'column', md: 'row' }}
        justify="space-between"
      >
        <Text fontWeight="medium" overflowWrap="anywhere" textDecoration={strikeOf(entry)}>
          {entry.EventName}
        </Text>
        <HStack gap="3" color="fg.muted" wrap="wrap">
          <HStack gap="1.5">
            <Box boxSize="2.5" borderRadius="full" bg={`${palette}.500`} />
            {label}
          </HStack>
          {entry.Channels.map((channel) => {
            const Icon = CHANNEL_ICONS[channel];
            return <Icon key={channel} size={15} role="img" aria-label={channel} />;
          })}
          {entry.Status !== 'Started' && <StatusBadge tone={TONES[entry.Status]}>{entry.Status}</StatusBadge>}
        </HStack>
      </Flex>
    </Flex>
  );
}
