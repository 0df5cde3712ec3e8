import { PROFILE_FIELDS, PROFILE_LABELS } from '@hearthline/shared-api';
import { compareClues, hasClues, PersonIndex, type Known } from './person-index';
import type { Roster, RosterRow } from './read-roster';

/** One person of the file. Care systems export a row for each relationship, so there may be several. */
export interface ListedPerson {
  values: Known;
  rows: [RosterRow, ...RosterRow[]];
}

/** Joins the rows that describe one person, and refuses a row that contradicts an earlier one about them. */
export function gatherPeople({ rows, headingOf }: Roster): ListedPerson[] {
  const people: ListedPerson[] = [];
  const index = new PersonIndex<ListedPerson>();
  for (const row of rows) {
    if (row.problems.length > 0) continue;
    const [same, another] = findSame(row.values, index);
    if (!same) {
      const person: ListedPerson = { values: { ...row.values }, rows: [row] };
      people.push(person);
      index.add(person);
      continue;
    }
    const { line } = same.rows[0];
    if (another) {
      const Message = `This could be the person on line ${line} or the one on line ${another.rows[0].line}. Add an External ID, birthday, room, phone or email that tells which.`;
      row.problems.push({ Column: '', Message });
      continue;
    }
    const disputed = PROFILE_FIELDS.find((field) => disagree(same.values[field], row.values[field]));
    if (disputed) {
      const byId = row.values.ExternalId && same.values.ExternalId;
      const Message = `Line ${line} has the same ${byId ? 'External ID' : 'person'} with a different ${PROFILE_LABELS[disputed]}. Make the rows agree or, if these are two people, give each their own External ID.`;
      row.problems.push({ Column: headingOf(disputed), Message });
      continue;
    }
    same.values = { ...row.values, ...same.values };
    same.rows.push(row);
    index.add(same);
    row.notes.push({ Column: '', Message: `The same person as on line ${line}; the rows were combined.` });
  }
  return people;
}

const disagree = (one: unknown, other: unknown) =>
  one !== undefined && other !== undefined && String(one).toLowerCase() !== String(other).toLowerCase();

function findSame(values: Known, index: PersonIndex<ListedPerson>): ListedPerson[] {
  const byId = values.ExternalId && index.withExternalId(values.ExternalId);
  if (byId) return [byId];

  // A father and son can share a name and a land line, but not a birthday.
  const sharing = index
    .namesakesWithClue(values)
    .filter((person) => !disagree(person.values.LifeDate1, values.LifeDate1));
  if (sharing.length > 0) return sharing;

  const namesakes = index.namesakes(values);
  if (namesakes.length > 1) return hasClues(values) || values.ExternalId ? [] : namesakes;
  return namesakes.filter((person) => compareClues(person.values, values).differ === 0);
}
