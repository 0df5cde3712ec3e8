import { formatPhone, optionalText } from '@hearthline/shared-api';
import {
  checkPeriods,
  CUSTOM_VALUE_LENGTH,
  FIELDS_OF_ONE_TYPE,
  type Profile,
  PROFILE_FIELDS,
  ProfileDetails,
  RelatedProfile,
} from '@hearthline/shared-api/people';
import type { Control } from '@hearthline/shared-ui';
import * as v from 'valibot';

const Fields = v.object({
  ...ProfileDetails.entries,
  Groups: v.array(v.number()),
  RelatedProfiles: v.array(RelatedProfile),
  // A list, since the form would read a dot in a field's name as a path.
  Custom: v.array(v.object({ name: v.string(), value: optionalText('A custom field', CUSTOM_VALUE_LENGTH) })),
});
export type FormValues = v.InferInput<typeof Fields>;
export type CheckedValues = v.InferOutput<typeof Fields>;
export type FormControl = Control<FormValues, unknown, CheckedValues>;

export interface SectionProps {
  control: FormControl;
  disabled: boolean;
}

/** What the form does not show is neither checked nor saved. */
function withoutHidden(values: FormValues): FormValues {
  const foreign = Object.entries(FIELDS_OF_ONE_TYPE).filter(([, type]) => type !== values.UserType);
  return {
    ...values,
    ...Object.fromEntries(foreign.map(([field]) => [field, ''])),
    ...(!values.IsInactive && { InactiveStartDate: '', InactiveEndDate: '' }),
  };
}

export const ProfileForm: v.GenericSchema<FormValues, CheckedValues> = v.pipe(
  v.custom<FormValues>(() => true),
  v.transform(withoutHidden),
  Fields,
  checkPeriods<CheckedValues>(),
);

/** A profile as the form shows it; without one, the empty form. */
export function toFormValues(profile: Partial<Profile> = {}): FormValues {
  const values = PROFILE_FIELDS.map((field) => [
    field,
    profile[field] ?? (field.endsWith('OptIn') || field === 'IsInactive' ? false : ''),
  ]);
  return {
    ...(Object.fromEntries(values) as FormValues),
    Language: profile.Language ?? 'English',
    MobilePhone: formatPhone(profile.MobilePhone ?? ''),
    LandLine: formatPhone(profile.LandLine ?? ''),
    OnDemand: formatPhone(profile.OnDemand ?? ''),
    Groups: profile.Groups ?? [],
    RelatedProfiles: profile.RelatedProfiles ?? [],
    Custom: Object.entries(profile.CustomFields ?? {}).map(([name, value]) => ({ name, value })),
  };
}

export const toInput = ({ Custom, ...values }: CheckedValues) => ({
  ...values,
  CustomFields: Object.fromEntries(Custom.map(({ name, value }) => [name, value])),
});

export function asRelative({
  CustomerProfileID,
  FirstName,
  LastName,
  UserType,
  ArchiveReason,
}: Profile): RelatedProfile {
  return {
    ProfileId: CustomerProfileID,
    Relationship: '',
    FirstName,
    LastName,
    UserType,
    IsArchived: Boolean(ArchiveReason),
  };
}
