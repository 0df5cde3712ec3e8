import { fromBase64, mergeFieldsIn } from '@hearthline/shared-api';
import { saveCommunityName } from '@hearthline/shared-api/administration';
import { contentOfTemplate } from '@hearthline/shared-api/content';
import { getUserInfo } from '@hearthline/shared-api/identity';
import { useApi, useGate } from '@hearthline/shared-auth';
import {
  Dialog,
  DialogButtons,
  TextField,
  useHasCommunityName,
  useSchemaForm,
  useWrite,
} from '@hearthline/shared-ui';

type Content = Parameters<typeof contentOfTemplate>[0];

const WARNING =
  'This template is using the CommunityName merge field. This value needs to be set in Account Settings.';

/** Tells whether a template would merge in a community name that the account does not have. */
export function useLacksCommunityName(): (template: Content) => boolean {
  const hasName = useHasCommunityName();
  return (template) => {
    const { SMSContent, VoiceContent, EmailContent: email } = contentOfTemplate(template);
    const words = [
      SMSContent?.Content,
      VoiceContent?.Content,
      email?.Subject,
      fromBase64(email?.Content ?? ''),
    ];
    return !hasName && mergeFieldsIn(words.join('\n')).includes('CommunityName');
  };
}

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
        <DialogButtons
          onCancel={onClose}

          loading={write.isBusy}
          onClick={isAdmin ? save : onContinue}
        >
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
