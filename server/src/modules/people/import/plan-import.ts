import { randomUUID } from 'node:crypto';
import {
  DEFAULT_USER_TYPE_LABELS,
  formatPhone,
  OPT_INS,
  PROFILE_FIELDS,
  PROFILE_LABELS,
  ProfileDetails,
  type ImportAction,
  type ImportRow,
  type ProfileField,
} from '@hearthline/shared-api';
import * as v from 'valibot';
import { fieldsForeignTo, withoutForeignFields } from '../fields-of-type';
import type { StoredProfile } from '../stored-profile';
import { gatherPeople, type ListedPerson } from './gather-people';
import type { AcceptedPerson, CurrentRoster, ImportPlan } from './import-plan';
import { matchPeople } from './match-people';
import { externalIdKey } from './person-index';
import { planGroups, settleGroupNames } from './plan-groups';
import { planLinks } from './plan-links';
import type { Roster, RosterRow } from './read-roster';

const REQUIRED = ['FirstName', 'LastName', 'UserType'] as const;
const BLANK = v.parse(ProfileDetails, { FirstName: '-', LastName: '-', UserType: 'Member' });

/** Decides what each row does. It adds its findings to the roster's rows. */
export function planImport(roster: Roster, current: CurrentRoster): ImportPlan {
  settleGroupNames(roster, current);
  const listed = gatherPeople(roster);
  const { found, doubts } = matchPeople(listed, current.profiles, roster.headingOf);

  const people: AcceptedPerson[] = [];
  for (const person of listed) {
    const stored = found.get(person);
    const doubt = doubts.get(person);
    const problems = doubt ? [doubt] : stored ? [] : missingFrom(person, roster);
    if (problems.length === 0) people.push(accept(person, stored, roster));
    else for (const row of person.rows) row.problems.push(...problems);
  }
  const { members, newGroups } = planGroups(people, current);
  const links = planLinks(people, current, roster.headingOf('RelatedTo'));

  const personOf = new Map(people.flatMap((person) => person.rows.map((row) => [row, person] as const)));
  const Rows = roster.rows.map((row) => describeRow(row, personOf.get(row)));
  const count = (action: ImportAction) => Rows.filter(({ Action }) => Action === action).length;
  return {
    result: {
      Created: count('Created'),
      Updated: count('Updated'),
      Unchanged: count('Unchanged'),
      Refused: count('Refused'),
      Rows,
      Columns: roster.columns,
      NewGroups: newGroups,
      Notes: roster.notes,
    },
    profiles: people
      .filter(({ isNew, changes }) => isNew || changes.length > 0)
      .map(({ profile }) => profile),
    members,
    links,
  };
}

function missingFrom({ values }: ListedPerson, { headingOf }: Roster) {
  return REQUIRED.filter((field) => !values[field]).map((field) => ({
    Column: headingOf(field),
    Message: `${PROFILE_LABELS[field]} is required for a new profile.`,
  }));
}

function accept(
  person: ListedPerson,
  stored: StoredProfile | undefined,
  { headingOf }: Roster,
): AcceptedPerson {
  const before = stored?.values ?? BLANK;
  const optedOut = stored?.optedOut ?? [];
  const values = withoutForeignFields({ ...before, ...person.values });
  const note = (field: ProfileField, Message: string) =>
    person.rows[0].notes.push({ Column: headingOf(field), Message });

  // The stored spelling is the one with its leading zeros.
  if (externalIdKey(before.ExternalId) === externalIdKey(values.ExternalId))
    values.ExternalId = before.ExternalId;
  for (const field of fieldsForeignTo(values.UserType).filter((foreign) => person.values[foreign])) {
    note(
      field,
      `A ${DEFAULT_USER_TYPE_LABELS[values.UserType]} profile has no ${PROFILE_LABELS[field]}, so it was left out.`,
    );
  }
  for (const optIn of OPT_INS.filter((one) => values[one] && optedOut.includes(one))) {
    values[optIn] = false;
    note(
      optIn,
      `This person opted out, so ${PROFILE_LABELS[optIn]} stays off. Change it on the profile if they ask.`,
    );
  }

  const changes = PROFILE_FIELDS.filter((field) => stored && values[field] !== before[field]).map(
    (field) => ({
      Field: PROFILE_LABELS[field],
      From: display(field, before),
      To: display(field, values),
    }),
  );
  return {
    ...person,
    profile: { id: stored?.id ?? randomUUID(), values, optedOut, customValues: stored?.customValues ?? {} },
    isNew: !stored,
    changes,
  };
}

function display(field: ProfileField, values: ProfileDetails): string {
  if (field === 'UserType') return DEFAULT_USER_TYPE_LABELS[values.UserType];
  if (field === 'MobilePhone' || field === 'LandLine') return formatPhone(values[field]);
  const value = values[field];
  return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : (value ?? '');
}

function describeRow(row: RosterRow, person: AcceptedPerson | undefined): ImportRow {
  const { line: Line, problems: Problems } = row;
  if (!person) return { Line, Action: 'Refused', Profile: row.values, Problems, Notes: [], Changes: [] };

  const { profile, isNew, changes } = person;
  const isFirst = person.rows[0] === row;
  const Changes = isFirst && !isNew ? changes : [];
  const Action = isFirst && isNew ? 'Created' : Changes.length > 0 ? 'Updated' : 'Unchanged';
  return { Line, Action, Profile: profile.values, Problems, Notes: row.notes, Changes };
}
