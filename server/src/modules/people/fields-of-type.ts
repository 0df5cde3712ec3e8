import type { UserType } from '@hearthline/shared-api';
import { FIELDS_OF_ONE_TYPE, type ProfileDetails } from '@hearthline/shared-api/people';

type TypedField = keyof typeof FIELDS_OF_ONE_TYPE;

export function fieldsForeignTo(type: UserType): TypedField[] {
  return (Object.keys(FIELDS_OF_ONE_TYPE) as TypedField[]).filter(
    (field) => FIELDS_OF_ONE_TYPE[field] !== type,
  );
}

/** Only a senior has a room, and only staff have a job and a role. */
export function withoutForeignFields(values: ProfileDetails): ProfileDetails {
  return { ...values, ...Object.fromEntries(fieldsForeignTo(values.UserType).map((field) => [field, ''])) };
}
