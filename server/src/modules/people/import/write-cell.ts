import { DEFAULT_USER_TYPE_LABELS, formatPhone } from '@hearthline/shared-api';
import type { ProfileDetails, ProfileField } from '@hearthline/shared-api/people';

/** A value as staff read it, in an export and in the preview's changes. */
export function writeCell(field: ProfileField, values: ProfileDetails): string {
  if (field === 'UserType') return DEFAULT_USER_TYPE_LABELS[values.UserType];
  if (field === 'MobilePhone' || field === 'LandLine' || field === 'OnDemand')
    return formatPhone(values[field]);
  const value = values[field];
  return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : (value ?? '');
}
