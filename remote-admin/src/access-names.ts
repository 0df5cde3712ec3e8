import { hasPermission, type Rights } from '@hearthline/shared-api';
import {
  type AccountRole,
  PERMISSIONS,
  PRESETS,
  type StaffUser,
} from '@hearthline/shared-api/administration';

export const ROLE_NAMES: Record<AccountRole | 'Super', { label: string; hint: string }> = {
  Admin: { label: 'Admin', hint: 'Runs this account, with its users and settings' },
  DischargedPatients: { label: 'Discharged patients', hint: 'Sees patients and works their follow-up calls' },
  Enterprise: { label: 'Enterprise', hint: 'Sees reports across the organization' },
  Accushield: { label: 'Accushield', hint: 'Sees the visitor messaging report' },
  Super: { label: 'Super', hint: 'Runs the installation and every account in it' },
};

export const fullName = ({ FirstName, LastName }: Pick<StaffUser, 'FirstName' | 'LastName'>) =>
  `${FirstName} ${LastName}`;

export const rightsOf = ({ IsSuper, Roles, Permissions }: StaffUser): Rights => ({
  roles: IsSuper ? ['Super', ...Roles] : Roles,
  permissions: Permissions,
});

const spelled = ({ roles, permissions }: Rights) => [...roles, ...permissions].sort().join();

/** A preset is not stored, so it is recognized by its rights. */
export const presetOf = (rights: Rights) => PRESETS.find((preset) => spelled(preset) === spelled(rights));

/** In a word or two: "Admin", "Nurse", "7 permissions". */
export function describeAccess(rights: Rights): string {
  const name = ['Super', 'Admin'].find((role) => rights.roles.includes(role)) ?? presetOf(rights)?.name;
  const count = PERMISSIONS.filter((permission) => hasPermission(rights, permission)).length;
  return name ?? (count === 0 ? 'No access' : count === 1 ? '1 permission' : `${count} permissions`);
}
