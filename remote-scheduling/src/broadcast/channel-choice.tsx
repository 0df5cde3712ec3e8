import type { Channel } from '@hearthline/shared-api/events';
import { CHANNEL_ICONS, Checkbox, HStack, SimpleGrid, useController } from '@hearthline/shared-ui';
import { ChoiceGroup, toggled } from './choice-group';
import type { BroadcastForm } from './use-broadcast-form';

const ALL = Object.keys(CHANNEL_ICONS) as Channel[];

const tile = {
  px: '3',
  py: '2.5',
  borderWidth: '1px',
  borderRadius: 'l2',
  cursor: 'pointer',
  _checked: { bg: 'brand.50', borderColor: 'brand.200' },
};

export function ChannelChoice({ control }: Pick<BroadcastForm, 'control'>) {
  const { field, fieldState } = useController({ control, name: 'Channels' });
  return (
    <ChoiceGroup legend="Send by" error={fieldState.error?.message}>
      <SimpleGrid columns={2} gap="2" fontWeight="medium">
        <Checkbox
          {...tile}
          inputRef={field.ref}
          checked={field.value.length === ALL.length}
          onChange={(isOn) => field.onChange(isOn ? ALL : [])}
        >
          All
        </Checkbox>
        {ALL.map((channel) => {
          const Icon = CHANNEL_ICONS[channel];
          return (
            <Checkbox
              key={channel}
              {...tile}
              checked={field.value.includes(channel)}
              onChange={(isOn) => field.onChange(toggled(field.value, channel, isOn))}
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
