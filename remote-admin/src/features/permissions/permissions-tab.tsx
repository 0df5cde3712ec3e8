import { listStaff, type StaffUser } from '@hearthline/shared-api/administration';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  EmptyState,
  Field,
  Select,
  Stack,
  useUnsavedChangesGuard,
  useUrlState,
} from '@hearthline/shared-ui';
import { ShieldCheck } from 'lucide-react';
import { Loaded } from '../../forms/loaded';
import { describeAccess, fullName, rightsOf } from '../../access-names';
import { RightsForm } from './rights-form';
import { useRightsDraft } from './use-rights-draft';

const EVERYONE = { query: { perpage: 100_000 } };

const optionFor = (user: StaffUser) => ({
  value: String(user.Id),
  label: `${fullName(user)} (${describeAccess(rightsOf(user))})`,
});

export default function PermissionsTab() {
  const staff = useApi(listStaff, EVERYONE);
  const [params, setParams] = useUrlState();
  const user = staff.data?.Users.find(({ Id }) => String(Id) === params.get('user'));
  const draft = useRightsDraft(user);
  const { confirmLeaving } = useUnsavedChangesGuard(draft.hasChanges);

  const choose = async (id: string) => (await confirmLeaving()) && setParams({ user: id });
  const takeCopy = (copy: StaffUser) =>
    staff.mutate(
      (list) => list && { ...list, Users: list.Users.map((one) => (one.Id === copy.Id ? copy : one)) },
    );

  return (
    <Stack gap="5" maxW="4xl">
      <Loaded load={staff}>
        {({ Users }) => (
          <>
            <Field.Root maxW="md">
              <Field.Label>User</Field.Label>
              <Select
                placeholder="Choose a user"
                value={user?.Id ?? ''}
                options={Users.map(optionFor)}
                onChange={({ target }) => choose(target.value)}
              />
              {user && (
                <Field.HelperText>
                  {user.Email} · {user.Status}
                </Field.HelperText>
              )}
            </Field.Root>
            {user ? (
              <RightsForm user={user} draft={draft} onCopy={takeCopy} />
            ) : (
              <Box layerStyle="surface">
                <EmptyState
                  icon={ShieldCheck}
                  title="Choose a user"
                  description="Then see and change what they may do. A change holds at once, with no need to log in again."
                />
              </Box>
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
