import { saveCommunityName } from '@hearthline/shared-api/administration';
import { getUserInfo } from '@hearthline/shared-api/identity';
import { useApi, useGate } from '@hearthline/shared-auth';
import { Dialog, DialogButtons, TextField, useSchemaForm, useWrite } from '@hearthline/shared-ui';

const WARNING =
  'This template is using the CommunityName merge field. This value needs to be set in Account Settings.';

export function CommunityNameDialog({
  onContinue,
  onClose,
}: {
  onContinue: () => void;
  onClose: () => void;
}) {
  const isAdmin = useGate({ role: 'Admin' });
  const info = useApi(getUserInfo, {});
  const form = useSchemaForm(saveCommunityName.body, { CommunityName: '' });
  const write = useWrite({ form });
  const save = form.handleSubmit(async (body) => {
    const { isDone } = await write.run((send) => send(saveCommunityName, { body }));
    if (!isDone) return;
    void info.mutate();
    onContinue();
  });

  return (
    <Dialog
      open
      onClose={onClose}
      title="The community has no name yet"
      description={isAdmin ? WARNING : `${WARNING} Ask an administrator to set it.`}
      footer={
        <DialogButtons onCancel={onClose} loading={write.isBusy} onClick={isAdmin ? save : onContinue}>
          {isAdmin ? 'Set Name and Save' : 'Save Anyway'}
        </DialogButtons>
      }
    >
      {isAdmin && (
        <TextField
          control={form.control}
          name="CommunityName"
          label="Community Name"
          maxLength={100}
          required
        />
      )}
    </Dialog>
  );
}
