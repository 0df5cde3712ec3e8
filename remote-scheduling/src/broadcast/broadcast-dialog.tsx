import {
  type Broadcast,
  BROADCAST_CONTENT_LENGTH,
  BROADCAST_SUBJECT_LENGTH,
  type BroadcastTime,
  eventForBroadcast,
  SEE_EVENTS,
} from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import {
  Button,
  Dialog,
  Flex,
  Grid,
  SimpleGrid,
  Stack,
  TextareaField,
  TextField,
  useUnsavedChangesGuard,
  useWatch,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Send, Siren } from 'lucide-react';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { resultsPath } from '../events/event-paths';
import type { Draft } from './attempts';
import { BroadcastForecast } from './broadcast-forecast';
import { ChannelChoice } from './channel-choice';
import { EmergencyDialog } from './emergency-dialog';
import { GroupChoice } from './group-choice';
import { InDoubtNotice } from './in-doubt-notice';
import { PeopleChoice } from './people-choice';
import { ScheduleDialog } from './schedule-dialog';
import { useBroadcastForm } from './use-broadcast-form';
import { useCommunityName } from './use-community-name';
import { type Emergency, useEmergency } from './use-emergency';
import { useSendBroadcast } from './use-send-broadcast';

/** One draft: mounting it starts the draft, and `onClose` asks to end it. */
export function BroadcastDialog({ onClose }: { onClose: () => void }) {
  const form = useBroadcastForm();
  const { control } = form;
  const { isDirty } = form.formState;
  const hasEmail = useWatch({ control, name: 'Channels' }).includes('Email');
  const body = useRef<HTMLDivElement>(null);
  const navigate = useNavigate();
  const guard = useUnsavedChangesGuard(isDirty, 'Broadcast Changes');

  const maySeeResults = useGate(SEE_EVENTS);
  const time = useAccountTime();
  const communityName = useCommunityName();
  const readEmergency = useEmergency(form);
  const [emergency, setEmergency] = useState<Emergency>();
  const [AsksToConfirm, setAsksToConfirm] = useState(false);
  const [IgnoresQuietHours, setIgnoresQuietHours] = useState(false);
  const [toSchedule, setToSchedule] = useState<Draft>();
  const [lastTime, setLastTime] = useState<BroadcastTime>();

  const { send, isSending, isInDoubt } = useSendBroadcast(form, (event, isForLater) => {
    guard.allowLeaving();
    onClose();
    if (maySeeResults && !isForLater) void navigate(resultsPath(event.ID, event.StartDate));
  });

  const draftOf = (broadcast: Broadcast, isEmergency = false) =>
    eventForBroadcast(broadcast, time.formatDate(time.today()), isEmergency);
  const onceChecked = (act: (draft: Draft) => unknown) =>
    form.handleSubmit(
      async (broadcast) => (await communityName.mayGoOn(broadcast)) && act(draftOf(broadcast)),
    );

  function backToForm() {
    setEmergency(undefined);
    setToSchedule(undefined);
  }

  async function close() {
    if (!isSending && (await guard.confirmLeaving())) onClose();
  }

  return (
    <Dialog
      open
      onClose={close}
      size="xl"
      title="New Broadcast"
      initialFocus={() => body.current?.querySelector('textarea') ?? null}
      footer={
        <>
          {isInDoubt && <InDoubtNotice />}
          <BroadcastForecast
            control={control}
            IgnoresQuietHours={IgnoresQuietHours}
            onIgnoreQuietHours={setIgnoresQuietHours}
          />
          <Button
            variant="outline"
            colorPalette="red"
            color="red.fg"
            me="auto"
            w={{ base: 'full', sm: 'auto' }}
            onClick={() => readEmergency().then(setEmergency)}
            disabled={isSending}
          >
            <Siren aria-hidden /> Send as Emergency
          </Button>
          <Flex
            gap={{ base: '2', sm: '3' }}
            wrap="wrap"
            smDown={{ w: 'full', '& > *': { flex: 'auto', px: '2' } }}
          >
            <Button variant="outline" onClick={close} disabled={isSending}>
              Cancel
            </Button>
            <Button variant="outline" onClick={onceChecked(setToSchedule)} disabled={isSending}>
              {'Schedule & Send'}
            </Button>
            <Button
              onClick={onceChecked((draft) => send({ ...draft, IgnoresQuietHours }))}
              loading={isSending}
              loadingText="Sending"
            >
              <Send aria-hidden /> Send Now
            </Button>
          </Flex>
        </>
      }
    >
      {/* Not a <form>: Enter in the subject must never send to hundreds of people. */}
      <Grid
        ref={body}
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 20rem' }}
        gapX="8"
        gapY="5"
      >
        <Stack gap="4">
          <TextField
            control={control}
            name="Subject"
            label="Subject"
            placeholder="Optional"
            maxLength={BROADCAST_SUBJECT_LENGTH}
          />
          <TextareaField
            control={control}
            name="Content"
            label="Message Content"
            required
            rows={8}
            maxLength={BROADCAST_CONTENT_LENGTH}
            hint="Texts and calls start with the community's name and the subject. Write $$FirstName$$ to greet each person by name."
          />
        </Stack>
        <Stack gap="4">
          <GroupChoice control={control} />
          <PeopleChoice form={form} />
          <ChannelChoice control={control} />
        </Stack>
        {hasEmail && (
          <SimpleGrid gridColumn="1 / -1" columns={{ base: 1, md: 3 }} gap="4" pt="4" borderTopWidth="1px">
            <TextField control={control} name="Display" label="Sender's Display Name" required />
            <TextField control={control} name="From" label="Sender's Email" inputMode="email" required />
            <TextField control={control} name="ReplyTo" label="Reply-To Email" inputMode="email" required />
          </SimpleGrid>
        )}
      </Grid>
      {emergency && (
        <EmergencyDialog
          {...emergency}
          draft={{ ...draftOf(emergency.broadcast, true), AsksToConfirm }}
          onAskToConfirm={setAsksToConfirm}
          isSending={isSending}
          isInDoubt={isInDoubt}
          onSend={(attempt) => send(attempt, backToForm)}
          onClose={backToForm}
        />
      )}
      {toSchedule && (
        <ScheduleDialog
          draft={toSchedule}
          lastTime={lastTime}
          isSending={isSending}
          isInDoubt={isInDoubt}
          onSend={(attempt) => {
            setLastTime(attempt);
            void send(attempt, backToForm);
          }}
          onClose={backToForm}
        />
      )}
    </Dialog>
  );
}
