import { CHANNEL_MESSAGES } from '@hearthline/shared-api/delivery';
import { type Channel, listCalendarEntries, type Occurrence } from '@hearthline/shared-api/events';
import {
  forecastResend,
  getReach,
  type ResendForecast,
  resendOccurrence,
  type SendReach,
} from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import { ForecastView } from '@hearthline/shared-messages';
import {
  Box,
  Checkbox,
  Dialog,
  DialogButtons,
  Fieldset,
  Flex,
  Notice,
  Stack,
  Text,
  toast,
  useWrite,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import type { SendParams } from './use-reach';

const people = (count: number) =>
  count === 1 ? '1 person is' : `${count.toLocaleString('en-US')} people are`;

function WordsAndExceptions({
  forecast: { Derived, Added, Waiting, InDoubt },
}: {
  forecast: ResendForecast;
}) {
  const addedTo = (channel: Channel) => Added.find((one) => one.Channel === channel);
  return (
    <>
      {Waiting > 0 && (
        <Text color="fg.muted">{people(Waiting)} left out: a message is already on its way.</Text>
      )}
      {InDoubt > 0 && (
        <Text color="fg.muted">
          {people(InDoubt)} left out: a message may have arrived. Please call them by hand.
        </Text>
      )}
      {Derived.map(({ Channel, Text: words }) => (
        <Box key={Channel} px="3" py="2" borderWidth="1px" borderRadius="l2">
          <Text textStyle="xs" color="fg.muted">
            {CHANNEL_MESSAGES[Channel]} will say, from what was written
          </Text>
          <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
            {addedTo(Channel)?.Opening}
            {words}
            {addedTo(Channel)?.Closing}
          </Text>
        </Box>
      ))}
    </>
  );
}

interface ResendDialogProps {
  params: SendParams;
  occurrence: Occurrence;
  reach: SendReach;
  onClose: () => void;
}

/** It is open while it is mounted. */
export function ResendDialog({ params, occurrence, reach, onClose }: ResendDialogProps) {
  const { formatDateTime } = useAccountTime();
  const { run, isBusy: isSending } = useWrite({ refresh: [getReach, listCalendarEntries], isFinal: true });
  const [chosen, setChosen] = useState<Channel[]>(occurrence.Channels);
  const [IgnoresQuietHours, setIgnoresQuietHours] = useState(false);
  const body = {
    Channels: reach.ResendChannels.filter((channel) => chosen.includes(channel)),
    IgnoresQuietHours,
  };
  const hasChannel = body.Channels.length > 0;
  const {
    data: forecast,
    error,
    isValidating,
    mutate,
  } = useApi(forecastResend, hasChannel ? { params, body } : null, { dedupingInterval: 0 });
  const isForNobody = forecast && forecast.Texts + forecast.Calls + forecast.Emails === 0;
  const { IsEmergency } = occurrence;

  async function send() {
    const { failure } = await run(async (post) => {
      await post(resendOccurrence, { params, body });
      toast.success('Sending again to those not reached.');
      onClose();
    });
    if (failure) void mutate();
  }

  return (
    <Dialog
      open
      onClose={() => isSending || onClose()}
      title="Send again to those not reached"
      description={`They get the words of ${formatDateTime(reach.First?.SentDateUTC ?? occurrence.SendDateTimeUtc)}. Nobody who has them gets them twice.`}
      footer={
        <DialogButtons
          onCancel={onClose}
          cancelDisabled={isSending}
          colorPalette={IsEmergency ? 'red' : undefined}
          // The rest of a double click on the button that opened this must not send.
          onClick={({ detail }) => detail > 1 || send()}
          disabled={!hasChannel || isForNobody}
          loading={isSending}
          loadingText="Sending"
        >
          {IsEmergency ? 'Send Emergency Now' : 'Send Now'}
        </DialogButtons>
      }
    >
      <Stack gap="3" pb="2" textStyle="sm">
        {IsEmergency && (
          <Notice status="warning">
            This is still an emergency: it overrides preferences, inactivity and do-not-call hours.
          </Notice>
        )}
        <Fieldset.Root disabled={isSending}>
          <Fieldset.Legend>Send by</Fieldset.Legend>
          <Flex mt="2" gapX="6" wrap="wrap">
            {reach.ResendChannels.map((channel) => (
              <Checkbox
                key={channel}
                checked={chosen.includes(channel)}
                onChange={(isOn) =>
                  setChosen(isOn ? [...chosen, channel] : chosen.filter((one) => one !== channel))
                }
              >
                {channel}
              </Checkbox>
            ))}
          </Flex>
        </Fieldset.Root>
        <ForecastView
          state={{
            forecast: isForNobody ? { ...forecast, People: 0, Duplicates: 0 } : forecast,
            problem: hasChannel ? error?.message : 'Choose at least one way to send it.',
            isStale: isValidating,
          }}
          isEmergency={IsEmergency}
          quietHours={{ isIgnored: IgnoresQuietHours, onChange: setIgnoresQuietHours }}
        />
        {isForNobody && (
          <Text color="fg.muted">
            They cannot be reached that way, or it has gone to them that way already. Try another way, or use
            the call list.
          </Text>
        )}
        {forecast && <WordsAndExceptions forecast={forecast} />}
      </Stack>
    </Dialog>
  );
}
