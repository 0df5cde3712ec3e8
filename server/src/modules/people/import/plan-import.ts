import {
  type ImportAction,
  type ImportRemark,
  type ImportRow,
  periodProblems,
  PROFILE_LABELS,
} from '@hearthline/shared-api/people';
import { eachPaced } from '../../../core/paced';
import { remark, writeRefusedFile } from '../../tabular';
import { acceptPerson } from './accept-person';
import { gatherPeople, type ListedPerson, RESIDENT_REFUSED } from './gather-people';
import type { AcceptedPerson, CurrentRoster, ImportPlan } from './import-plan';
import { type Answers, matchPeople } from './match-people';
import { noteBereaved } from './note-bereaved';
import { planGroups, settleGroupNames } from './plan-groups';
import { planLinks } from './plan-links';
import type { Roster } from './read-roster';
import type { RosterRow } from './read-row';

const REQUIRED = ['FirstName', 'LastName', 'UserType'] as const;

/** Decides what each row does. */
export async function planImport(
  read: Roster,
  current: CurrentRoster,
  answers: Answers = {},
): Promise<ImportPlan> {
  const roster = { ...read, rows: await copyRows(read.rows) };
  const { headingOf, table } = roster;
  await settleGroupNames(roster, current);
  const listed = await gatherPeople(roster);
  const { found, doubts, questions } = await matchPeople(listed, current.profiles, headingOf, answers);

  const people: AcceptedPerson[] = [];
  const personOf = new Map<RosterRow, AcceptedPerson>();
  await eachPaced(listed, (person) => {
    const stored = found.get(person);
    const doubt = doubts.get(person);
    const accepted = acceptPerson(person, stored, roster, current);
    const problems: ImportRemark[] = [
      ...(doubt ? [doubt] : stored ? [] : missingFrom(person, roster)),
      ...periodProblems(accepted.profile.values).map((one) =>
        remark(`${one.message}.`, headingOf(one.field)),
      ),
      ...(person.rows.every((row) => row.resident?.problems.length) ? [RESIDENT_REFUSED] : []),
    ];
    for (const row of person.rows) row.problems.push(...problems);
    if (problems.length > 0) return;
    people.push(accepted);
    for (const row of person.rows) personOf.set(row, accepted);
  });
  const { members, newGroups } = await planGroups(people, current, headingOf('Groups'));
  const links = await planLinks(people, current, roster);
  await noteBereaved(people, links, current);

  const questionOf = new Map([...questions].map(([person, question]) => [person.rows[0], question]));
  const Rows: ImportRow[] = [];
  await eachPaced(roster.rows, (row) =>
    Rows.push({ ...describeRow(row, personOf.get(row)), Question: questionOf.get(row) }),
  );
  const count = (action: ImportAction) => Rows.filter(({ Action }) => Action === action).length;
  return {
    result: {
      Created: count('Created'),
      Updated: count('Updated'),
      Unchanged: count('Unchanged'),
      Refused: count('Refused'),
      Rows,
      ...table.layout,
      NewGroups: newGroups,
      NewCustomFields: roster.newCustomFields,
      Notes: roster.notes,
      AmbiguousDate: roster.ambiguousDate,
      RefusedFile: await writeRefusedFile(table, roster.rows),
    },
    profiles: people
      .filter(({ isNew, changes }) => isNew || changes.length > 0)
      .map(({ profile }) => profile),
    newIds: new Set(people.filter(({ isNew }) => isNew).map(({ profile }) => profile.id)),
    archived: people.flatMap(({ profile, archiveAs }) =>
      archiveAs ? { id: profile.id, reason: archiveAs } : [],
    ),
    members,
    links,
  };
}

/** A plan writes its findings on the rows, and one file may be planned twice. */
async function copyRows(rows: RosterRow[]): Promise<RosterRow[]> {
  const copies = new Map<RosterRow | undefined, RosterRow>();
  await eachPaced(rows, (row) =>
    copies.set(row, {
      ...row,
      resident: copies.get(row.resident),
      problems: [...row.problems],
      notes: [...row.notes],
    }),
  );
  return [...copies.values()];
}

function missingFrom({ values, rows }: ListedPerson, { headingOf }: Roster) {
  return REQUIRED.filter((field) => !values[field]).map((field) => {
    const column = rows[0].resident ? '' : headingOf(field);
    return remark(`${PROFILE_LABELS[field]} is required for a new profile.`, column);
  });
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
