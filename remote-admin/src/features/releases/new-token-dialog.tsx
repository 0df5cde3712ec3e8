import { issuePublishToken } from '@hearthline/shared-api/releases';
import { type Send, Text, TextField, useSchemaForm } from '@hearthline/shared-ui';
import { useState } from 'react';
import { ShownOnce } from '../../secrets/shown-once';
import { ActionDialog } from './action-dialog';

export function NewTokenDialog({ onClose }: { onClose: () => void }) {
  const { control, handleSubmit } = useSchemaForm(issuePublishToken.body, { Name: '', Label: '' });
  const [issued, setIssued] = useState<{ Name: string; Token: string }>();
  if (issued) {
    return (
      <ShownOnce title={`Token for ${issued.Name}`} kind="token" secret={issued.Token} onClose={onClose}>
        The team gives it to hearthline-remote as HEARTHLINE_TOKEN.
      </ShownOnce>
    );
  }

  const issue = (send: Send) =>
    handleSubmit(async (body) => setIssued(await send(issuePublishToken, { body })))();
  return (
    <ActionDialog
      title="New token"
      confirmLabel="Issue token"
      run={(send) => issue(send).then(() => undefined)}
      onClose={onClose}
    >
      <Text>
        Whoever holds it can put code live that runs with every user’s rights. Give it only to a team that you
        trust.
      </Text>
      <TextField
        control={control}
        name="Name"
        label="Remote"
        hint="Its name, such as people, or host. It need not be published yet."
        required
      />
      <TextField control={control} name="Label" label="Label" hint="Who or what will use it." required />
    </ActionDialog>
  );
}
