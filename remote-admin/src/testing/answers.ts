import { FakeApi } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import { listStaff, type StaffUser } from '@hearthline/shared-api/administration';

export const AT = '2027-01-05T15:00:00Z';
export const pageOf = (rows: unknown[]) => paginate({ page: 1, perpage: 25 }, rows.length);
export const stale = (Current: unknown) =>
  Response.json({ Message: 'Someone else was first.', Current }, { status: 409 });
export const bodies = (api: FakeApi, call: Parameters<FakeApi['requests']>[0]) =>
  api.requests(call).map(({ body }) => body);

export const joy: StaffUser = {
  Id: 7,
  Email: 'joy@maple.example',
  FirstName: 'Joy',
  LastName: 'Lee',
  Status: 'Active',
  IsSuper: false,
  Roles: [],
  Permissions: ['Calendar:Read'],
  StartPath: '/calendar',
  RequiresMfa: false,
  AccountRequiresMfa: false,
  HasMfa: true,
  MustChangePassword: false,
  LastSignInAt: AT,
  Mails: [],
  IsSelf: false,
  WhyLocked: null,
  WhyCredentialsLocked: null,
  Version: 3,
};

export const withStaff = (...Users: StaffUser[]) =>
  new FakeApi().on(listStaff, { Users, Pagination: pageOf(Users) });
