import { hasPermission, type Rights } from '@hearthline/shared-api';
import { PERMISSIONS, PRESETS, type StaffUser } from '@hearthline/shared-api/administration';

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
