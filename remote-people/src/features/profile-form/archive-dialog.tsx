import { ARCHIVE_REASON_LABELS, archiveProfile, type Profile } from '@hearthline/shared-api/people';
import { SelectField, type Send, useSchemaForm } from '@hearthline/shared-ui';
import { LeavingDialog } from '@hearthline/shared-ui/leaving';
import * as v from 'valibot';
import { fullName } from '../../profile/profile-facts';

const REASONS = ['MovedOut', 'Deceased'] as const;
const Choice = v.object({ Reason: v.pipe(v.string(), v.picklist(REASONS, 'Choose a reason')) });

interface ArchiveDialogProps {
  profile: Profile;
  onArchived: (profile: Profile) => void;
  onClose: () => void;
}

export function ArchiveDialog({ profile, onArchived, onClose }: ArchiveDialogProps) {
  const id = profile.CustomerProfileID;
  const form = useSchemaForm(Choice, { Reason: '' });
  const archive = (RelativeIds: string[], send: Send) =>
    form.handleSubmit(({ Reason }) =>
      send(archiveProfile, { params: { id }, body: { Reason, RelativeIds } }).then(onArchived),
    )();

  return (
    <LeavingDialog
      profileIds={[id]}
      title={`Archive ${fullName(profile)}?`}
      description="No broadcast will go to them, not even an emergency. Their profile and history stay, and you can restore them."
      confirmLabel={(relatives) => (relatives > 0 ? `Archive ${relatives + 1} people` : 'Archive')}
      onConfirm={archive}
      onClose={onClose}
    >
      <SelectField
        control={form.control}
        name="Reason"
        label="Reason"
        required
        placeholder="Choose a reason"
        options={REASONS.map((value) => ({ value, label: ARCHIVE_REASON_LABELS[value] }))}
      />
    </LeavingDialog>
  );
}
