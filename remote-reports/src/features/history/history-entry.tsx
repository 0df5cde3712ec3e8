import { formatPhone } from '@hearthline/shared-api';
import {
  FAILED_STATUSES,
  type HistoryEntry as Entry,
  WAITING_STATUSES,
} from '@hearthline/shared-api/reports';
import {
  Box,
  CHANNEL_ICONS,
  chakra,
  Flex,
  HStack,
  Link,
  StatusBadge,
  Text,
  type Tone,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { UserCheck } from 'lucide-react';
import { Link as RouterLink } from 'react-router-dom';

/** Longer words are folded away, so that a newsletter does not bury the rest. */
const LONGEST_SHOWN = 320;

function toneOf({ Channel, Status }: Entry): Tone {
  if (!Status) return 'success';
  if (FAILED_STATUSES.includes(Status)) return 'error';
  if (WAITING_STATUSES.includes(Status) || (Channel === 'Voice' && Status === 'Sent')) return 'info';
  return Status === 'Skipped' ? 'neutral' : Status === 'Unknown' ? 'warning' : 'success';
}

function Words({ text, foldedAs }: { text: string; foldedAs?: string }) {
  const words = <Text whiteSpace="pre-wrap">{text}</Text>;
  if (!foldedAs) return words;
  return (
    <details>
      <chakra.summary py="1" cursor="pointer" color="fg.muted">
        {foldedAs}
      </chakra.summary>
      {words}
    </details>
  );
}

export function HistoryEntry({ entry }: { entry: Entry }) {
  const { At, Name, Channel, Status, Outcome, Remarks, Destination, Subject, SourceText, By, Occurrence } =
    entry;
  const time = useAccountTime();
  const Icon = Channel ? CHANNEL_ICONS[Channel] : UserCheck;
  const facts = [
    time.formatDateTime(At),
    Destination && `to ${Channel === 'Email' ? Destination : formatPhone(Destination)}`,
    By && `by ${By}`,
  ];
  return (
    <Box as="li" px="4" py="3" borderBottomWidth="1px" textStyle="sm" overflowWrap="anywhere">
      <Flex
        justify="space-between"
        align="center"
        gapX="3"
        gapY="1"
        wrap="wrap"
        css={{ '& .chakra-badge': { whiteSpace: 'normal' } }}
      >
        <HStack fontWeight="medium" css={{ '& svg': { flexShrink: 0 } }}>
          <Icon size={16} aria-hidden />
          {Occurrence ? (
            <Link asChild minH="6">
              <RouterLink to={`/events/${Occurrence.EventId}/results/${Occurrence.Date}`}>{Name}</RouterLink>
            </Link>
          ) : (
            Name
          )}
        </HStack>
        <StatusBadge tone={toneOf(entry)}>{Outcome}</StatusBadge>
      </Flex>
      <Text mt="1" textStyle="xs" color="fg.muted">
        {facts.filter(Boolean).join(' · ')}
      </Text>
      {Remarks.length > 0 && <Text mt="1">{Remarks.join(' · ')}</Text>}
      {Status !== 'Skipped' && (Subject || entry.Text) && (
        <Box mt="2" px="3" py="2" bg="bg.subtle" borderRadius="md">
          {Subject && <Text fontWeight="semibold">{Subject}</Text>}
          <Words
            text={entry.Text}
            foldedAs={entry.Text.length > LONGEST_SHOWN ? 'Read the message' : undefined}
          />
          {SourceText && <Words text={SourceText} foldedAs="Before translation" />}
        </Box>
      )}
    </Box>
  );
}
