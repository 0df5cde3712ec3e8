import type { Channel } from '@hearthline/shared-api';
import { CHANNEL_ICONS, Flex, HStack } from '@hearthline/shared-ui';

export function ChannelName({ channel }: { channel: Channel }) {
  const Icon = CHANNEL_ICONS[channel];
  return (
    <HStack as="span" gap="1.5">
      <Icon size={14} aria-hidden /> {channel}
    </HStack>
  );
}

export function ChannelList({ channels }: { channels: Channel[] }) {
  return (
    <Flex gapX="3" wrap="wrap">
      {channels.map((channel) => (
        <ChannelName key={channel} channel={channel} />
      ))}
    </Flex>
  );
}
