import { randomUUID } from 'node:crypto';
import { DEFAULT_USER_TYPE_LABELS, formatPhone } from '@hearthline/shared-api';
import {
  ARCHIVE_REASON_LABELS,
  OPT_INS,
  PROFILE_FIELDS,
  PROFILE_LABELS,
  ProfileDetails,
} from '@hearthline/shared-api/people';
import * as v from 'valibot';
import { cleanCell, remark } from '../../tabular';
import { fieldsForeignTo, withoutForeignFields } from '../fields-of-type';
import { externalIdKey } from '../matching/compare';
import type { StoredProfile } from '../stored-profile';
import type { ColumnKind } from './columns';
import type { ListedPerson } from './gather-people';
import type { AcceptedPerson, CurrentRoster } from './import-plan';
import { readZipCode } from './read-cell';
import type { Roster } from './read-roster';
import { newCustomKey } from './read-row';
import { writeCell } from './write-cell';

const BLANK = v.parse(ProfileDetails, { FirstName: '-', LastName: '-', UserType: 'Member' });

/** Whether the two differ only by the tidying that every cell gets, which does not count as a change. */
const isTidied = (stored: unknown, read: unknown) =>
  stored !== read && typeof stored === 'string' && stored !== '' && cleanCell(stored) === read;

/** The profile as the file leaves it. What the file may not change is noted on the person's first row. */
export function acceptPerson(
  person: ListedPerson,
  stored: StoredProfile | undefined,
  { headingOf, catalog }: Roster,
  current: CurrentRoster,
): AcceptedPerson {
  const before = stored?.values ?? BLANK;
  const optedOut = stored?.optedOut ?? [];
  const { ProfileId, ...stated } = person.values;
  if (stored && person.rows.every((row) => row.lacksType)) stated.UserType = before.UserType;
  const values = withoutForeignFields({ ...before, ...stated });
  const note = (kind: ColumnKind | null, message: string) =>
    person.rows[0].notes.push(remark(message, kind ? headingOf(kind) : ''));

  for (const field of PROFILE_FIELDS)
    if (isTidied(before[field], values[field])) Object.assign(values, { [field]: before[field] });
  if (readZipCode(before.ZipCode).value === values.ZipCode) values.ZipCode = before.ZipCode;
  // The stored spelling is the one with its leading zeros.
  if (externalIdKey(before.ExternalId) === externalIdKey(values.ExternalId))
    values.ExternalId = before.ExternalId;

  const type = DEFAULT_USER_TYPE_LABELS[values.UserType];
  for (const field of fieldsForeignTo(values.UserType).filter((foreign) => stated[foreign]))
    note(field, `A ${type} profile has no ${PROFILE_LABELS[field]}, so it was left out.`);
  for (const optIn of OPT_INS.filter((one) => values[one] && !before[one] && optedOut.includes(one))) {
    values[optIn] = false;
    note(
      optIn,
      `This person opted out, so ${PROFILE_LABELS[optIn]} stays off. Change it on the profile if they ask.`,
    );
  }
  if (values.SMSOptIn && current.stopped.has(values.MobilePhone))
    note(
      'SMSOptIn',
      `${formatPhone(values.MobilePhone)} sent STOP, so texts to it stay blocked until it sends START.`,
    );

  // A relative stays active while one of their residents is.
  const statedReason = person.rows.every((row) => row.archiveAs) ? person.rows[0].archiveAs : undefined;
  const storedReason = stored && current.archived.get(stored.id);
  if (storedReason)
    note(
      null,
      `This profile is archived (${ARCHIVE_REASON_LABELS[storedReason]}) and stays so. It can be restored on the profile.`,
    );
  else if (statedReason && stored)
    note(
      'Archived',
      'An import archives no existing profile, so this one still gets messages. Archive it on the profile.',
    );
  else if (statedReason)
    note('Archived', `Added as archived (${ARCHIVE_REASON_LABELS[statedReason]}), so it gets no messages.`);

  const changes = PROFILE_FIELDS.filter((field) => stored && values[field] !== before[field]).map(
    (field) => ({
      Field: catalog.labels.get(field) ?? field,
      From: writeCell(field, before),
      To: writeCell(field, values),
    }),
  );
  const customValues = { ...stored?.customValues };
  const statedCustom = Object.fromEntries(
    person.rows.toReversed().flatMap((row) => Object.entries(row.customValues)),
  );
  for (const [key, To] of Object.entries(statedCustom)) {
    const From = customValues[key] ?? '';
    if (From === To || isTidied(From, To)) continue;
    customValues[key] = To;
    const Field = catalog.labels.get(`Custom.${Number(key)}`) ?? key.slice(newCustomKey('').length);
    changes.push({ Field, From, To });
  }
  return {
    ...person,
    // Keeping an export's id lets the same file find this person again.
    profile: { id: stored?.id ?? ProfileId ?? randomUUID(), values, optedOut, customValues },
    isNew: !stored,
    changes,
    archiveAs: stored ? undefined : statedReason,
  };
}
