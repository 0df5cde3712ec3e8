import type { CalendarEntry } from '@hearthline/shared-api/events';
import { Box, CHANNEL_ICONS, Flex, HStack, StatusBadge, Text } from '@hearthline/shared-ui';
import { Ban, Check, Clock, PhoneOff, Repeat, Send, Siren, TriangleAlert } from 'lucide-react';
import type { CSSProperties } from 'react';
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

const colorsOf = (palette: string) =>
  ({
    '--ground': `var(--chakra-colors-${palette}-muted)`,
    '--hover': `var(--chakra-colors-${palette}-emphasized)`,
    '--ink': `var(--chakra-colors-${palette}-fg)`,
    '--edge': `var(--chakra-colors-${palette}-500)`,
  }) as CSSProperties;

export function GridEntry({ entry, onMenu }: EntryProps) {
  const { label, palette } = useCategories()[categoryOf(entry)];
  const time = asWritten.formatTime(entry.EventSendDate);
  const count = countOf(entry);
  return (
    <EntryFrame
      entry={entry}
      onMenu={onMenu}
      title={[time, entry.EventName, label, count].filter(Boolean).join(' · ')}
      className="in-grid"
      style={colorsOf(palette)}
    >
      <div className="words">
        <p className="name" style={{ textDecoration: strikeOf(entry) }}>
          {entry.EventName}
        </p>
        <div className="facts">
          {entry.IsEmergency && <Siren size={12} aria-hidden />}
          {entry.Status === 'Cancelled' && <Ban size={12} role="img" aria-label="Cancelled" />}
          {entry.IsOffTheLine && <PhoneOff size={12} role="img" aria-label="Off the line" />}
          {entry.Status === 'Missed' && <TriangleAlert size={12} role="img" aria-label="Missed" />}
          {entry.Progress === 'Sending' && <Send size={12} role="img" aria-label="Sending" />}
          {entry.Status === 'Scheduled' && <Clock size={12} role="img" aria-label="Scheduled" />}
          <span className={count && entry.Status !== 'Scheduled' ? 'gives-way' : undefined}>
            {time.replace(':00', '').replace(' AM', 'a').replace(' PM', 'p')}
          </span>
          {entry.SendMode === 'Schedule' && entry.Status === 'Scheduled' && (
            <Repeat size={12} role="img" aria-label="Repeats" />
          )}
          {count && entry.Status !== 'Scheduled' && (
            <span className="facts" aria-hidden>
              <Check size={12} />
              {entry.Reached}/{entry.People}
            </span>
          )}
        </div>
        <span className="unseen">{[label, count].filter(Boolean).join(', ')}</span>
      </div>
    </EntryFrame>
  );
}

export function ListEntry({ entry, onMenu }: EntryProps) {
  const { label, palette } = useCategories()[categoryOf(entry)];
  const count = countOf(entry);
  return (
    <EntryFrame entry={entry} onMenu={onMenu} className="in-list">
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
