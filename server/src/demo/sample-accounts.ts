import type { Feature, Role } from '@hearthline/shared-api';
import type { Tx } from '../core/database/database';
import { createAccount, createOrganization, createUser } from '../modules/identity';
import { identityPorts } from '../wire';

export const DEMO_PASSWORD = 'hearthline-demo';

export type SampleAccounts = Record<'mapleCourt' | 'cedarHouse' | 'harborView', number>;

interface SampleUser {
  userName: string;
  name: [first: string, last: string];
  description: string;
  accounts: (keyof SampleAccounts)[];
  isSuper?: boolean;
  roles?: Role[];
  permissions?: string[];
}

const can = (resource: string, ...actions: string[]) => actions.map((action) => `${resource}:${action}`);

const READABLE = [
  'Calendar',
  'Templates',
  'Library',
  'Inbox',
  'Profiles',
  'Groups',
  'Virtual Meeting',
  'Appointment Reminders',
  'Survey & Check In',
  'Activity Attendence',
  'Discharged Patients',
];

export const SAMPLE_USERS: SampleUser[] = [
  {
    userName: 'admin@demo.example',
    name: ['Alma', 'Reyes'],
    description: 'Admin of Maple Court and Cedar House, with lived-in data',
    accounts: ['mapleCourt', 'cedarHouse'],
    roles: ['Admin'],
  },
  {
    userName: 'harbor@demo.example',
    name: ['Hal', 'Berg'],
    description: 'Admin of Harbor View, which is empty: bring your own roster',
    accounts: ['harborView'],
    roles: ['Admin'],
  },
  {
    userName: 'nurse@demo.example',
    name: ['Nadia', 'Okafor'],
    description: 'Nurse at Maple Court: reads profiles and sends broadcasts',
    accounts: ['mapleCourt'],
    roles: ['DischargedPatients'],
    permissions: [
      ...can('Calendar', 'Read', 'Create'),
      ...can('Inbox', 'Read', 'Create', 'Update'),
      'Calendar Announcement:Create',
      'Profiles:Read',
      'Groups:Read',
      'Templates:Read',
      ...can('Discharged Patients', 'Create', 'Read'),
    ],
  },
  {
    userName: 'frontdesk@demo.example',
    name: ['Felix', 'Dunn'],
    description: 'Front desk at Maple Court: the calendar and the inbox',
    accounts: ['mapleCourt'],
    permissions: ['Calendar:Read', ...can('Inbox', 'Read', 'Create', 'Update')],
  },
  {
    userName: 'qa@demo.example',
    name: ['Quinn', 'Avery'],
    description: 'QA: reads everything in Maple Court',
    accounts: ['mapleCourt'],
    permissions: [
      ...READABLE.flatMap((resource) => can(resource, 'Read')),
      'Reports:93',
      'Reports:115',
      'Releases:Pin',
    ],
  },
  {
    userName: 'super@demo.example',
    name: ['Sam', 'Ito'],
    description: 'Super: runs the installation',
    accounts: ['mapleCourt', 'cedarHouse'],
    isSuper: true,
    roles: ['DischargedPatients'],
  },
];

const EVERY_FEATURE: Feature[] = ['quick-broadcast', 'sms-inbox', 'caremerge-profile-sync'];
const USUAL = { timeZone: 'America/New_York', features: EVERY_FEATURE, hasQuietHours: false };

export async function addSampleAccounts(tx: Tx, passwordHash: string): Promise<SampleAccounts> {
  const organizationId = await createOrganization(tx, 'Evergreen');
  const accounts: SampleAccounts = {
    mapleCourt: await createAccount(tx, identityPorts, {
      ...USUAL,
      name: 'Maple Court',
      organizationId,
      phoneNumber: '2025550100',
      senderEmail: 'office@maplecourt.example',
    }),
    cedarHouse: await createAccount(tx, identityPorts, {
      ...USUAL,
      name: 'Cedar House',
      organizationId,
      timeZone: 'America/Los_Angeles',
      features: [...EVERY_FEATURE, 'caremerge-integration'],
      phoneNumber: '2025550102',
      senderEmail: 'office@cedarhouse.example',
    }),
    harborView: await createAccount(tx, identityPorts, {
      ...USUAL,
      name: 'Harbor View',
      phoneNumber: '2025550101',
      senderEmail: 'office@harborview.example',
    }),
  };
  const studioLines = Object.values(accounts).map((account_id, at) => ({
    account_id,
    number: `202555010${3 + at}`,
    purpose: 'studio' as const,
  }));
  await tx.insertInto('phone_line').values(studioLines).execute();
  await tx
    .updateTable('phone_line')
    .set({ texts_per_second: 225 })
    .where('account_id', '=', accounts.cedarHouse)
    .where('purpose', '=', 'account')
    .execute();
  for (const { userName, name, isSuper, roles, permissions, accounts: own } of SAMPLE_USERS) {
    await createUser(tx, {
      email: userName,
      firstName: name[0],
      lastName: name[1],
      passwordHash,
      isSuper,
      memberships: own.map((account) => ({ accountId: accounts[account], roles, permissions })),
    });
  }
  return accounts;
}
