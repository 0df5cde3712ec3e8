import { getProfile } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { Page, Skeleton } from '@hearthline/shared-ui';
import { useParams } from 'react-router-dom';
import { BACK_TO_PROFILES, ProfileEditor } from './profile-editor';

export default function EditProfilePage() {
  const { id = '' } = useParams();
  const load = useApi(getProfile, { params: { id } });
  const profile = load.data;
  return (
    <Page
      narrow
      load={load}
      title={profile ? `${profile.FirstName} ${profile.LastName}` : 'Edit Profile'}
      purpose="Their details, and how they want to hear from you."
      back={BACK_TO_PROFILES}
    >
      {profile ? <ProfileEditor key={id} profile={profile} /> : <Skeleton h="md" borderRadius="l3" />}
    </Page>
  );
}
