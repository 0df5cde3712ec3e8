import {
  ARCHIVE_REASON_LABELS,
  listGroups,
  listProfiles,
  type Profile,
  restoreProfile,
} from '@hearthline/shared-api/people';
import { usePermission, useRefresh } from '@hearthline/shared-auth';
import { Button, Notice, toast, useConfirm, useWrite } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Archive, ArchiveRestore } from 'lucide-react';
import { useState } from 'react';
import { fullName } from '../../profile/profile-facts';
import { ArchiveDialog } from './archive-dialog';

export function ArchivedNotice({ profile: { ArchiveReason, ArchivedAt } }: { profile: Profile }) {
  const { formatDate } = useAccountTime();
  if (!ArchiveReason || !ArchivedAt) return null;
  return (
    <Notice status="warning" title={ARCHIVE_REASON_LABELS[ArchiveReason]}>
      This profile was archived on {formatDate(ArchivedAt)}. No broadcast goes to them, not even an emergency.
    </Notice>
  );
}

/** Archive, or Restore for a profile that is archived. */
export function ArchiveAction({
  profile,
  onChanged,
}: {
  profile: Profile;
  onChanged: (profile: Profile) => void;
}) {
  const [isAsking, setAsking] = useState(false);
  const confirm = useConfirm();
  const refresh = useRefresh();
  const write = useWrite();
  if (!usePermission('Profiles:Update')) return null;

  function finish(changed: Profile) {
    setAsking(false);
    if (profile.ArchiveReason && changed.ArchiveReason)
      toast.success('The death is taken back. The profile stays archived, as it was before.');
    else toast.success(`Profile successfully ${changed.ArchiveReason ? 'archived' : 'restored'}`);
    onChanged(changed);
    void refresh(listProfiles, listGroups);
  }

  async function restore() {
    const along =
      profile.UserType === 'Member' && profile.RelatedProfiles.some(({ IsArchived }) => IsArchived);
    const isSure = await confirm({
      title: `Restore ${fullName(profile)}?`,
      message: `${profile.ArchiveReason === 'Deceased' ? 'This takes back their death. Unless they were archived before it, they' : 'They'} will get their groups’ messages again${along ? ', and so will the relatives who were archived with them' : ''}.`,
      confirmLabel: 'Restore',
    });
    if (isSure)
      await write.run((send) =>
        send(restoreProfile, { params: { id: profile.CustomerProfileID } }).then(finish),
      );
  }

  const Icon = profile.ArchiveReason ? ArchiveRestore : Archive;
  return (
    <>
      <Button variant="outline" onClick={profile.ArchiveReason ? restore : () => setAsking(true)}>
        <Icon aria-hidden /> {profile.ArchiveReason ? 'Restore' : 'Archive'}
      </Button>
      {isAsking && <ArchiveDialog profile={profile} onArchived={finish} onClose={() => setAsking(false)} />}
    </>
  );
}
