import { type RawBuilder, sql } from 'kysely';
import type { ProfileField } from '@hearthline/shared-api/people';
import type { Selectable } from 'kysely';
import type { Tables } from '../../core/database/tables';

export type ProfileRow = Selectable<Tables['profile']>;

export const COLUMN_OF = {
  FirstName: 'first_name',
  LastName: 'last_name',
  UserType: 'user_type',
  Language: 'language',
  RoomNumber: 'room',
  JobClassification: 'job_classification',
  Role: 'staff_role',
  MobilePhone: 'mobile_phone',
  LandLine: 'land_line',
  Email: 'email',
  Address: 'address',
  City: 'city',
  State: 'state',
  ZipCode: 'zip_code',
  SMSOptIn: 'sms_opt_in',
  MobilePhoneOptIn: 'mobile_phone_opt_in',
  LandLineOptIn: 'land_line_opt_in',
  EmailOptIn: 'email_opt_in',
  LifeDate1: 'birthday',
  LifeDate2: 'anniversary',
  OnDemand: 'on_demand',
  OnDemandOptIn: 'on_demand_opt_in',
  BlockBeginTime: 'block_begin',
  BlockEndTime: 'block_end',
  IsInactive: 'is_inactive',
  InactiveStartDate: 'inactive_start',
  InactiveEndDate: 'inactive_end',
  ComplianceDate1: 'compliance_date_1',
  ComplianceDate2: 'compliance_date_2',
  ComplianceDate3: 'compliance_date_3',
  ComplianceDate4: 'compliance_date_4',
  ComplianceDate5: 'compliance_date_5',
  ComplianceDate6: 'compliance_date_6',
  ComplianceDate7: 'compliance_date_7',
  ComplianceDate8: 'compliance_date_8',
  ExternalId: 'external_id',
} as const satisfies Record<ProfileField, keyof ProfileRow>;

/** The name of a profile that an audit entry holds by id. */
export const auditedName = (
  id: RawBuilder<unknown>,
) => sql`(select first_name || ' ' || last_name from profile
  where profile.account_id = audit_entry.account_id and profile.id = ${id})`;

export const AUDITED_NAMES = sql`select id, first_name || ' ' || last_name as name from profile`;
