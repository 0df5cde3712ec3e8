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

const MOST_ROUNDS = 5;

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
  const disputedOn = new Map<StoredProfile, number>();
  const open = () => people.filter((person) => !found.has(person) && !doubts.has(person));
  const claim = (person: ListedPerson, profile: StoredProfile) => {
    const line = disputedOn.get(profile);
    const Message = `Line ${line} gives this person's External ID to somebody else. Mend that row first.`;
    if (line) doubts.set(person, { Column: '', Message });
    else found.set(person, profile);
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
      disputedOn.set(profile, person.rows[0].line);
    }
  }

  // A row that fits two profiles equally waits, since another row may claim one of them.
  for (let round = 0, indexed = stored.length; ; round++) {
    if (unclaimed.size < indexed) index = new PersonIndex(unclaimed);
    else if (round > 0) break;
    indexed = unclaimed.size;
    if (round === MOST_ROUNDS) break;
    for (const { person, profile } of likeliestPairs(open(), index))
      if (unclaimed.has(profile)) claim(person, profile);
  }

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
      const Message = `There is already a profile for ${fullName(profile.values)}, ${cause}. Is this the same person? If so, put the same External ID on the profile and on this row. If not, add this person with Add New Profile.`;
      doubts.set(person, { Column: '', Message });
    }
  }
  return { found, doubts };
}

/** Each person with the one namesake who fits them best, the closest fits first. */
function likeliestPairs(people: ListedPerson[], index: PersonIndex<StoredProfile>) {
  const closestFirst = (one: { score: number }, other: { score: number }) => other.score - one.score;
  return people
    .flatMap((person) => {
      const [best, second] = index
        .namesakesWithClue(person.values)
        .map((profile) => ({ person, profile, score: likeness(person.values, profile.values) }))
        .sort(closestFirst);
      return best && best.score !== second?.score ? [best] : [];
    })
    .sort(closestFirst);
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
