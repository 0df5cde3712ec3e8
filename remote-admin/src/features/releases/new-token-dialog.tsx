import { issuePublishToken } from '@hearthline/shared-api';
import { callApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  Dialog,
  Notice,
  Stack,
  Text,
  TextField,
  toast,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { Copy } from 'lucide-react';
import { useState } from 'react';
import { ActionDialog } from './action-dialog';

function IssuedToken({ name, token, onClose }: { name: string; token: string; onClose: () => void }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(token);
      toast.success('The token is copied.');
    } catch {
      toast.error('This browser does not allow copying here. Select the token and copy it.');
    }
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title={`Token for ${name}`}
      footer={
        <>
          <Button variant="outline" onClick={onClose}>
            Done
          </Button>
          <Button colorPalette="brand" onClick={copy}>
            <Copy aria-hidden /> Copy token
          </Button>
        </>
      }
    >
      <Stack gap="3" pb="2">
        <Notice status="warning">Copy it now. It is never shown again.</Notice>
        <Box
          as="code"
          p="3"
          bg="bg.muted"
          borderRadius="l2"
          fontFamily="mono"
          wordBreak="break-all"
          userSelect="all"
        >
          {token}
        </Box>
        <Text>The team gives it to hearthline-remote as HEARTHLINE_TOKEN.</Text>
      </Stack>
    </Dialog>
  );
}

export function NewTokenDialog({ onClose }: { onClose: () => void }) {
  const { control, handleSubmit } = useSchemaForm(issuePublishToken.body, { Name: '', Label: '' });
  const [issued, setIssued] = useState<{ Name: string; Token: string }>();
  if (issued) return <IssuedToken name={issued.Name} token={issued.Token} onClose={onClose} />;

  const issue = handleSubmit(async (body) => setIssued(await callApi(issuePublishToken, { body })));
  return (
    <ActionDialog
      title="New token"
      confirmLabel="Issue token"
      run={() => issue().then(() => undefined)}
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
