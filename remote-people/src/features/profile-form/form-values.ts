import {
  formatPhone,
  PROFILE_FIELDS,
  PROFILE_LABELS,
  ProfileDetails,
  RelatedProfile,
  type Profile,
} from '@hearthline/shared-api';
import type { Control } from '@hearthline/shared-ui';
import * as v from 'valibot';

export const ProfileForm = v.object({
  ...ProfileDetails.entries,
  Groups: v.array(v.number()),
  RelatedProfiles: v.array(RelatedProfile),
});
export type FormValues = v.InferInput<typeof ProfileForm>;
export type CheckedValues = v.InferOutput<typeof ProfileForm>;
export type FormControl = Control<FormValues, unknown, CheckedValues>;

export const FORM_LABELS = { ...PROFILE_LABELS, Groups: 'Groups', RelatedProfiles: 'Family' };
export const FORM_FIELDS = Object.keys(FORM_LABELS) as (keyof typeof FORM_LABELS)[];

/** A profile as the form shows it; without one, the empty form. */
export function toFormValues(profile?: Profile): FormValues {
  const values = PROFILE_FIELDS.map((field) => [
    field,
    profile?.[field] ?? (field.endsWith('OptIn') || field === 'IsInactive' ? false : ''),
  ]);
  return {
    ...(Object.fromEntries(values) as FormValues),
    Language: profile?.Language ?? 'English',
    MobilePhone: formatPhone(profile?.MobilePhone ?? ''),
    LandLine: formatPhone(profile?.LandLine ?? ''),
    Groups: profile?.Groups ?? [],
    RelatedProfiles: profile?.RelatedProfiles ?? [],
  };
}
