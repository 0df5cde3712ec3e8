import {
  type Feature,
  type Gate,
  hasPermission,
  hasRole,
  type Permission,
  type Rights,
  ROLE_PERMISSIONS,
  type Role,
} from '../rules/access';

export const ACTIONS = ['Create', 'Read', 'Update', 'Delete'] as const;
export type Action = (typeof ACTIONS)[number];

export interface PermissionRow {
  /** As it is spelled in a permission. */
  resource: string;
  label: string;
  description: string;
}

const row = (resource: string, description: string, label = resource): PermissionRow => ({
  resource,
  label,
  description,
});

/** The rows of the grid. Each resource has every action. */
export const PERMISSION_ROWS: readonly PermissionRow[] = [
  row('Calendar', 'Events and their results'),
  row('Calendar Announcement', 'Create allows every send but an inbox reply'),
  row('Inbox', 'Create replies; Update marks as read, hides, and settles likely opt-outs'),
  row('Profiles', 'Residents, families and staff'),
  row('Groups', 'Lists of recipients'),
  row('Templates', 'Messages to use again'),
  row('Library', 'Recordings and saved content'),
  row('Survey & Check In', 'Surveys and wellness checks'),
  row('Activity Attendence', 'Who came to an activity', 'Activity Attendance'),
  row('Appointment Reminders', 'Reminders of appointments'),
  row('Virtual Meeting', 'Video visits'),
  row('Discharged Patients', 'Patients and their follow-up calls'),
  row('Survey Question Lists', 'Update opens the questions of follow-up calls'),
  row('Enterprise', 'Read opens reports across the organization'),
  row('Users', 'Invite, see, change and remove users who hold no more'),
];

/** Permissions that are not an action on a row. */
export const SPECIAL_PERMISSIONS: readonly { permission: Permission; label: string }[] = [
  { permission: 'Reports:93', label: 'Usage and ad-hoc reports' },
  { permission: 'Reports:115', label: 'Visitor messaging report' },
  { permission: 'Releases:Update', label: 'Publish and promote releases' },
  { permission: 'Releases:Pin', label: 'Pin versions in their own browser' },
];

const can = (resource: string, ...actions: Action[]) =>
  actions.map((action): Permission => `${resource}:${action}`);

export const PERMISSIONS: readonly Permission[] = [
  ...PERMISSION_ROWS.flatMap(({ resource }) => can(resource, ...ACTIONS)),
  ...SPECIAL_PERMISSIONS.map(({ permission }) => permission),
];

/** The roles that are held per account. Super belongs to the installation. */
export const ACCOUNT_ROLES = ['Admin', 'DischargedPatients', 'Enterprise', 'Accushield'] as const;
export type AccountRole = (typeof ACCOUNT_ROLES)[number];

export const ROLE_NAMES: Record<Role, { label: string; hint: string }> = {
  Admin: { label: 'Admin', hint: 'Runs this account, with its users and settings' },
  DischargedPatients: { label: 'Discharged patients', hint: 'Sees patients and works their follow-up calls' },
  Enterprise: { label: 'Enterprise', hint: 'Sees reports across the organization' },
  Accushield: { label: 'Accushield', hint: 'Sees the visitor messaging report' },
  Super: { label: 'Super', hint: 'Runs the installation and every account in it' },
};

export const FEATURE_NAMES: Record<Feature, { label: string; hint: string }> = {
  'quick-broadcast': { label: 'Quick broadcast', hint: 'The New Broadcast button' },
  'sms-inbox': { label: 'SMS inbox', hint: 'Read and answer texts' },
  'caremerge-profile-sync': { label: 'Partner profile sync', hint: 'The partner keeps profiles up to date' },
  'caremerge-integration': { label: 'Partner categories', hint: "Group by the partner's categories" },
  'email-open-tracking': {
    label: 'Note opened e-mails',
    hint: 'Adds a tracking image. It is a hint, never proof of reading',
  },
  translation: {
    label: 'Translate messages',
    hint: "Into each recipient's language, where a language model is configured",
  },
  'icon-redirect': { label: 'Partner redirect', hint: "Go on to the partner's site after logging in" },
};

/** What the screens call each role and permission. */
export const RIGHT_LABELS: Record<string, string> = Object.fromEntries([
  ...Object.entries(ROLE_NAMES).map(([role, { label }]) => [role, label]),
  ...PERMISSION_ROWS.flatMap(({ resource, label }) =>
    ACTIONS.map((action) => [`${resource}:${action}`, `${label}: ${action}`]),
  ),
  ...SPECIAL_PERMISSIONS.map(({ permission, label }) => [permission, label]),
]);

/** The Read that is granted with an Update. A Create or a Delete shows nothing, so it brings none. A send has nothing of its own to read. */
export function readThatComesWith(permission: string): Permission | undefined {
  const [, resource] = /^(.+):Update$/.exec(permission) ?? [];
  const read: Permission = `${resource}:Read`;
  return resource !== 'Calendar Announcement' && PERMISSIONS.includes(read) ? read : undefined;
}

/** In the order of the grid. */
export const withReads = (given: Permission[]): Permission[] =>
  PERMISSIONS.filter((permission) => given.some((one) => [one, readThatComesWith(one)].includes(permission)));

export interface Preset extends Rights {
  name: string;
  roles: readonly AccountRole[];
  permissions: readonly Permission[];
}

export const PRESETS: readonly Preset[] = [
  {
    name: 'Nurse',
    roles: ['DischargedPatients'],
    permissions: [
      ...can('Calendar', 'Create', 'Read'),
      ...can('Calendar Announcement', 'Create'),
      ...can('Inbox', 'Create', 'Read', 'Update'),
      ...can('Profiles', 'Read'),
      ...can('Groups', 'Read'),
      ...can('Templates', 'Read'),
      ...can('Discharged Patients', 'Create', 'Read'),
    ],
  },
  {
    name: 'Front desk',
    roles: [],
    permissions: [...can('Calendar', 'Read'), ...can('Inbox', 'Create', 'Read', 'Update')],
  },
  {
    name: 'Activities',
    roles: [],
    permissions: [
      ...can('Calendar', ...ACTIONS),
      ...can('Calendar Announcement', 'Create'),
      ...can('Profiles', 'Read'),
      ...['Groups', 'Templates', 'Library', 'Survey & Check In', 'Activity Attendence'].flatMap((resource) =>
        can(resource, 'Create', 'Read', 'Update'),
      ),
    ],
  },
];

/** Nobody grants more than they hold. Super runs the installation, and grants anything. */
export function mayGrant(rights: Rights, permission: string): boolean {
  return hasRole(rights, 'Super') || hasPermission(rights, permission);
}

export function mayGrantRole(rights: Rights, role: Role): boolean {
  if (role === 'Super' || role === 'Admin') return hasRole(rights, role);
  return ROLE_PERMISSIONS[role].every((permission) => mayGrant(rights, permission));
}

/** The roles and permissions of `other` that `rights` could not grant. */
export function rightsBeyond(rights: Rights, other: Rights): string[] {
  return [
    ...other.roles.filter((role) => !mayGrantRole(rights, role as Role)),
    ...other.permissions.filter((permission) => !mayGrant(rights, permission)),
  ];
}

/** Who can give a user what a gate asks for. */
export function whoCanGrant({ role, permission = [] }: Gate): 'Admin' | 'Super' {
  const admin = { roles: ['Admin'], permissions: [] };
  const anyOf = [permission].flat();
  const isOpenToAdmin = anyOf.length === 0 || anyOf.some((one) => mayGrant(admin, one));
  return isOpenToAdmin && (!role || mayGrantRole(admin, role)) ? 'Admin' : 'Super';
}
