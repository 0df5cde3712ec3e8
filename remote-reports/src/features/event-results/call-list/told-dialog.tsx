import {
  getReach,
  HAND_WAY_LABELS,
  HandNotice,
  listCalendarEntries,
  MAX_HAND_NOTE_LENGTH,
  type PersonReach,
  recordHandNotice,
} from '@hearthline/shared-api';
import { callApi, useRefresh } from '@hearthline/shared-auth';
import {
  Dialog,
  DialogButtons,
  SelectField,
  showServerErrors,
  Stack,
  TextareaField,
  toast,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { useId } from 'react';
import { nameOf, type SendParams } from '../people/use-reach';

const WAYS = Object.entries(HAND_WAY_LABELS).map(([value, label]) => ({ value, label }));

interface ToldDialogProps {
  params: SendParams;
  person: PersonReach;
  onClose: () => void;
}

export function ToldDialog({ params, person, onClose }: ToldDialogProps) {
  const formId = useId();
  const refresh = useRefresh();
  const isLikelyByPhone = person.UserType !== 'Member' && person.Phones.length > 0;
  const form = useSchemaForm(HandNotice, { Way: isLikelyByPhone ? 'ByPhone' : 'InPerson', Note: '' });
  const { isSubmitting } = form.formState;

  const save = form.handleSubmit(async (body) => {
    try {
      await callApi(recordHandNotice, { params: { ...params, profileId: person.ProfileId }, body });
      toast.success(`${nameOf(person)} now counts as reached.`);
      onClose();
    } catch (error) {
      showServerErrors(form, error);
    }
    await refresh(getReach, listCalendarEntries);
  });

  return (
    <Dialog
      open
      onClose={onClose}
      title={`Record telling ${nameOf(person)}`}
      description="Your name and the time are kept with it, and show in the proof of notification."
      footer={
        <DialogButtons onCancel={onClose} type="submit" form={formId} loading={isSubmitting}>
          Save
        </DialogButtons>
      }
    >
      <form id={formId} onSubmit={save} noValidate>
        <Stack gap="4" pb="2">
          <SelectField control={form.control} name="Way" label="How" options={WAYS} />
          <TextareaField
            control={form.control}
            name="Note"
            label="Note"
            rows={2}
            maxLength={MAX_HAND_NOTE_LENGTH}
          />
        </Stack>
      </form>
    </Dialog>
  );
}
