import { formatPhone } from '@hearthline/shared-api';
import {
  type ImportQuery,
  type ImportQuestion,
  type ImportRemark,
  NEW_PERSON,
} from '@hearthline/shared-api/people';
import { eachPaced } from '../../../core/paced';
import { remark } from '../../tabular';
import { compareDetails, isStranger, type Known } from '../matching/compare';
import { PersonIndex } from '../matching/person-index';
import { matchesAmong, surest } from '../matching/thresholds';
import type { StoredProfile } from '../stored-profile';
import type { ColumnKind } from './columns';
import type { ListedPerson } from './gather-people';
import type { Roster } from './read-roster';

export type Answers = Pick<ImportQuery, 'matches' | 'otherMatches'>;

const MOST_ROUNDS = 5;

const fullName = ({ FirstName, LastName }: Known) => `${FirstName} ${LastName}`;

const isSame = (person: ListedPerson, profile: StoredProfile) =>
  surest(matchesAmong('roster', person.values, [profile])).length > 0;

/** By name only: the IDs have been matched by now. */
function namesakesOf({ values }: ListedPerson, index: PersonIndex<StoredProfile>) {
  return matchesAmong('roster', values, index.candidates({ ...values, ExternalId: '' }));
}

/** Gives each profile to one person at most, the surest first: by Profile ID, by External ID, by name with a detail, by name alone. */
export async function matchPeople(
  people: ListedPerson[],
  stored: StoredProfile[],
  headingOf: Roster['headingOf'],
  answers: Answers,
) {
  const found = new Map<ListedPerson, StoredProfile>();
  /** People who may or may not be on the roster already. Those in neither map are new. */
  const doubts = new Map<ListedPerson, ImportRemark>();
  const questions = new Map<ListedPerson, ImportQuestion>();
  const unclaimed = new Set(stored);
  const disputedOn = new Map<StoredProfile, number>();
  const open = () => people.filter((person) => !found.has(person) && !doubts.has(person));
  const claim = (person: ListedPerson, profile: StoredProfile) => {
    const line = disputedOn.get(profile);
    const message = `Line ${line} gives this person's External ID to somebody else. Mend that row first.`;
    if (line) doubts.set(person, remark(message));
    else found.set(person, profile);
    unclaimed.delete(profile);
  };

  let index = await PersonIndex.of(stored);
  const byId = new Map(stored.map((profile) => [profile.id, profile]));
  await eachPaced(people, (person) => {
    const { ProfileId = '', ExternalId } = person.values;
    const profile = byId.get(ProfileId);
    if (!profile) return;
    const owner = (ExternalId && index.withExternalId(ExternalId)) || profile;
    const refuse = (kind: ColumnKind, message: string) =>
      doubts.set(person, remark(message, headingOf(kind)));
    const name = fullName(owner.values);
    if (owner !== profile) refuse('ExternalId', `External ID ${ExternalId} belongs to ${name}.`);
    else if (isStranger(person.values, profile.values))
      refuse('ProfileId', `This Profile ID belongs to ${name}. Empty it for a new person.`);
    else claim(person, profile);
  });

  await eachPaced(open(), (person) => {
    const { ExternalId, ProfileId } = person.values;
    const profile = ExternalId && index.withExternalId(ExternalId);
    if (!profile) return;
    if (!unclaimed.has(profile)) {
      const message = `Another row is ${fullName(profile.values)}, who has the External ID ${profile.values.ExternalId}.`;
      if (!ProfileId || index.withExternalId(ExternalId, 'zeros count'))
        doubts.set(person, remark(message, headingOf('ExternalId')));
    } else if (isSame(person, profile)) claim(person, profile);
    else {
      const message = `External ID ${ExternalId} belongs to ${fullName(profile.values)}, and nothing else on this row matches that profile. Give this person an ID of their own.`;
      doubts.set(person, remark(message, headingOf('ExternalId')));
      disputedOn.set(profile, person.rows[0].line);
    }
  });

  // A row that fits two profiles equally waits, since another row may claim one of them.
  for (let round = 0, indexed = stored.length; ; round++) {
    if (unclaimed.size < indexed) index = await PersonIndex.of(unclaimed);
    else if (round > 0) break;
    indexed = unclaimed.size;
    if (round === MOST_ROUNDS) break;
    for (const { person, profile } of await likeliestPairs(open(), index))
      if (unclaimed.has(profile)) claim(person, profile);
  }

  const rest: { person: ListedPerson; namesakes: StoredProfile[] }[] = [];
  const candidateCounts = new Map<StoredProfile, number>();
  await eachPaced(open(), (person) => {
    const namesakes = namesakesOf(person, index).map((match) => match.person);
    for (const profile of namesakes) candidateCounts.set(profile, (candidateCounts.get(profile) ?? 0) + 1);
    rest.push({ person, namesakes });
  });
  await eachPaced(rest, ({ person, namesakes }) => {
    const [profile] = namesakes;
    if (!profile) return;
    const unique = namesakes.length === 1 && candidateCounts.get(profile) === 1;
    if (unique && isSame(person, profile)) return claim(person, profile);

    const Key = person.rows[0].key;
    const usual = answers.otherMatches === 'same' ? unique && profile.id : answers.otherMatches;
    const given = answers.matches?.get(Key) ?? usual;
    const chosen = namesakes.find(({ id }) => id === given);
    const Answer = chosen?.id ?? (given === NEW_PERSON ? given : null);
    questions.set(person, { Key, Candidates: namesakes.map(describeCandidate), Answer });
    if (chosen && unclaimed.has(chosen)) claim(person, chosen);
    else if (Answer !== NEW_PERSON) {
      const cause = unique
        ? 'with a different birthday, room, phone or email'
        : 'and more than one person has that name';
      const message = chosen
        ? 'Another row is that person already. Choose another answer.'
        : `There is already a profile for ${fullName(profile.values)}, ${cause}. Is this the same person?`;
      doubts.set(person, remark(message));
    }
  });
  return { found, doubts, questions };
}

function describeCandidate({ id, values }: StoredProfile) {
  const { RoomNumber, LifeDate1, MobilePhone, LandLine, Email } = values;
  const clues = [
    RoomNumber && `room ${RoomNumber}`,
    LifeDate1 && `born ${LifeDate1}`,
    formatPhone(MobilePhone || LandLine),
    Email,
  ];
  return { ProfileId: id, Description: [fullName(values), ...clues].filter(Boolean).join(', ') };
}

/** Each person with the one namesake who fits them best, the closest fits first. */
async function likeliestPairs(people: ListedPerson[], index: PersonIndex<StoredProfile>) {
  const closestFirst = (one: { score: number }, other: { score: number }) => other.score - one.score;
  const pairs: { person: ListedPerson; profile: StoredProfile; score: number }[] = [];
  await eachPaced(people, (person) => {
    const [best, second] = namesakesOf(person, index)
      .map(({ person: profile, verdict }) => {
        const { agree, differ } = compareDetails(person.values, profile.values);
        return { person, profile, score: verdict === 'same' ? agree * 10 - differ : 0 };
      })
      .filter(({ score }) => score > 0)
      .sort(closestFirst);
    if (best && best.score !== second?.score) pairs.push(best);
  });
  return pairs.sort(closestFirst);
}
