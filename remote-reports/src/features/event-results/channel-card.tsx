import type { ChannelSummary } from '@hearthline/shared-api/reports';
import {
  Box,
  CHANNEL_ICONS,
  Flex,
  Heading,
  HStack,
  StatusBadge,
  Text,
  type Tone,
} from '@hearthline/shared-ui';

const TONES: Record<ChannelSummary['Status'], Tone> = {
  Scheduled: 'info',
  Sending: 'info',
  Complete: 'success',
  Missed: 'error',
  Cancelled: 'neutral',
};

export function totalOf(summary: ChannelSummary): number {
  const { MessagesSent, MessagesFailed, Duplicate, Skipped, Waiting, Unknown } = summary;
  return MessagesSent + MessagesFailed + Duplicate + Skipped + Waiting + Unknown;
}

export function ChannelCard({ summary }: { summary: ChannelSummary }) {
  const Icon = CHANNEL_ICONS[summary.Channel];
  const total = totalOf(summary);
  const parts = [
    { word: 'sent', count: summary.MessagesSent, color: 'green.500' },
    { word: 'duplicate', count: summary.Duplicate, color: 'navy.300' },
    { word: 'failed', count: summary.MessagesFailed, color: 'red.500' },
    { word: 'unknown', count: summary.Unknown, color: 'orange.400' },
    { word: 'skipped', count: summary.Skipped, color: 'gray.400' },
    { word: 'waiting', count: summary.Waiting, color: 'brand.100' },
  ];

  return (
    <Box role="group" aria-label={`${summary.Channel} summary`} layerStyle="surface" p="4">
      <Flex justify="space-between" align="center">
        <HStack color="fg.muted">
          <Icon size={18} aria-hidden />
          <Heading as="h2" size="sm" color="fg">
            {summary.Channel}
          </Heading>
        </HStack>
        <span role="status">
          <StatusBadge tone={TONES[summary.Status]}>{summary.Status}</StatusBadge>
        </span>
      </Flex>
      <Text mt="2" textStyle="sm" color="fg.muted">
        <Text as="span" textStyle="3xl" fontWeight="semibold" color="fg" letterSpacing="tight">
          {summary.MessagesSent.toLocaleString('en-US')}
        </Text>{' '}
        sent
      </Text>
      <Flex
        role="progressbar"
        aria-label={`${summary.Channel} progress`}
        aria-valuenow={total && Math.floor(((total - summary.Waiting) / total) * 100)}
        h="2"
        my="2"
        borderRadius="full"
        overflow="hidden"
        bg="bg.muted"
      >
        {parts.map(({ word, count, color }) => (
          <Box
            key={word}
            bg={color}
            minW={count && '1'}
            transition="flex-grow 0.4s"
            _motionReduce={{ transition: 'none' }}
            style={{ flexGrow: count }}
          />
        ))}
      </Flex>
      <Flex as="ul" gapX="3" gapY="1" wrap="wrap" textStyle="xs" color="fg.muted">
        {parts
          .filter(({ word, count }) => word === 'failed' || (word !== 'sent' && count > 0))
          .map(({ word, count, color }) => (
            <HStack as="li" key={word} gap="1.5">
              <Box boxSize="2" borderRadius="full" bg={count ? color : 'gray.200'} />
              {count.toLocaleString('en-US')} {word}
            </HStack>
          ))}
      </Flex>
    </Box>
  );
}
