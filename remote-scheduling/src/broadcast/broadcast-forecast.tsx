import { Broadcast, eventForBroadcast } from '@hearthline/shared-api/events';
import { Box, SendForecast, Text, useWatch } from '@hearthline/shared-ui';
import * as v from 'valibot';
import type { BroadcastForm } from './use-broadcast-form';
import { useRecipientNames } from './use-recipient-names';

interface BroadcastForecastProps extends Pick<BroadcastForm, 'control'> {
  IgnoresQuietHours: boolean;
  onIgnoreQuietHours: (isIgnored: boolean) => void;
}

/** Says what Send Now will do. It names the groups, since a ticked one may have scrolled out of sight. */
export function BroadcastForecast({
  control,
  IgnoresQuietHours,
  onIgnoreQuietHours,
}: BroadcastForecastProps) {
  const values = useWatch({ control });
  const { Content = '' } = values;
  const names = useRecipientNames(values);
  // Who would get it is worth knowing before a word is written.
  const parsed = v.safeParse(Broadcast, { ...values, Content: Content.trim() || 'Hello' });

  // The room is kept free, so that an answer does not move the tick boxes from under the pointer.
  return (
    <Box w="full" minH={{ md: '5.25rem' }}>
      {names && (
        <Text textStyle="sm" color="fg.muted">
          To {names}
        </Text>
      )}
      <SendForecast
        draft={parsed.success ? { ...eventForBroadcast(parsed.output, ''), IgnoresQuietHours } : undefined}
        onIgnoreQuietHours={onIgnoreQuietHours}
      />
    </Box>
  );
}
