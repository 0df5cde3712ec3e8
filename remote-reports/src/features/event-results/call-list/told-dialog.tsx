import { listCalendarEntries } from '@hearthline/shared-api/events';
import {
  getReach,
  HAND_WAY_LABELS,
  HandNotice,
  MAX_HAND_NOTE_LENGTH,
  type PersonReach,
  recordHandNotice,
} from '@hearthline/shared-api/reports';
import {
  Dialog,
  DialogButtons,
  SelectField,
  Stack,
  TextareaField,
  toast,
  useSchemaForm,
  useWrite,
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
  const isLikelyByPhone = person.UserType !== 'Member' && person.Phones.length > 0;
  const form = useSchemaForm(HandNotice, { Way: isLikelyByPhone ? 'ByPhone' : 'InPerson', Note: '' });
  const write = useWrite({ form, refresh: [getReach, listCalendarEntries] });

  const save = form.handleSubmit((body) =>
    write.run(async (send) => {
      await send(recordHandNotice, { params: { ...params, profileId: person.ProfileId }, body });
      toast.success(`${nameOf(person)} now counts as reached.`);
      onClose();
    }),
  );

  return (
    <Dialog
      open
      onClose={onClose}
      title={`Record telling ${nameOf(person)}`}
      description="Your name and the time are kept with it, and show in the proof of notification."
      footer={
        <DialogButtons onCancel={onClose} type="submit" form={formId} loading={write.isBusy}>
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
