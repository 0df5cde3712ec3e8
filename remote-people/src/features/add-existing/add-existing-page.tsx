import {
  copyTenantProfile,
  listProfiles,
  listTenantAccounts,
  type Profile,
  PROFILE_SYNC_FEATURE,
} from '@hearthline/shared-api/people';
import { useActiveSession, useApi, useFeature } from '@hearthline/shared-auth';
import { Button, Grid, Page, Skeleton, toast, useWrite } from '@hearthline/shared-ui';
import { useState } from 'react';
import { Link, Navigate, useNavigate } from 'react-router-dom';
import { ProfilePreview } from './profile-preview';
import { SourceList } from './source-list';

export default function AddExistingPage() {
  const { CaremergeFacilityID } = useActiveSession().info.AccountDetail;
  const isSynced = useFeature(PROFILE_SYNC_FEATURE) && Boolean(CaremergeFacilityID);
  const accounts = useApi(listTenantAccounts, isSynced ? {} : null);
  const [chosen, setChosen] = useState<{ accountId: number; profile: Profile }>();
  const navigate = useNavigate();
  const write = useWrite({ refresh: [listProfiles], isFinal: true });
  if (!isSynced || accounts.data?.length === 0) return <Navigate to="/profiles/new" replace />;

  async function add() {
    if (!chosen) return;
    await write.run(async (send) => {
      await send(copyTenantProfile, {
        params: { accountId: chosen.accountId, profileId: chosen.profile.CustomerProfileID },
      });
      toast.success('Profile successfully added');
      await navigate('/profiles');
    });
  }

  return (
    <Page
      title="Add Existing Profile from Account"
      purpose="Bring in a relative or colleague whom another of your communities knows, or start afresh."
      load={accounts}
      actions={
        <>
          <Button asChild variant="ghost">
            <Link to="/profiles">Cancel</Link>
          </Button>
          <Button asChild variant="outline">
            <Link to="/profiles/new">Create New Profile</Link>
          </Button>
        </>
      }
    >
      {accounts.data ? (
        <Grid templateColumns={{ base: '1fr', lg: '1fr 1fr' }} gap="5" alignItems="start">
          <SourceList accounts={accounts.data} chosen={chosen?.profile} onChoose={setChosen} />
          <ProfilePreview profile={chosen?.profile} isAdding={write.isBusy} onAdd={add} />
        </Grid>
      ) : (
        <Skeleton h="64" />
      )}
    </Page>
  );
}
