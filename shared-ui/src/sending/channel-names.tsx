import { Flex, type FlexProps, HStack } from '@chakra-ui/react';
import type { Channel } from '@hearthline/shared-api/events';
import { CHANNEL_ICONS } from '../channels';

export function ChannelName({ channel, isSmall }: { channel: Channel; isSmall?: boolean }) {
  const Icon = CHANNEL_ICONS[channel];
  return (
    <HStack as="span" gap={isSmall ? '1' : '1.5'}>
      <Icon size={isSmall ? 12 : 14} aria-hidden /> {channel}
    </HStack>
  );
}

export function ChannelNames({ channels, ...rest }: FlexProps & { channels: Channel[] }) {
  return (
    <Flex gapX="3" wrap="wrap" {...rest}>
      {channels.map((channel) => (
        <ChannelName key={channel} channel={channel} isSmall={rest.textStyle === 'xs'} />
      ))}
    </Flex>
  );
}
