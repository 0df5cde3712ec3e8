import { PROFILE_FIELDS, PROFILE_LABELS } from '@hearthline/shared-api/people';
import { eachPaced } from '../../../core/paced';
import { remark } from '../../tabular';
import { detailsOf, type Known } from '../matching/compare';
import { PersonIndex } from '../matching/person-index';
import { matchesAmong, surest } from '../matching/thresholds';
import type { Roster } from './read-roster';
import type { RosterRow } from './read-row';

/** One person of the file. Care systems export a row for each relationship, so there may be several. */
export interface ListedPerson {
  values: Known;
  rows: [RosterRow, ...RosterRow[]];
}

export const RESIDENT_REFUSED = remark('This relative waits for the resident on the same line.');

/** Joins the rows that describe one person, and refuses a row that contradicts an earlier one about them. */
export async function gatherPeople({ rows, headingOf }: Roster): Promise<ListedPerson[]> {
  const people: ListedPerson[] = [];
  const index = new PersonIndex<ListedPerson>();
  const byProfileId = new Map<string, ListedPerson>();
  await eachPaced(rows, (row) => {
    if (row.resident?.problems.length) row.problems.push(RESIDENT_REFUSED);
    if (row.problems.length > 0) return;
    const { ProfileId, ExternalId } = row.values;
    // Two Profile IDs are two people, however alike.
    const [same, another] = ProfileId
      ? [
          byProfileId.get(ProfileId) ??
            (ExternalId ? index.withExternalId(ExternalId, 'zeros count') : undefined),
        ]
      : findSame(row.values, index);
    if (!same) {
      const person: ListedPerson = { values: { ...row.values }, rows: [row] };
      people.push(person);
      index.add(person);
      if (ProfileId) byProfileId.set(ProfileId, person);
      return;
    }
    const { line } = same.rows[0];
    if (another) {
      const message = `This could be the person on line ${line} or the one on line ${another.rows[0].line}. Add an External ID, birthday, room, phone or email that tells which.`;
      row.problems.push(remark(message));
      return;
    }
    const disputed = PROFILE_FIELDS.find((field) => disagree(same.values[field], row.values[field]));
    if (disputed) {
      const byId = row.values.ExternalId && same.values.ExternalId;
      const remedy = ProfileId ? 'empty the Profile ID of the new one' : 'give each their own External ID';
      const message = `Line ${line} has the same ${byId ? 'External ID' : 'person'} with a different ${PROFILE_LABELS[disputed]}. Make the rows agree or, if these are two people, ${remedy}.`;
      row.problems.push(remark(message, row.resident ? '' : headingOf(disputed)));
      return;
    }
    same.values = { ...row.values, ...same.values };
    same.rows.push(row);
    index.add(same);
    if (ProfileId) byProfileId.set(ProfileId, same);
    row.notes.push(remark(`The same person as on line ${line}; the rows were combined.`));
  });
  return people;
}

const disagree = (one: unknown, other: unknown) =>
  one !== undefined && other !== undefined && String(one).toLowerCase() !== String(other).toLowerCase();

function findSame(values: Known, index: PersonIndex<ListedPerson>): ListedPerson[] {
  const byId = values.ExternalId && index.withExternalId(values.ExternalId);
  if (byId) return [byId];

  const namesakes = index.candidates({ ...values, ExternalId: '' });
  const matches = matchesAmong('sameFile', values, namesakes);
  if (matches[0]?.evidence !== 'name') return surest(matches);

  // A name alone fits only where it is unique. A row that says no more than the name could be any of them.
  const rivals = namesakes.filter((person) => !(values.ExternalId && person.values.ExternalId));
  const saysMore = values.ExternalId || Object.values(detailsOf(values)).flat().length > 0;
  return rivals.length > 1 && saysMore ? [] : surest(matches);
}
