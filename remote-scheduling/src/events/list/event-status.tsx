import type { EventSummary } from '@hearthline/shared-api/events';
import { Flex, StatusBadge } from '@hearthline/shared-ui';
import { Ban, CircleCheck, CircleStop, Siren, Vote } from 'lucide-react';

function Status({ Status, Progress, NextSendDate, SendMode }: EventSummary) {
  if (Progress === 'Sending') return <StatusBadge tone="info">Sending</StatusBadge>;
  const isOver = SendMode === 'Once' && !NextSendDate;
  if (isOver && Progress === 'Missed') return <StatusBadge tone="error">Missed</StatusBadge>;
  if (isOver && Progress === 'Cancelled')
    return (
      <StatusBadge tone="neutral" icon={Ban}>
        Cancelled
      </StatusBadge>
    );
  if (Status === 'Stopped')
    return (
      <StatusBadge tone="neutral" icon={CircleStop}>
        Stopped
      </StatusBadge>
    );
  // Not green: a series whose sends were missed or cancelled is over too.
  if (Status === 'Complete')
    return (
      <StatusBadge tone="neutral" icon={CircleCheck}>
        Complete
      </StatusBadge>
    );
  if (!NextSendDate)
    return (
      <StatusBadge tone="success" icon={Vote}>
        Taking answers
      </StatusBadge>
    );
  return <StatusBadge tone="info">{SendMode === 'Schedule' ? 'Active' : 'Scheduled'}</StatusBadge>;
}

export function EventStatus({ event }: { event: EventSummary }) {
  return (
    <Flex gap="1" wrap="wrap">
      <Status {...event} />
      {event.IsEmergency && (
        <StatusBadge tone="error" icon={Siren}>
          Emergency
        </StatusBadge>
      )}
    </Flex>
  );
}
