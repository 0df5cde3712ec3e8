import type { SlotProps } from '@hearthline/platform';
import { OptionalPhone } from '@hearthline/shared-api';
import { sendTest } from '@hearthline/shared-api/content';
import { SEND_EVENTS } from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import { Button, PhoneField, Text, toast, useSchemaForm, useWrite } from '@hearthline/shared-ui';
import { Send } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { MessageDialog } from '../editors/tools/message-dialog';
import { contentFor, problemsOf } from '../editors/tools/ready-content';

const Destination = v.object({ PhoneNumber: OptionalPhone });

export function SendTest({ channels, value, language, location, date }: SlotProps['message-preview@1']) {
  const [isOpen, setOpen] = useState(false);
  // The form outlives the dialog, so that the number is typed once.
  const form = useSchemaForm(Destination, { PhoneNumber: '' });
  const maySend = useGate(SEND_EVENTS);
  const needsPhone = channels.some((channel) => channel !== 'Email');
  const close = () => setOpen(false);

  const write = useWrite({ form });
  const send = form.handleSubmit(async ({ PhoneNumber }) => {
    await write.run(async (send) => {
      const body = {
        ...contentFor(value, channels),
        SourceLanguage: language,
        Location: location,
        Date: date,
        PhoneNumber,
      };
      const { SentTo } = await send(sendTest, { body });
      toast.success(`A test is on its way to ${SentTo.join(' and ')}.`);
      close();
    });
  });

  function open() {
    if (!needsPhone) form.reset();
    setOpen(true);
  }

  if (!maySend) return null;
  return (
    <>
      <Button size="sm" variant="outline" alignSelf="center" onClick={open}>
        <Send aria-hidden /> Send a test to myself
      </Button>
      <MessageDialog
        open={isOpen}
        size="sm"
        title="Send a test to myself"
        description="Only you get it, with your name in the merge fields."
        onClose={close}
        problems={isOpen ? problemsOf(value, channels) : []}
        onSubmit={send}
        isSubmitting={write.isBusy}
        submitLabel="Send test"
        submittingLabel="Sending"
      >
        {needsPhone && (
          <PhoneField control={form.control} name="PhoneNumber" label="Your phone number" required />
        )}
        {channels.includes('Email') && <Text>The email goes to the address that you sign in with.</Text>}
      </MessageDialog>
    </>
  );
}
