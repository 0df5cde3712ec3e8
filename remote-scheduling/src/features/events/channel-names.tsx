import type { Channel } from '@hearthline/shared-api';
import { CHANNEL_ICONS, Flex, HStack } from '@hearthline/shared-ui';

export function ChannelNames({ channels }: { channels: Channel[] }) {
  return (
    <Flex gapX="3" wrap="wrap" color="fg.muted" textStyle="xs">
      {Object.entries(CHANNEL_ICONS)
        .filter(([name]) => channels.some((channel) => channel === name))
        .map(([name, Icon]) => (
          <HStack as="span" key={name} gap="1">
            <Icon size={12} aria-hidden /> {name}
          </HStack>
        ))}
    </Flex>
  );
}
