import { hasRole } from '@hearthline/shared-api';
import {
  ACCOUNT_ROLES,
  mayGrant,
  mayGrantRole,
  PRESETS,
  rightsBeyond,
  ROLE_NAMES,
  setStaffRights,
  type StaffUser,
} from '@hearthline/shared-api/administration';
import { useActiveSession, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  Checkbox,
  Flex,
  Notice,
  Section,
  SimpleGrid,
  Stack,
  Text,
  toast,
  useConfirm,
  useWrite,
} from '@hearthline/shared-ui';
import { Check } from 'lucide-react';
import type { FormEvent } from 'react';
import { SaveBar } from '../../forms/save-bar';
import { STALE_SAVE } from '../../forms/stale-save';
import { fullName, presetOf, rightsOf } from '../../access-names';
import { PermissionGrid } from './permission-grid';
import type { useRightsDraft } from './use-rights-draft';

interface RightsFormProps {
  user: StaffUser;
  draft: ReturnType<typeof useRightsDraft>;
  /** Told of each newer copy of the user that the server gives. */
  onCopy: (user: StaffUser) => Promise<unknown>;
}

export function RightsForm({ user, draft, onCopy }: RightsFormProps) {
  const own = useActiveSession().user;
  const confirm = useConfirm();
  const mayUpdate = usePermission('Users:Update');
  const { rights, hasChanges, toggle, replace, discard } = draft;
  const write = useWrite<StaffUser>({ handles: ['stale'] });
  const whyLocked = mayUpdate ? user.WhyLocked : 'You can see permissions, but not change them.';
  const roles = hasRole(own, 'Super') || user.IsSuper ? [...ACCOUNT_ROLES, 'Super' as const] : ACCOUNT_ROLES;

  async function save(event: FormEvent) {
    event.preventDefault();
    const stepsDown = user.IsSelf && rightsBeyond(rights, rightsOf(user)).length > 0;
    const message = 'You cannot give these rights back to yourself. Someone who holds them would have to.';
    if (
      stepsDown &&
      !(await confirm({
        title: 'Give up your own rights',
        message,
        confirmLabel: 'Give up',
        destructive: true,
      }))
    )
      return;
    const { failure } = await write.run(async (send) => {
      const body = {
        Roles: ACCOUNT_ROLES.filter((role) => rights.roles.includes(role)),
        Permissions: rights.permissions,
        IsSuper: rights.roles.includes('Super'),
        Version: user.Version,
      };
      await onCopy(await send(setStaffRights, { params: { id: user.Id }, body }));
      discard();
      toast.success(`The permissions of ${fullName(user)} are saved.`);
    });
    if (!failure?.current) return;
    await onCopy(failure.current);
    toast.error(STALE_SAVE);
  }

  return (
    <Stack asChild gap="5">
      <form onSubmit={save} aria-label={`Permissions of ${fullName(user)}`}>
        {whyLocked && <Notice>{whyLocked}</Notice>}
        <Section title="Roles" description="A role brings a set of permissions with it.">
          <SimpleGrid columns={{ md: 2 }} gap="3">
            {roles.map((role) => (
              <Checkbox
                key={role}
                checked={rights.roles.includes(role)}
                disabled={Boolean(whyLocked) || !mayGrantRole(own, role)}
                onChange={(isOn) => toggle(role, isOn)}
              >
                {ROLE_NAMES[role].label}
                <Text as="span" display="block" textStyle="xs" color="fg.muted">
                  {ROLE_NAMES[role].hint}
                </Text>
              </Checkbox>
            ))}
          </SimpleGrid>
        </Section>
        <Section
          title="Permissions"
          description="A gray box comes with a role, or is not yours to grant."
          actions={
            <Flex role="group" aria-label="Presets" gap="2" align="center" wrap="wrap">
              <Text textStyle="sm" color="fg.muted" mdDown={{ w: 'full' }}>
                Start from
              </Text>
              {PRESETS.map((preset) => (
                <Button
                  key={preset.name}
                  size="sm"
                  variant="outline"
                  aria-pressed={presetOf(rights) === preset}
                  disabled={Boolean(whyLocked) || rightsBeyond(own, preset).length > 0}
                  onClick={() => replace(preset)}
                >
                  {presetOf(rights) === preset && <Check aria-hidden />}
                  {preset.name}
                </Button>
              ))}
            </Flex>
          }
        >
          <PermissionGrid
            rights={rights}
            mayChange={(permission) => !whyLocked && mayGrant(own, permission)}
            onToggle={toggle}
          />
        </Section>
        {!whyLocked && <SaveBar hasChanges={hasChanges} isSaving={write.isBusy} onDiscard={discard} />}
      </form>
    </Stack>
  );
}
