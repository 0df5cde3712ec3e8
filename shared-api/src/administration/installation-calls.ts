import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf } from '../fields';
import { RequiredPhone } from '../rules/phone';
import { requiredLine, StaffIdentity } from './staff-calls';

export const LINE_PURPOSES = ['account', 'studio', 'followup'] as const;
export type LinePurpose = (typeof LINE_PURPOSES)[number];
export const LINE_PURPOSE_LABELS: Record<LinePurpose, string> = {
  account: 'Main line',
  studio: 'Recording studio',
  followup: 'Follow-up line',
};

export const Installation = v.object({
  Organizations: v.array(v.object({ Id: v.number(), Name: v.string() })),
  Accounts: v.array(
    v.object({
      Id: v.number(),
      Name: v.string(),
      OrganizationId: v.nullable(v.number()),
      TimeZone: v.string(),
      IconUsersOnly: v.boolean(),
      /** Whether the caller can switch to it. */
      IsMember: v.boolean(),
      Version: v.number(),
    }),
  ),
  PhoneNumbers: v.array(
    v.object({
      Number: v.string(),
      AccountId: v.number(),
      Purpose: v.picklist(LINE_PURPOSES),
      /** In segments. Null where the number has the default. */
      TextsPerSecond: v.nullable(v.number()),
    }),
  ),
  /** The setting SMS_PER_SECOND. */
  DefaultTextsPerSecond: v.number(),
});
export type Installation = v.InferOutput<typeof Installation>;

const params = v.object({ id: id('id') });
const Name = requiredLine('Name', 100);
const OrganizationId = v.nullish(id('OrganizationId'), null);
const Created = v.object({ Id: v.number() });

export const getInstallation = defineCall({
  method: 'GET',
  path: '/api/v2/installation',
  summary: 'Every organization, account and phone number.',
  response: Installation,
});

export const addOrganization = defineCall({
  method: 'POST',
  path: '/api/v2/installation/organizations',
  summary: 'Create an organization.',
  body: v.object({ Name }),
  response: Created,
});

export const renameOrganization = defineCall({
  method: 'PUT',
  path: '/api/v2/installation/organizations/:id',
  summary: 'Rename an organization.',
  params,
  body: v.object({ Name }),
});

export const deleteOrganization = defineCall({
  method: 'DELETE',
  path: '/api/v2/installation/organizations/:id',
  summary: 'Delete an organization that has no account.',
  params,
});

export const addAccount = defineCall({
  method: 'POST',
  path: '/api/v2/installation/accounts',
  summary: 'Create an account, and invite its first Admin.',
  body: v.object({ Name, OrganizationId, TimeZone: requiredLine('Time zone', 64), Admin: StaffIdentity }),
  response: Created,
});
export type AccountOpening = v.InferOutput<typeof addAccount.body>;

export const changeAccount = defineCall({
  method: 'PUT',
  path: '/api/v2/installation/accounts/:id',
  summary: 'Rename an account, move it between organizations, or say where its users are managed.',
  params,
  body: v.object({ Name, OrganizationId, IconUsersOnly: v.boolean(), Version: v.nullish(id('Version')) }),
});
export type AccountChange = v.InferOutput<typeof changeAccount.body>;

export const joinAccount = defineCall({
  method: 'POST',
  path: '/api/v2/installation/accounts/:id/join',
  summary: 'Make the caller a user of an account.',
  params,
});

export const assignPhoneNumber = defineCall({
  method: 'POST',
  path: '/api/v2/installation/phonenumbers',
  summary: 'Give an account a number that the installation holds at its carrier.',
  body: v.object({
    Number: RequiredPhone,
    AccountId: id('AccountId'),
    Purpose: v.optional(oneOf('Purpose', LINE_PURPOSES), 'account'),
  }),
});
export type LineAssignment = v.InferOutput<typeof assignPhoneNumber.body>;

const [SLOWEST, FASTEST] = [0.01, 1000];
const INVALID_RATE = `The text rate must be a number from ${SLOWEST} to ${FASTEST}`;

export const changePhoneNumber = defineCall({
  method: 'PUT',
  path: '/api/v2/installation/phonenumbers/:number',
  summary: 'Set how many text segments a number sends each second. Null returns it to the default.',
  params: v.object({ number: RequiredPhone }),
  body: v.object({
    TextsPerSecond: v.nullable(
      v.pipe(v.number(INVALID_RATE), v.minValue(SLOWEST, INVALID_RATE), v.maxValue(FASTEST, INVALID_RATE)),
    ),
  }),
});
export type LineChange = v.InferOutput<typeof changePhoneNumber.body>;

export const releasePhoneNumber = defineCall({
  method: 'DELETE',
  path: '/api/v2/installation/phonenumbers/:number',
  summary: 'Take a number from its account.',
  params: v.object({ number: RequiredPhone }),
});
