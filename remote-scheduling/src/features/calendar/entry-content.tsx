import type { CalendarEntry } from '@hearthline/shared-api/events';
import { Box, CHANNEL_ICONS, Flex, HStack, StatusBadge, Text, VisuallyHidden } from '@hearthline/shared-ui';
import { Ban, Check, Clock, PhoneOff, Repeat, Send, Siren, TriangleAlert } from 'lucide-react';
import { peopleCount } from '../../events/choices';
import { EntryFrame, type EntryProps } from './entry-frame';
import { asWritten } from './entry-times';
import { categoryOf, useCategories } from './use-categories';

const TONES = { Scheduled: 'info', Sending: 'info', Missed: 'error', Cancelled: 'neutral' } as const;

const strikeOf = ({ Status }: CalendarEntry) => (Status === 'Cancelled' ? 'line-through' : undefined);

function countOf({ Status, People, Reached }: CalendarEntry): string | undefined {
  if (!People) return undefined;
  if (Status === 'Scheduled') return peopleCount(People);
  return `${(Reached ?? 0).toLocaleString('en-US')} of ${People.toLocaleString('en-US')} reached`;
}

const GRID_STYLE = {
  containerType: 'inline-size',
  '& svg': { flexShrink: 0 },
  '& button': { w: '6' },
  // With a mouse, the name has the button's room until the entry is pointed at or focused.
  '@media (hover: hover)': { '&:not(:hover, :focus-within) button': { display: 'none' } },
};

export function GridEntry({ entry, onMenu }: EntryProps) {
  const { label, palette } = useCategories()[categoryOf(entry)];
  const time = asWritten.formatTime(entry.EventSendDate);
  const count = countOf(entry);
  return (
    <EntryFrame
      entry={entry}
      onMenu={onMenu}
      title={[time, entry.EventName, label, count].filter(Boolean).join(' · ')}
      colorPalette={palette}
      h="full"
      minH="8"
      overflow="hidden"
      textStyle="xs"
      lineHeight="1.2"
      bg="colorPalette.muted"
      color="colorPalette.fg"
      borderRadius="sm"
      borderStartWidth="3px"
      borderColor="colorPalette.500"
      _hover={{ bg: 'colorPalette.emphasized' }}
      css={GRID_STYLE}
    >
      <Box px="1" minW="0" overflow="hidden">
        <Text truncate fontWeight="semibold" textDecoration={strikeOf(entry)}>
          {entry.EventName}
        </Text>
        <HStack gap="1" whiteSpace="nowrap">
          {entry.IsEmergency && <Siren size={12} aria-hidden />}
          {entry.Status === 'Cancelled' && <Ban size={12} role="img" aria-label="Cancelled" />}
          {entry.IsOffTheLine && <PhoneOff size={12} role="img" aria-label="Off the line" />}
          {entry.Status === 'Missed' && <TriangleAlert size={12} role="img" aria-label="Missed" />}
          {entry.Progress === 'Sending' && <Send size={12} role="img" aria-label="Sending" />}
          {entry.Status === 'Scheduled' && <Clock size={12} role="img" aria-label="Scheduled" />}
          <Box
            as="span"
            css={
              count && entry.Status !== 'Scheduled'
                ? { '@container (max-width: 6.5rem)': { srOnly: true } }
                : undefined
            }
          >
            {time.replace(':00', '').replace(' AM', 'a').replace(' PM', 'p')}
          </Box>
          {entry.SendMode === 'Schedule' && entry.Status === 'Scheduled' && (
            <Repeat size={12} role="img" aria-label="Repeats" />
          )}
          {count && entry.Status !== 'Scheduled' && (
            <HStack gap="0.5" aria-hidden>
              <Check size={12} />
              {entry.Reached}/{entry.People}
            </HStack>
          )}
        </HStack>
        <VisuallyHidden>{[label, count].filter(Boolean).join(', ')}</VisuallyHidden>
      </Box>
    </EntryFrame>
  );
}

export function ListEntry({ entry, onMenu }: EntryProps) {
  const { label, palette } = useCategories()[categoryOf(entry)];
  const count = countOf(entry);
  return (
    <EntryFrame entry={entry} onMenu={onMenu} gap="2" css={{ '& button': { w: '9', minH: '7' } }}>
      <Flex w="full" gap="3" align="baseline" textStyle="sm">
        <Text w="4.25rem" flexShrink="0" color="fg.muted" whiteSpace="nowrap">
          {asWritten.formatTime(entry.EventSendDate)}
        </Text>
        <Flex
          flex="1"
          minW="0"
          gapX="4"
          gapY="1"
          direction={{ base: 'column', md: 'row' }}
          justify="space-between"
        >
          <Text
            fontWeight="medium"
            whiteSpace="normal"
            overflowWrap="anywhere"
            textDecoration={strikeOf(entry)}
          >
            {entry.EventName}
          </Text>
          <Flex align="center" gapX="3" gapY="1" color="fg.muted" wrap="wrap">
            <HStack gap="1.5">
              <Box boxSize="2.5" borderRadius="full" bg={`${palette}.500`} />
              {label}
            </HStack>
            {entry.Channels.map((channel) => {
              const Icon = CHANNEL_ICONS[channel];
              return <Icon key={channel} size={15} role="img" aria-label={channel} />;
            })}
            {entry.SendMode === 'Schedule' && <Repeat size={15} role="img" aria-label="Repeats" />}
            {entry.IsOffTheLine ? <span>Off the line</span> : entry.ExpirationTime && <span>All Day</span>}
            {count && <Text color="fg">{count}</Text>}
            {entry.Progress !== 'Complete' && (
              <StatusBadge tone={TONES[entry.Progress]}>{entry.Progress}</StatusBadge>
            )}
          </Flex>
        </Flex>
      </Flex>
    </EntryFrame>
  );
}
