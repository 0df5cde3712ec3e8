import { BROADCAST_CONTENT_LENGTH, BROADCAST_SUBJECT_LENGTH } from '@hearthline/shared-api';
import {
  Button,
  Dialog,
  EmergencyConfirmation,
  Grid,
  Notice,
  SimpleGrid,
  Stack,
  TextareaField,
  TextField,
  useUnsavedChangesGuard,
  useWatch,
} from '@hearthline/shared-ui';
import { Send, Siren } from 'lucide-react';
import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { resultsPath } from '../event-paths';
import { BroadcastForecast } from './broadcast-forecast';
import { ChannelChoice } from './channel-choice';
import { GroupChoice } from './group-choice';
import { PeopleChoice } from './people-choice';
import { useBroadcastForm } from './use-broadcast-form';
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

  const { submit, askAboutEmergency, confirmation, isSending, isInDoubt } = useSendBroadcast(
    form,
    (event) => {
      guard.allowLeaving();
      onClose();
      void navigate(resultsPath(event.ID, event.StartDate));
    },
  );

  async function close() {
    if (!isSending && (await guard.confirmLeaving())) onClose();
  }

  return (
    <Dialog
      open
      onClose={close}
      size="xl"
      title="New Broadcast"
      initialFocus={() => body.current?.querySelector('input') ?? null}
      footer={
        <>
          {isInDoubt && (
            <Notice status="warning" w="full">
              We could not confirm that this was sent. Sending again is safe: nobody will get it twice.
            </Notice>
          )}
          <BroadcastForecast control={control} />
          <Button
            variant="outline"
            colorPalette="red"
            color="red.fg"
            me="auto"
            w={{ base: 'full', sm: 'auto' }}
            onClick={askAboutEmergency}
            disabled={isSending}
          >
            <Siren aria-hidden /> Send as Emergency
          </Button>
          <Button variant="outline" onClick={close} disabled={isSending}>
            Cancel
          </Button>
          <Button onClick={submit} loading={isSending} loadingText="Sending">
            <Send aria-hidden /> Send Now
          </Button>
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
            hint="Texts and calls start with the subject. Write $$FirstName$$ to greet each person by name."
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
      {confirmation && <EmergencyConfirmation {...confirmation} isSending={isSending} />}
    </Dialog>
  );
}
