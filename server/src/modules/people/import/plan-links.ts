import { foldText } from '../fold-text';
import { linkBetween, pairKey, type Link } from '../relationships';
import type { StoredProfile } from '../stored-profile';
import type { AcceptedPerson, CurrentRoster } from './import-plan';
import { externalIdKey } from './person-index';
import { quoted } from './read-cell';

/** Finds whom a Related To cell means: an External ID, else a name, a senior's before anyone else's. */
function relativeFinder(everyone: StoredProfile[]) {
  const lists = new Map<string, StoredProfile[]>();
  const file = (key: string, profile: StoredProfile) =>
    lists.set(key, [...(lists.get(key) ?? []).slice(0, 2), profile]);
  for (const profile of everyone) {
    const { ExternalId, FirstName, LastName, UserType } = profile.values;
    if (ExternalId) file(`id ${externalIdKey(ExternalId)}`, profile);
    for (const name of new Set([foldText(FirstName + LastName), foldText(LastName + FirstName)])) {
      file(`${UserType === 'Member' ? 'senior' : 'other'} ${name}`, profile);
    }
  }
  return (reference: string, selfId: string): StoredProfile[] => {
    const name = foldText(reference);
    const found = [`id ${externalIdKey(reference)}`, `senior ${name}`, `other ${name}`].map((key) =>
      (lists.get(key) ?? []).filter(({ id }) => id !== selfId),
    );
    return found.find((list) => list.length > 0) ?? [];
  };
}

/** An import adds and renames relationships, and never removes one. */
export function planLinks(people: AcceptedPerson[], current: CurrentRoster, heading: string): Link[] {
  const stating = people.filter(({ rows }) => rows.some((row) => row.relatives.length > 0));
  if (stating.length === 0) return [];
  const afterImport = [...current.profiles, ...people.map(({ profile }) => profile)];
  const find = relativeFinder([...new Map(afterImport.map((profile) => [profile.id, profile])).values()]);
  const wanted = new Map<string, { link: Link; person: AcceptedPerson; relative: StoredProfile }>();

  // Where both sides name a relationship, the relative's word for it comes first.
  const isSenior = ({ profile }: AcceptedPerson) => Number(profile.values.UserType === 'Member');
  for (const person of stating.sort((one, other) => isSenior(one) - isSenior(other))) {
    const { id } = person.profile;
    for (const { relatives, notes } of person.rows) {
      for (const { reference, relationship } of relatives) {
        for (const part of find(reference, id).length > 0
          ? [reference]
          : splitAtCommas(reference, (one) => find(one, id))) {
          const [relative, another] = find(part, id);
          if (!relative || another) {
            const cause = another
              ? 'More than one person is called'
              : 'Nobody else has the External ID or name';
            notes.push({
              Column: heading,
              Message: `${cause} ${quoted(part)}, so that relationship was left out.`,
            });
            continue;
          }
          const link = linkBetween(id, relative.id, relationship);
          if (!wanted.get(pairKey(link))?.link.name) wanted.set(pairKey(link), { link, person, relative });
        }
      }
    }
  }

  const names = new Map(current.links.map((link) => [pairKey(link), link.name]));
  return [...wanted].flatMap(([key, { link, person, relative }]) => {
    const before = names.get(key);
    if (before !== undefined && (link.name === '' || link.name === before)) return [];
    const describe = (name: string) =>
      `${relative.values.FirstName} ${relative.values.LastName}${name && ` (${name})`}`;
    person.changes.push({
      Field: 'Related To',
      From: before === undefined ? '' : describe(before),
      To: describe(link.name),
    });
    return link;
  });
}

/** "R001, R002" is two people, but an unknown "Varga, Inés" is one. */
function splitAtCommas(reference: string, find: (part: string) => unknown[]): string[] {
  const parts = reference.split(/ ?, ?/).filter(Boolean);
  return parts.some((part) => find(part).length > 0) ? parts : [reference];
}
