import { API_KEY_SCOPES, issueApiKey, listApiKeys } from '@hearthline/shared-api/identity';
import {
  Dialog,
  DialogButtons,
  Stack,
  TextField,
  useController,
  useSchemaForm,
  useWrite,
} from '@hearthline/shared-ui';
import { useId, useState } from 'react';
import { CheckboxList } from '../../forms/checkbox-list';
import { ShownOnce } from '../../secrets/shown-once';

const SCOPES = Object.entries(API_KEY_SCOPES).map(([value, { label }]) => ({ value, label }));

export function NewKeyDialog({ onClose }: { onClose: () => void }) {
  const formId = useId();
  const form = useSchemaForm(issueApiKey.body, { Name: '', Scopes: [] });
  const { field: scopes, fieldState } = useController({ control: form.control, name: 'Scopes' });
  const [issued, setIssued] = useState<{ Name: string; Key: string }>();
  const write = useWrite({ form, refresh: [listApiKeys] });
  const submit = form.handleSubmit((body) =>
    write.run((send) => send(issueApiKey, { body }).then(setIssued)),
  );

  if (issued) {
    return (
      <ShownOnce title={`Key for ${issued.Name}`} kind="key" secret={issued.Key} onClose={onClose}>
        The program sends it as its bearer token, in the Authorization header.
      </ShownOnce>
    );
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title="New API key"
      footer={
        <DialogButtons onCancel={onClose} type="submit" form={formId} loading={write.isBusy}>
          Issue key
        </DialogButtons>
      }
    >
      <form id={formId} onSubmit={submit} noValidate>
        <Stack gap="5" pb="2">
          <TextField
            control={form.control}
            name="Name"
            label="Name"
            hint="The program that will use it."
            required
          />
          <CheckboxList
            legend="What it may do"
            options={SCOPES}
            value={scopes.value}
            onChange={scopes.onChange}
            error={fieldState.error?.message}
          />
        </Stack>
      </form>
    </Dialog>
  );
}
