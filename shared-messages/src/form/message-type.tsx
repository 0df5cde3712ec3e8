import type { Event } from '@hearthline/shared-api/events';
import { chakra, Checkbox, Text } from '@hearthline/shared-ui';
import { isOnDemand } from '../values/message-values';
import { RadioRow } from './radio-row';
import type { FormProps } from './use-message-form';

const MESSAGE_TYPES = [
  ['Broadcast', 'Outbound'],
  ['OnDemand', 'On Demand'],
  ['Both', 'Both'],
] as const;

/** Whether the voice message is called out, put on the On Demand line, or both. */
export function MessageType({ form }: FormProps) {
  const { values, change, problems, isTemplate } = form;
  // All Day belongs to a whole series.
  const offersAllDay = !isTemplate && !(form.date && (form.stored as Event).RRule);
  return (
    <chakra.fieldset spaceY="2" mb="4" pb="4" borderBottomWidth="1px" minW="0" disabled={form.isReadOnly}>
      <RadioRow
        legend="Message Type"
        options={MESSAGE_TYPES}
        value={values.VoiceMessageType}
        onChange={(VoiceMessageType) => change({ VoiceMessageType })}
        error={problems.VoiceMessageType}
      />
      {isOnDemand(values) && (
        <>
          <Text textStyle="sm" color="fg.muted">
            {values.VoiceMessageType === 'OnDemand' && 'Nobody is called, except in an emergency. '}
            Those who ring the On Demand line hear it {values.isAllDay ? 'until 11:59 PM' : 'for an hour'}.
          </Text>
          {offersAllDay && (
            <Checkbox checked={values.isAllDay} onChange={(isAllDay) => change({ isAllDay })}>
              All Day On Demand
            </Checkbox>
          )}
        </>
      )}
    </chakra.fieldset>
  );
}
