import { Text } from '@chakra-ui/react';
import { channelsOfTemplate, type Template } from '@hearthline/shared-api/content';
import type { Column } from '../list/column-header';
import { ChannelNames } from './channel-names';

/** The columns that every list of templates has. */
export function templateColumns(formatDate: (instant: string) => string) {
  return {
    description: {
      id: 'Description',
      header: 'Description',
      width: '32%',
      hideOnPhone: true,
      cell: ({ Description }) => (
        <Text lineClamp={2} color="fg.muted">
          {Description}
        </Text>
      ),
    },
    channels: {
      id: 'Channels',
      header: 'Channels',
      cell: (row) => <ChannelNames channels={channelsOfTemplate(row)} color="fg.muted" textStyle="sm" />,
    },
    lastUsed: {
      id: 'LastUsedDateTimeUTC',
      header: 'Last used',
      cell: ({ LastUsedDateTimeUTC: used }) => (used ? formatDate(used) : 'Never'),
    },
  } satisfies Record<string, Column<Template>>;
}
