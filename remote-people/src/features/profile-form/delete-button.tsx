import { deleteProfile, type Profile } from '@hearthline/shared-api/people';
import { usePermission } from '@hearthline/shared-auth';
import { Button } from '@hearthline/shared-ui';
import { LeavingDialog } from '@hearthline/shared-ui/leaving';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteLabel, fullName } from '../../profile/profile-facts';

export function DeleteButton({ profile, onDeleted }: { profile: Profile; onDeleted: () => Promise<void> }) {
  const [isAsking, setAsking] = useState(false);
  const id = profile.CustomerProfileID;
  if (!usePermission('Profiles:Delete')) return null;

  return (
    <>
      <Button variant="ghost" me="auto" onClick={() => setAsking(true)}>
        <Trash2 aria-hidden /> Delete
      </Button>
      {isAsking && (
        <LeavingDialog
          destructive
          profileIds={[id]}
          title={`Delete ${fullName(profile)}?`}
          description="They will get no more messages. What was sent to them stays in the reports. This cannot be undone."
          confirmLabel={deleteLabel}
          onConfirm={(relativeIds, send) =>
            send(deleteProfile, { params: { id }, query: { relativeIds } }).then(onDeleted)
          }
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
