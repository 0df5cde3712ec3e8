import { Fieldset, Flex } from '@chakra-ui/react';
import { type Channel, CHANNELS } from '@hearthline/shared-api/events';
import { Checkbox } from '../form/checkbox';
import { ChannelName } from './channel-names';

interface ChannelCheckboxesProps {
  chosen: Channel[];
  onToggle: (channel: Channel, isOn: boolean) => void;
  error?: string;
  hint?: string;
  disabled?: boolean;
}

/** "Send by", with a checkbox for each channel. */
export function ChannelCheckboxes({ chosen, onToggle, error, hint, disabled }: ChannelCheckboxesProps) {
  return (
    <Fieldset.Root invalid={Boolean(error)} disabled={disabled}>
      <Fieldset.Legend>Send by</Fieldset.Legend>
      <Flex gapX="6" gapY="2" mt="2" wrap="wrap">
        {CHANNELS.map((channel) => (
          <Checkbox
            key={channel}
            checked={chosen.includes(channel)}
            onChange={(isOn) => onToggle(channel, isOn)}
          >
            <ChannelName channel={channel} />
          </Checkbox>
        ))}
      </Flex>
      <Fieldset.ErrorText>{error}</Fieldset.ErrorText>
      {hint && <Fieldset.HelperText mt="2">{hint}</Fieldset.HelperText>}
    </Fieldset.Root>
  );
}
