import { foldText } from '../../../core/fold-text';
import { eachPaced } from '../../../core/paced';
import { cleanCell, quoted, remark } from '../../tabular';
import { externalIdKey } from '../matching/compare';
import { type Link, linkBetween, pairKey } from '../relationships';
import type { StoredProfile } from '../stored-profile';
import { type AcceptedPerson, type CurrentRoster, profilesAfter } from './import-plan';
import type { Roster } from './read-roster';
import { refusedFinder } from './refused-people';

const WAITING =
  'Imported, but it names a relative who was not found. Keep this row, so that the two are joined.';

/** Finds whom a Related To cell means: an ID, else a name, a senior's before anyone else's. */
async function relativeFinder(everyone: Iterable<StoredProfile>, people: AcceptedPerson[]) {
  const lists = new Map<string, StoredProfile[]>();
  const fileUnder = (key: string, profile: StoredProfile) =>
    lists.set(key, [...(lists.get(key) ?? []).slice(0, 2), profile]);
  // An export from another account names people by the ids that they had there.
  for (const { values, profile } of people)
    if (values.ProfileId) fileUnder(`profile ${values.ProfileId}`, profile);
  await eachPaced(everyone, (profile) => {
    fileUnder(`stored ${profile.id}`, profile);
    const { ExternalId, FirstName, LastName, UserType } = profile.values;
    if (ExternalId) fileUnder(`exact ${cleanCell(ExternalId)}`, profile);
    if (ExternalId) fileUnder(`id ${externalIdKey(ExternalId)}`, profile);
    for (const name of new Set([foldText(FirstName + LastName), foldText(LastName + FirstName)])) {
      fileUnder(`${UserType === 'Member' ? 'senior' : 'other'} ${name}`, profile);
    }
  });
  return (reference: string, selfId: string): StoredProfile[] => {
    const name = foldText(reference);
    const ids = [
      `exact ${reference}`,
      `profile ${reference}`,
      `stored ${reference}`,
      `id ${externalIdKey(reference)}`,
    ];
    const found = [...ids, `senior ${name}`, `other ${name}`].map((key) =>
      (lists.get(key) ?? []).filter(({ id }) => id !== selfId),
    );
    return found.find((list) => list.length > 0) ?? [];
  };
}

/** An import adds and renames relationships, and never removes one. */
export async function planLinks(people: AcceptedPerson[], current: CurrentRoster, roster: Roster) {
  const stating = people.filter(({ rows }) => rows.some((row) => row.relatives.length > 0 || row.resident));
  if (stating.length === 0) return [];
  const find = await relativeFinder(profilesAfter(people, current).values(), people);
  const mayMeanRefused = await refusedFinder(roster.rows);
  const profileOf = new Map(
    people.flatMap(({ rows, profile }) => rows.map((row) => [row, profile] as const)),
  );
  const wanted = new Map<string, { link: Link; person: AcceptedPerson; relative: StoredProfile }>();

  // Where both sides name a relationship, the relative's word for it comes first.
  const isSenior = ({ profile }: AcceptedPerson) => Number(profile.values.UserType === 'Member');
  stating.sort((one, other) => isSenior(one) - isSenior(other));
  await eachPaced(stating, (person) => {
    const { id } = person.profile;
    const want = (relative: StoredProfile, relationship: string) => {
      const link = linkBetween(id, relative.id, relationship);
      if (!wanted.get(pairKey(link))?.link.name) wanted.set(pairKey(link), { link, person, relative });
    };
    for (const row of person.rows) {
      const { relatives, notes } = row;
      const resident = row.resident && profileOf.get(row.resident);
      if (resident && resident.id !== id) want(resident, row.relationship ?? '');
      for (const { reference, relationship } of relatives) {
        for (const part of splitAtCommas(reference, (one) => find(one, id))) {
          const [relative, another] = find(part, id);
          if (!relative || another || mayMeanRefused(part, relative)) {
            const cause = another
              ? 'More than one person is called'
              : relative
                ? 'A refused row has the External ID or name'
                : 'Nobody else has the External ID or name';
            const message = `${cause} ${quoted(part)}, so that relationship was left out.`;
            notes.push(remark(message, roster.headingOf('RelatedTo')));
            row.whyKept = WAITING;
          } else want(relative, relationship);
        }
      }
    }
  });

  const names = new Map(current.links.map((link) => [pairKey(link), link.name]));
  const links: Link[] = [];
  await eachPaced(wanted, ([key, { link, person, relative }]) => {
    const before = names.get(key);
    if (before !== undefined && (link.name === '' || link.name === before || link.name === cleanCell(before)))
      return;
    const describe = (name: string) =>
      `${relative.values.FirstName} ${relative.values.LastName}${name && ` (${name})`}`;
    person.changes.push({
      Field: 'Related To',
      From: before === undefined ? '' : describe(before),
      To: describe(link.name),
    });
    links.push(link);
  });
  return links;
}

/** "R001, R002" is two people, but "Varga, Inés" is one, whether or not she is found. */
function splitAtCommas(reference: string, find: (part: string) => unknown[]): string[] {
  if (find(reference).length > 0) return [reference];
  const parts = reference.split(/ ?, ?/).filter(Boolean);
  return parts.some((part) => find(part).length > 0) ? parts : [reference];
}
