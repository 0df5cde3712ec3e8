import type { ArchiveReason, ImportResult, ImportRow } from '@hearthline/shared-api/people';
import type { Link } from '../relationships';
import type { StoredProfile } from '../stored-profile';
import type { ListedPerson } from './gather-people';

/** The account's people before the import. */
export interface CurrentRoster {
  profiles: StoredProfile[];
  groups: { id: number; name: string; isBuiltIn: boolean; isReadOnly: boolean }[];
  members: { group_id: number; profile_id: string }[];
  links: Link[];
  archived: Map<string, ArchiveReason>;
  /** The numbers that have sent STOP. */
  stopped: Set<string>;
}

/** A person of the file whom the import accepts. */
export interface AcceptedPerson extends ListedPerson {
  profile: StoredProfile;
  isNew: boolean;
  changes: ImportRow['Changes'];
  /** Only a new profile is archived by an import. */
  archiveAs?: ArchiveReason;
}

/** What to write, and what to tell the user. A preview and an import make the same plan. */
export interface ImportPlan {
  result: ImportResult;
  profiles: StoredProfile[];
  /** Of the profiles that do not exist yet. */
  newIds: Set<string>;
  archived: { id: string; reason: ArchiveReason }[];
  /** A group that is new has its name in place of an id. */
  members: { group: number | string; profileId: string }[];
  links: Link[];
}

/** Every profile as the import leaves it, by id. */
export function profilesAfter(people: AcceptedPerson[], current: CurrentRoster) {
  const everyone = [...current.profiles, ...people.map(({ profile }) => profile)];
  return new Map(everyone.map((profile) => [profile.id, profile]));
}
