import { FakeApi } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import {
  createProfiles,
  deleteProfile,
  getProfile,
  type Group,
  listDependentRelativesOfMany,
  listGroups,
  listProfiles,
  type Profile,
  ProfileDetails,
  type Reach,
  updateProfile,
} from '@hearthline/shared-api/people';
import * as v from 'valibot';

export const info = {
  CustomFields: [{ Id: 4, FieldName: 'Table No.' }],
  ComplianceDates: [{ DisplayName: 'TB test', Value: 'ComplianceDate2' }],
};
export const reach = (Problems: Reach['Problems'], more?: Partial<Reach>): Reach => ({
  Problems,
  StoppedAt: null,
  IsStopFromStaff: false,
  MayHaveOptedOut: false,
  Failures: [],
  ...more,
});
const blank: Profile = {
  ...v.parse(ProfileDetails, { FirstName: 'A', LastName: 'B', UserType: 'Member' }),
  CustomerProfileID: '',
  Mobile: '',
  ProfileNumber: '',
  Room: '',
  SmsEnabled: false,
  CaremergeUserId: null,
  ArchiveReason: null,
  ArchivedAt: null,
  Groups: [],
  RelatedProfiles: [],
  Version: 1,
  CustomFields: { 'Table No.': '' },
  Reach: reach([]),
};
export const ines: Profile = {
  ...blank,
  CustomerProfileID: 'ines',
  FirstName: 'Inés',
  LastName: 'Varga',
  UserType: 'Member',
  RoomNumber: 'E101',
  MobilePhone: '6175550142',
  SMSOptIn: true,
  SmsEnabled: true,
};
const ben: Profile = {
  ...blank,
  Reach: reach(['NoContact']),
  CustomerProfileID: 'ben',
  FirstName: 'Ben',
  LastName: "O'Dell",
  UserType: 'Family',
  EmailOptIn: true,
};
const group = (Id: number, Name: string, GroupType: number): Group => ({
  Id,
  Name,
  GroupType,
  IsReadonly: !GroupType,
  ProfileCount: 2,
  SubGroupProfileCount: 0,
  Description: '',
  ParentGroupID: null,
  CaremergeCategoryId: null,
  ProgramLevelId: null,
  ServiceLevelId: null,
  Version: 1,
});
export const pageOf = (Profiles: Profile[], total = Profiles.length) => ({
  Profiles,
  Pagination: paginate({ page: 1, perpage: 10 }, total),
});
export const server = () =>
  new FakeApi()
    .on(listGroups, [group(1, 'Master', 0), group(7, 'Choir', 1), group(8, 'Bingo', 1)])
    .on(listProfiles, pageOf([ines, ben], 42))
    .on(getProfile, ines)
    .on(createProfiles, [ines])
    .on(updateProfile, ines)
    .on(listDependentRelativesOfMany, [])
    .on(deleteProfile, undefined);
