import { deleteProfile, type Profile } from '@hearthline/shared-api';
import { callApi, usePermission } from '@hearthline/shared-auth';
import { Button, toast, useConfirm } from '@hearthline/shared-ui';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { fullName } from '../profiles/profile-facts';

export function DeleteButton({ profile, onDeleted }: { profile: Profile; onDeleted: () => Promise<void> }) {
  const [isDeleting, setDeleting] = useState(false);
  const confirm = useConfirm();
  if (!usePermission('Profiles:Delete')) return null;

  async function remove() {
    const isSure = await confirm({
      title: `Delete ${fullName(profile)}?`,
      message:
        'They will get no more messages. What was sent to them stays in the reports. This cannot be undone.',
      confirmLabel: 'Delete',
      destructive: true,
    });
    if (!isSure) return;
    setDeleting(true);
    await callApi(deleteProfile, { params: { id: profile.CustomerProfileID } }).then(onDeleted, toast.error);
    setDeleting(false);
  }

  return (
    <Button variant="ghost" me="auto" loading={isDeleting} loadingText="Deleting" onClick={remove}>
      <Trash2 aria-hidden /> Delete
    </Button>
  );
}
