import type { ImportRemark } from '@hearthline/shared-api';
import { foldText } from '../fold-text';
import type { StoredProfile } from '../stored-profile';
import type { ListedPerson } from './gather-people';
import { compareClues, PersonIndex, type Known } from './person-index';
import type { Roster } from './read-roster';

export interface Matches {
  found: Map<ListedPerson, StoredProfile>;
  /** People who may or may not be on the roster already. Those in neither map are new. */
  doubts: Map<ListedPerson, ImportRemark>;
}

const fullName = ({ FirstName, LastName }: Known) => `${FirstName} ${LastName}`;

/** Matches the surest first: on External ID, then on name and type with a clue, then on name and type alone. */
export function matchPeople(
  people: ListedPerson[],
  stored: StoredProfile[],
  headingOf: Roster['headingOf'],
): Matches {
  const found: Matches['found'] = new Map();
  const doubts: Matches['doubts'] = new Map();
  const unclaimed = new Set(stored);
  const open = () => people.filter((person) => !found.has(person) && !doubts.has(person));
  const claim = (person: ListedPerson, profile: StoredProfile) => {
    found.set(person, profile);
    unclaimed.delete(profile);
  };

  let index = new PersonIndex(unclaimed);
  for (const person of people) {
    const { ExternalId } = person.values;
    const profile = ExternalId && index.withExternalId(ExternalId);
    if (!profile) continue;
    if (!isSomebodyElse(person.values, profile.values)) claim(person, profile);
    else {
      const Message = `External ID ${ExternalId} belongs to ${fullName(profile.values)}, and nothing else on this row matches that profile. Give this person an ID of their own.`;
      doubts.set(person, { Column: headingOf('ExternalId'), Message });
    }
  }

  if (unclaimed.size < stored.length) index = new PersonIndex(unclaimed);
  const pairs = open().flatMap((person) => {
    const [best, second] = index
      .namesakesWithClue(person.values)
      .map((profile) => ({ person, profile, score: likeness(person.values, profile.values) }))
      .sort((one, other) => other.score - one.score);
    return best && best.score !== second?.score ? [best] : [];
  });
  for (const { person, profile } of pairs.sort((one, other) => other.score - one.score)) {
    if (unclaimed.has(profile)) claim(person, profile);
  }

  if (pairs.length > 0) index = new PersonIndex(unclaimed);
  const rest = open().map((person) => ({ person, namesakes: index.namesakes(person.values) }));
  const suitors = new Map<StoredProfile, number>();
  for (const profile of rest.flatMap(({ namesakes }) => namesakes))
    suitors.set(profile, (suitors.get(profile) ?? 0) + 1);
  for (const { person, namesakes } of rest) {
    const [profile] = namesakes;
    if (!profile) continue;
    const unique = namesakes.length === 1 && suitors.get(profile) === 1;
    if (unique && compareClues(person.values, profile.values).differ === 0) claim(person, profile);
    else {
      const cause = unique
        ? 'with a different birthday, room, phone or email'
        : 'and more than one person has that name';
      const Message = `Is this the ${fullName(profile.values)} you already have? That profile exists ${cause}. If so, put the same External ID on the profile and on this row. If not, add this person with Add New Profile.`;
      doubts.set(person, { Column: '', Message });
    }
  }
  return { found, doubts };
}

function likeness(one: Known, other: Known): number {
  const { agree, differ } = compareClues(one, other);
  return agree * 10 - differ;
}

/** Two files that each number their rows from 1 must not overwrite each other's people. */
function isSomebodyElse(listed: Known, stored: Known): boolean {
  const differs = (field: 'FirstName' | 'LastName') =>
    listed[field] !== undefined && foldText(listed[field]) !== foldText(stored[field] ?? '');
  const otherType = listed.UserType !== undefined && listed.UserType !== stored.UserType;
  const differences = [differs('FirstName'), differs('LastName'), otherType].filter(Boolean).length;
  return differences >= 2 && compareClues(listed, stored).agree === 0;
}
