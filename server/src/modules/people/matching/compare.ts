import type { ProfileDetails } from '@hearthline/shared-api/people';
import { foldText } from '../../../core/fold-text';
import { withoutPointZero } from '../../tabular';
import type { Evidence } from './thresholds';

/** What one record says of a person. What it leaves out neither agrees nor contradicts. */
export interface Known extends Partial<ProfileDetails> {
  ProfileId?: string;
  /** A patient has one for each discharge. A roster that came from the care system has it as the External ID. */
  mrns?: string[];
  otherPhones?: string[];
  dischargeDates?: string[];
}

/** Case and the leading zeros that Excel drops do not make another ID. */
export const externalIdKey = (id: string) =>
  withoutPointZero(id)
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, '');

/** 0100-171 and 100171 are one number. */
const mrnKey = (mrn: string) => externalIdKey(foldText(mrn));

const stated = (values: (string | null | undefined)[]) => values.flatMap((value) => value || []);

export const idsOf = ({ ExternalId, mrns = [] }: Known) => stated([ExternalId, ...mrns]).map(mrnKey);

/** The values that tell namesakes apart, by kind. A number counts the same as mobile or land line. */
export const detailsOf = (person: Known) => ({
  born: stated([person.LifeDate1]),
  room: stated([person.RoomNumber]).map(foldText),
  phone: stated([person.MobilePhone, person.LandLine, ...(person.otherPhones ?? [])]),
  email: stated([person.Email?.toLowerCase()]),
  discharged: stated(person.dischargeDates ?? []),
});

/** Undefined where either side says nothing. */
const agrees = (ours: string[], theirs: string[]) =>
  ours.length > 0 && theirs.length > 0 ? ours.some((value) => theirs.includes(value)) : undefined;

/** In how many kinds of detail two records agree, and in how many they differ. */
export function compareDetails(one: Known, other: Known) {
  const [ours, theirs] = [detailsOf(one), detailsOf(other)];
  const kinds = (Object.keys(ours) as (keyof typeof ours)[]).map((kind) => agrees(ours[kind], theirs[kind]));
  return {
    agree: kinds.filter((same) => same === true).length,
    differ: kinds.filter((same) => same === false).length,
    birthday: agrees(ours.born, theirs.born),
  };
}

/** An External ID that is not a patient's MRN may come from another system, so it contradicts no MRN. */
function compareIds(one: Known, other: Known): boolean | undefined {
  if (one.ExternalId && other.ExternalId)
    return externalIdKey(one.ExternalId) === externalIdKey(other.ExternalId);
  return agrees(idsOf(one), idsOf(other)) || agrees(idsOf({ mrns: one.mrns }), idsOf({ mrns: other.mrns }));
}

/** Whether the first names, last names and types agree. */
const compareNames = (one: Known, other: Known) =>
  (['FirstName', 'LastName', 'UserType'] as const).map((field) =>
    agrees(stated([one[field]]).map(foldText), stated([other[field]]).map(foldText)),
  );

/** Two files that each number their rows from 1 must not overwrite each other's people. */
export const isStranger = (one: Known, other: Known) =>
  compareNames(one, other).filter((same) => same === false).length >= 2 &&
  compareDetails(one, other).agree === 0;

/** The strongest sign that two records are one person, if there is any. */
export function evidenceFor(one: Known, other: Known): Evidence | undefined {
  const [first, last, type] = compareNames(one, other);
  const id = compareIds(one, other);
  if (id) return first && last ? 'ID and name' : isStranger(one, other) ? 'ID of a stranger' : 'ID';
  if (type === false) return undefined;

  const { agree, differ, birthday } = compareDetails(one, other);
  if (first && last) {
    if (id === false) return agree > 0 && birthday !== false ? 'name and detail, other ID' : undefined;
    if (agree > 0) return birthday === false ? 'name and detail, other birthday' : 'name and detail';
    return differ > 0 ? 'name, other details' : 'name';
  }
  // A couple share a last name and a phone, so the first names must begin alike, unless the birthday agrees.
  const [start, otherStart] = [one, other].map(({ FirstName = '' }) => foldText(FirstName).slice(0, 3));
  const isAlike = first || (last && (start === otherStart || birthday));
  return isAlike && agree > 0 && id !== false ? 'half the name and detail' : undefined;
}
