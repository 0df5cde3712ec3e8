import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, optionalText, requiredText } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { isEmailAddress } from '../rules/email-address';
import { ACCOUNT_ROLES, PERMISSIONS, withReads } from './permissions';

/** One line of text that must be there. */
export const requiredLine = (name: string, max: number) =>
  v.pipe(
    requiredText(`${name} is required`, max, `${name} must not exceed ${max} characters`),
    v.regex(/^\P{Cc}*$/u, `${name} must be one line of text`),
  );

export const StaffIdentity = v.object({
  FirstName: requiredLine('First name', 50),
  LastName: requiredLine('Last name', 50),
  Email: v.pipe(
    requiredLine('Email', 254),
    v.check(isEmailAddress, 'Email must be one address, such as name@example.org'),
  ),
});
export type StaffIdentity = v.InferOutput<typeof StaffIdentity>;

const StartPath = v.pipe(
  requiredLine('Start page', 200),
  // A browser reads a backslash as a slash, and two slashes as the start of another site.
  v.regex(/^(?![^?#]*\/\/)\/[^\s\\]*$/, 'Start page must be a path in the portal, such as /smsinbox'),
);

function setOf<const Word extends string>(words: readonly Word[], what: string) {
  return v.pipe(
    v.array(v.picklist(words, ({ received }) => `${received.slice(0, 60)} is not ${what}`)),
    v.transform((given) => words.filter((word) => given.includes(word))),
  );
}
const Roles = setOf(ACCOUNT_ROLES, 'a role of an account');
const Permissions = v.pipe(setOf(PERMISSIONS, 'a permission'), v.transform(withReads));

export const STAFF_STATUSES = ['Active', 'Invited', 'Disabled'] as const;

/** What became of a mail to a user. */
export const StaffMail = v.object({
  Kind: v.picklist(['Invitation', 'Reset', 'PartnerLink', 'Notice']),
  /** Sent means that the mail server accepted it. A bounce turns that into Failed. */
  Status: v.picklist(['Queued', 'Sent', 'Failed', 'Unknown']),
  /** Why it failed, or why it is still queued. */
  Error: v.string(),
  EndedAt: v.nullable(v.string()),
});
export type StaffMail = v.InferOutput<typeof StaffMail>;

export const STAFF_MAIL_NAMES: Record<StaffMail['Kind'], string> = {
  Invitation: 'Invitation',
  Reset: 'Password reset',
  PartnerLink: 'Partner link',
  Notice: 'Notice',
};

/** A user as one account sees them. Until they first enter it, that is only what its invitation said. */
export const StaffUser = v.object({
  /** Their id in this account. */
  Id: v.number(),
  Email: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  Status: v.picklist(STAFF_STATUSES),
  IsSuper: v.boolean(),
  Roles: v.array(v.string()),
  Permissions: v.array(v.string()),
  StartPath: v.string(),
  /** Of this user in particular. */
  RequiresMfa: v.boolean(),
  /** Of every user of the account. */
  AccountRequiresMfa: v.boolean(),
  HasMfa: v.boolean(),
  MustChangePassword: v.boolean(),
  LastSignInAt: v.nullable(v.string()),
  /** The latest mail of each kind: the invitation while it is open, and afterwards the others. */
  Mails: v.array(StaffMail),
  IsSelf: v.boolean(),
  /** Why the caller may not change them, or null. */
  WhyLocked: v.nullable(v.string()),
  /** Why the caller may not change their name, password or MFA, or null. */
  WhyCredentialsLocked: v.nullable(v.string()),
  Version: v.number(),
});
export type StaffUser = v.InferOutput<typeof StaffUser>;

const params = v.object({ id: id('id') });
const Version = v.nullish(id('Version'));

export const listStaff = defineCall({
  method: 'GET',
  path: '/api/v2/users',
  summary: "The account's users, by last name.",
  query: v.object({
    search: optionalText('search', 100),
    status: v.optional(oneOf('status', STAFF_STATUSES)),
    ...pageQuery(25),
  }),
  response: v.object({ Users: v.array(StaffUser), Pagination }),
});

export const getStaffUser = defineCall({
  method: 'GET',
  path: '/api/v2/users/:id',
  summary: 'One user of the account.',
  params,
  response: StaffUser,
});

export const inviteStaff = defineCall({
  method: 'POST',
  path: '/api/v2/users',
  summary: 'Invite a user by mail. The answer is the same whether or not the address has a user elsewhere.',
  body: v.object({
    ...StaffIdentity.entries,
    Roles: v.optional(Roles, []),
    Permissions: v.optional(Permissions, []),
    StartPath: v.optional(StartPath, '/calendar'),
    RequiresMfa: v.optional(v.boolean(), false),
  }),
  response: StaffUser,
});
export type Invitation = v.InferOutput<typeof inviteStaff.body>;

export const updateStaff = defineCall({
  method: 'PUT',
  path: '/api/v2/users/:id',
  summary: "Change a user's name, start path or need for MFA.",
  params,
  body: v.object({
    FirstName: StaffIdentity.entries.FirstName,
    LastName: StaffIdentity.entries.LastName,
    StartPath,
    RequiresMfa: v.boolean(),
    Version,
  }),
  response: StaffUser,
});
export type StaffChange = v.InferOutput<typeof updateStaff.body>;

export const setStaffRights = defineCall({
  method: 'PUT',
  path: '/api/v2/users/:id/permissions',
  summary:
    "Replace a user's roles and permissions. Read comes with Create, Update or Delete. Nobody grants more than they hold.",
  params,
  body: v.object({ Roles, Permissions, IsSuper: v.optional(v.boolean()), Version }),
  response: StaffUser,
});
export type RightsChange = v.InferOutput<typeof setStaffRights.body>;

export const removeStaff = defineCall({
  method: 'DELETE',
  path: '/api/v2/users/:id',
  summary: 'Remove a user from the account.',
  params,
});

const action = (name: string, summary: string) =>
  defineCall({ method: 'POST', path: `/api/v2/users/:id/${name}`, summary, params });

export const resendInvitation = action('invitation', 'Mail the invitation again.');
export const disableStaff = action('disable', 'Shut a user out of the account, from their next request.');
export const enableStaff = action('enable', 'Let a disabled user in again.');
export const mailStaffReset = action('passwordreset', 'Mail a user a link to choose a new password.');
export const requirePasswordChange = action(
  'requirepasswordchange',
  'Log a user out, and have them change their password.',
);
export const resetStaffMfa = action('mfareset', 'Log a user out, and forget their authenticator.');

export const StaffAccount = v.object({ Id: v.number(), Name: v.string(), IsMember: v.boolean() });
export type StaffAccount = v.InferOutput<typeof StaffAccount>;

export const listStaffAccounts = defineCall({
  method: 'GET',
  path: '/api/v2/users/:id/accounts',
  summary: 'The other accounts in which the caller manages users, and whether this user is in each.',
  params,
  response: v.array(StaffAccount),
});

const inAccount = {
  path: '/api/v2/users/:id/accounts/:accountId',
  params: v.object({ id: id('id'), accountId: id('accountId') }),
};

export const addStaffToAccount = defineCall({
  ...inAccount,
  method: 'PUT',
  summary: 'Invite a user to another account, with the rights that they have in this one.',
});

export const removeStaffFromAccount = defineCall({
  ...inAccount,
  method: 'DELETE',
  summary: 'Remove a user from another account.',
});
