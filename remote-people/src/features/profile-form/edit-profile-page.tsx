import { getProfile, type Profile } from '@hearthline/shared-api/people';
import { useApi, usePermission } from '@hearthline/shared-auth';
import { Notice, Page, Skeleton, Stack } from '@hearthline/shared-ui';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { fullName } from '../../profile/profile-facts';
import { useTypeLabels } from '../../profile/use-type-labels';
import { ArchiveAction, ArchivedNotice } from './archive-action';
import { DeleteButton } from './delete-button';
import { NewRelative } from './new-relative';
import { BACK_TO_PROFILES, ProfileEditor } from './profile-editor';
import { ProfileTabs } from './profile-tabs';
import { ReachSection } from './reach-section';
import { useProfileEditor } from './use-profile-editor';

type ProfileLoad = ReturnType<typeof useApi<typeof getProfile>>;

function LoadedProfile({ profile, load }: { profile: Profile; load: ProfileLoad }) {
  const editor = useProfileEditor({ loaded: profile });
  const [isAddingRelative, setAddingRelative] = useState(false);
  const mayCreate = usePermission('Profiles:Create');
  const { labels } = useTypeLabels();
  const { UserType, RoomNumber, Role } = profile;

  function takeIn(current: Profile) {
    editor.catchUp(current);
    void load.mutate(current, { revalidate: false });
  }

  async function returnWithRelative() {
    const current = await load.mutate();
    if (current) editor.catchUp(current);
    setAddingRelative(false);
  }

  if (isAddingRelative)
    return (
      <NewRelative parent={profile} onSaved={returnWithRelative} onCancel={() => setAddingRelative(false)} />
    );
  return (
    <Page
      narrow
      load={load}
      title={fullName(profile)}
      purpose={[labels[UserType], RoomNumber && `Room ${RoomNumber}`, Role].filter(Boolean).join(' · ')}
      back={BACK_TO_PROFILES}
      actions={<ArchiveAction profile={profile} onChanged={takeIn} />}
    >
      <ArchivedNotice profile={profile} />
      <ProfileTabs profileId={editor.id}>
        <Stack gap="5">
          {profile.CaremergeUserId && (
            <Notice title="Your care-management partner keeps this profile up to date">
              Its next sync may overwrite what you change here, so make the change there too.
            </Notice>
          )}
          {!profile.ArchiveReason && <ReachSection profile={profile} />}
          <ProfileEditor
            editor={editor}
            onCreateRelative={mayCreate ? () => setAddingRelative(true) : undefined}
          >
            <DeleteButton profile={profile} onDeleted={() => editor.leave('Profile successfully deleted')} />
          </ProfileEditor>
        </Stack>
      </ProfileTabs>
    </Page>
  );
}

export default function EditProfilePage() {
  const { id = '' } = useParams();
  const load = useApi(getProfile, { params: { id } });
  if (load.data) return <LoadedProfile key={id} profile={load.data} load={load} />;
  return (
    <Page narrow load={load} title="Edit Profile" back={BACK_TO_PROFILES}>
      <Skeleton h="md" borderRadius="l3" />
    </Page>
  );
}
