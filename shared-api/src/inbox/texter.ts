import * as v from 'valibot';
import { USER_TYPES } from '../rules/user-types';

/** Somebody whom a text is from or for. Their profile may have been deleted since. */
export const Texter = v.object({
  ProfileId: v.string(),
  FirstName: v.string(),
  LastName: v.string(),
  UserType: v.picklist(USER_TYPES),
});
export type Texter = v.InferOutput<typeof Texter>;

export const namesOf = (people: Texter[]) =>
  people.map(({ FirstName, LastName }) => `${FirstName} ${LastName}`).join(', ');
