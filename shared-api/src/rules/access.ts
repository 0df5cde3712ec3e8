import * as v from 'valibot';

export const ROLES = ['Super', 'Admin', 'Enterprise', 'Accushield', 'DischargedPatients'] as const;
export type Role = (typeof ROLES)[number];

/** `Resource:Action`, such as `Profiles:Read`. */
export type Permission = `${string}:${string}`;

export const FEATURES = [
  'quick-broadcast',
  'sms-inbox',
  'caremerge-profile-sync',
  'caremerge-integration',
  'icon-redirect',
  'email-open-tracking',
  'translation',
] as const;
export type Feature = (typeof FEATURES)[number];

/** Who may open a page or make a call. Every part that is given must hold; `{}` admits any signed-in user. */
export const Gate = v.object({
  /** Of a list, any one is enough. */
  permission: v.optional(v.union([v.string(), v.array(v.string())])),
  role: v.optional(v.picklist(ROLES)),
  feature: v.optional(v.string()),
});
export type Gate = v.InferOutput<typeof Gate>;

export interface Rights {
  roles: readonly string[];
  permissions: readonly string[];
}

export function hasRole({ roles }: Rights, role: Role): boolean {
  return roles.includes(role) || (role === 'Admin' && roles.includes('Super'));
}

/** A remote runs with its users' tokens, so these rights belong to the installation and Admin never implies them. */
export function isInstallationPermission(permission: string): boolean {
  return permission.startsWith('Releases:');
}

/** What each of the narrow roles grants. */
export const ROLE_PERMISSIONS: Record<Exclude<Role, 'Super' | 'Admin'>, readonly string[]> = {
  DischargedPatients: ['Discharged Patients:Read', 'Discharged Patients:Update'],
  Enterprise: ['Enterprise:Read'],
  Accushield: ['Reports:115'],
};

export function hasPermission(rights: Rights, permission: string): boolean {
  if (rights.permissions.includes(permission)) return true;
  // Nothing can be changed without being opened.
  if (rights.permissions.includes(permission.replace(/:Read$/, ':Update'))) return true;
  if (permission.startsWith('Survey Question Lists:'))
    return hasRole(rights, 'Super') && hasRole(rights, 'DischargedPatients');
  const granting = Object.entries(ROLE_PERMISSIONS).filter(([, granted]) => granted.includes(permission));
  if (granting.some(([role]) => rights.roles.includes(role))) return true;
  return hasRole(rights, isInstallationPermission(permission) ? 'Super' : 'Admin');
}

/** What stands between a user and a gate, or nothing when they pass. */
export function whatIsMissing(
  gate: Gate,
  rights: Rights,
  features: readonly string[],
): 'permission' | 'feature' | undefined {
  if (gate.role && !hasRole(rights, gate.role)) return 'permission';
  if (gate.permission && ![gate.permission].flat().some((one) => hasPermission(rights, one)))
    return 'permission';
  if (gate.feature && !features.includes(gate.feature)) return 'feature';
  return undefined;
}
