import type { SlotProps } from '@hearthline/platform';
import { OptionalPhone, sendTest, WRITING_PERMISSIONS } from '@hearthline/shared-api';
import { callApi, useGate } from '@hearthline/shared-auth';
import {
  Button,
  Dialog,
  DialogButtons,
  PhoneField,
  showServerErrors,
  Text,
  toast,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { Send } from 'lucide-react';
import { useId, useState } from 'react';
import * as v from 'valibot';
import { DialogForm } from '../editors/tools/dialog-form';
import { contentFor, problemsOf } from '../editors/tools/ready-content';

const Destination = v.object({ PhoneNumber: OptionalPhone });

export function SendTest({ channels, value, language, location }: SlotProps['message-preview@1']) {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  // The form outlives the dialog, so that the number is typed once.
  const form = useSchemaForm(Destination, { PhoneNumber: '' });
  const mayWrite = useGate({ permission: WRITING_PERMISSIONS });
  const needsPhone = channels.some((channel) => channel !== 'Email');
  const problems = isOpen ? problemsOf(value, channels) : [];
  const close = () => setOpen(false);

  const send = form.handleSubmit(async ({ PhoneNumber }) => {
    try {
      const body = {
        ...contentFor(value, channels),
        SourceLanguage: language,
        Location: location,
        PhoneNumber,
      };
      const { SentTo } = await callApi(sendTest, { body });
      toast.success(`A test is on its way to ${SentTo.join(' and ')}.`);
      close();
    } catch (error) {
      showServerErrors(form, error);
    }
  });

  function open() {
    if (!needsPhone) form.reset();
    setOpen(true);
  }

  if (!mayWrite) return null;
  return (
    <>
      <Button size="sm" variant="outline" alignSelf="center" onClick={open}>
        <Send aria-hidden /> Send a test to myself
      </Button>
      <Dialog
        open={isOpen}
        size="sm"
        title="Send a test to myself"
        description="Only you get it, with your name in the merge fields."
        onClose={close}
        footer={
          <DialogButtons
            onCancel={close}
            type="submit"
            form={id}

            disabled={problems.length > 0}
            loading={form.formState.isSubmitting}
            loadingText="Sending"
          >
            Send test
          </DialogButtons>
        }
      >
        <DialogForm id={id} onSubmit={send} problems={problems}>
          {needsPhone && (
            <PhoneField control={form.control} name="PhoneNumber" label="Your phone number" required />
          )}
          {channels.includes('Email') && <Text>The email goes to the address that you sign in with.</Text>}
        </DialogForm>
      </Dialog>
    </>
  );
}
