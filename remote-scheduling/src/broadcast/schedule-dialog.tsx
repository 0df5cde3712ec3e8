import { broadcastTime, type BroadcastTime } from '@hearthline/shared-api/events';
import {
  DateField,
  Dialog,
  DialogButtons,
  SendForecast,
  SimpleGrid,
  Stack,
  Text,
  TimeField,
  useSchemaForm,
  useWatch,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import * as v from 'valibot';
import type { Attempt, Draft } from './attempts';
import { InDoubtNotice } from './in-doubt-notice';

const DEFAULT_MINUTES_AHEAD = 5;

interface ScheduleDialogProps {
  draft: Draft;
  /** The time of an attempt that failed. */
  lastTime?: BroadcastTime;
  isSending: boolean;
  isInDoubt: boolean;
  onSend: (attempt: Attempt & BroadcastTime) => void;
  onClose: () => void;
}

export function ScheduleDialog({
  draft,
  lastTime,
  isSending,
  isInDoubt,
  onSend,
  onClose,
}: ScheduleDialogProps) {
  const time = useAccountTime();
  const [schema] = useState(() => broadcastTime(() => time.at(Date.now()).format('YYYY-MM-DDTHH:mm')));
  const [soon] = useState(() => time.at(Date.now()).add(DEFAULT_MINUTES_AHEAD, 'minutes'));
  const { control, handleSubmit } = useSchemaForm(schema, {
    StartDate: lastTime?.StartDate ?? soon.format('YYYY-MM-DD'),
    SendTime: lastTime?.SendTime ?? soon.format('HH:mm'),
  });
  const chosen = v.safeParse(schema, useWatch({ control }));
  const [IgnoresQuietHours, setIgnoresQuietHours] = useState(false);
  const at = (when: BroadcastTime) => ({ ...draft, SendNow: false, IgnoresQuietHours, ...when });

  return (
    <Dialog
      open
      onClose={() => isSending || onClose()}
      title="Schedule Broadcast"
      description={`It is sent once, by the clock in ${time.zone.replace(/.*\//, '').replaceAll('_', ' ')}.`}
      footer={
        <DialogButtons
          onCancel={onClose}
          cancelDisabled={isSending}
          loading={isSending}
          // The rest of a double click on the button that opened this may land here.
          onClick={({ detail }) => detail > 1 || handleSubmit((when) => onSend(at(when)))()}
        >
          Schedule
        </DialogButtons>
      }
    >
      <Stack gap="4">
        {isInDoubt && <InDoubtNotice />}
        <SimpleGrid minChildWidth="9.5rem" gap="3">
          <DateField
            control={control}
            name="StartDate"
            label="Date"
            required
            singleMonth
            min={time.today()}
          />
          <TimeField control={control} name="SendTime" label="Time" required />
        </SimpleGrid>
        <Stack gap="1" minH="5.25rem">
          {chosen.success && (
            <>
              <Text fontWeight="semibold">
                {time
                  .at(`${chosen.output.StartDate}T${chosen.output.SendTime}`)
                  .format('dddd, MMMM D, YYYY [at] h:mm A')}
              </Text>
              <SendForecast draft={at(chosen.output)} onIgnoreQuietHours={setIgnoresQuietHours} />
            </>
          )}
        </Stack>
      </Stack>
    </Dialog>
  );
}
