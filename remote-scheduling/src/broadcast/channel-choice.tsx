import { channelsOfTemplate, SELECTED_FLAG_OF } from '@hearthline/shared-api/content';
import type { Channel } from '@hearthline/shared-api/events';
import type { FormProps } from '@hearthline/shared-messages';
import { CHANNEL_ICONS, Checkbox, HStack, SimpleGrid } from '@hearthline/shared-ui';
import { ChoiceGroup } from './choice-group';

const ALL = Object.keys(CHANNEL_ICONS) as Channel[];

const tile = {
  px: '3',
  py: '2.5',
  borderWidth: '1px',
  borderRadius: 'l2',
  cursor: 'pointer',
  _checked: { bg: 'brand.50', borderColor: 'brand.200' },
};

export function ChannelChoice({ form: { values, change, problems } }: FormProps) {
  const chosen = channelsOfTemplate(values);
  const set = (channels: Channel[], isOn: boolean) =>
    change(Object.fromEntries(channels.map((channel) => [SELECTED_FLAG_OF[channel], isOn])));
  return (
    <ChoiceGroup legend="Send by" error={problems.Channels}>
      <SimpleGrid columns={2} gap="2" fontWeight="medium">
        <Checkbox {...tile} checked={chosen.length === ALL.length} onChange={(isOn) => set(ALL, isOn)}>
          All
        </Checkbox>
        {ALL.map((channel) => {
          const Icon = CHANNEL_ICONS[channel];
          return (
            <Checkbox
              key={channel}
              {...tile}
              checked={chosen.includes(channel)}
              onChange={(isOn) => set([channel], isOn)}
            >
              <HStack as="span" justify="space-between">
                {channel} <Icon size={16} opacity={0.6} aria-hidden />
              </HStack>
            </Checkbox>
          );
        })}
      </SimpleGrid>
    </ChoiceGroup>
  );
}
