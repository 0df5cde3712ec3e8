import type { Occurrence } from '@hearthline/shared-api/events';
import type { ChannelSummary } from '@hearthline/shared-api/reports';
import { Box, Heading, HStack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { PhoneIncoming } from 'lucide-react';

const HOUR_MS = 3_600_000;

/** Stands for the counts of a voice message that nobody is called with. */
export function OnDemandCard({
  occurrence,
  status,
}: {
  occurrence: Occurrence;
  status: ChannelSummary['Status'];
}) {
  const { SendDateTimeUtc: start, ExpirationTime, OffTheLineDateUTC: takenOff } = occurrence;
  const { formatTime } = useAccountTime();
  const usualEnd = ExpirationTime ? '11:59 PM' : formatTime(Date.parse(start) + HOUR_MS);
  const end = takenOff ? `${formatTime(takenOff)}, when it was taken off` : usualEnd;
  const isOff = status === 'Missed' || status === 'Cancelled';
  return (
    <Box role="group" aria-label="On Demand summary" layerStyle="surface" p="4">
      <HStack color="fg.muted">
        <PhoneIncoming size={18} aria-hidden />
        <Heading as="h2" size="sm" color="fg">
          On Demand
        </Heading>
      </HStack>
      <Text mt="2" textStyle="xl" fontWeight="semibold">
        {isOff ? status : `${formatTime(start)} to ${end}`}
      </Text>
      <Text mt="1" textStyle="sm" color="fg.muted">
        {isOff
          ? 'Callers do not hear this message.'
          : 'Nobody is called. Its recipients hear it if they ring the On Demand line in this time.'}
      </Text>
    </Box>
  );
}
