import type { Channel } from '@hearthline/shared-api/events';
import { CHANNEL_ICONS, ChannelNames as Names } from '@hearthline/shared-ui';

const ORDER = Object.keys(CHANNEL_ICONS) as Channel[];

/** In small print, and always in the same order. */
export function ChannelNames({ channels }: { channels: Channel[] }) {
  return <Names channels={ORDER.filter((one) => channels.includes(one))} color="fg.muted" textStyle="xs" />;
}
