import { ARCHIVE_REASON_LABELS } from '@hearthline/shared-api/people';
import { eachPaced } from '../../../core/paced';
import { remark } from '../../tabular';
import type { Link } from '../relationships';
import { type AcceptedPerson, type CurrentRoster, profilesAfter } from './import-plan';

/** Warns of each new relative who has only archived residents, since broadcasts would go to a bereaved family. */
export async function noteBereaved(people: AcceptedPerson[], links: Link[], current: CurrentRoster) {
  const archived = new Map(current.archived);
  for (const { profile, archiveAs } of people) if (archiveAs) archived.set(profile.id, archiveAs);
  if (archived.size === 0) return;

  const profiles = profilesAfter(people, current);
  const hasActiveResident = new Set<string>();
  const archivedResidentOf = new Map<string, string>();
  function consider(relative: string, other: string) {
    const resident = profiles.get(other)?.values;
    if (resident?.UserType !== 'Member') return;
    const reason = archived.get(other);
    const name = `${resident.FirstName} ${resident.LastName}`;
    if (reason) archivedResidentOf.set(relative, `${name} is archived (${ARCHIVE_REASON_LABELS[reason]})`);
    else hasActiveResident.add(relative);
  }
  await eachPaced(links, ({ first_id, second_id }) => {
    consider(first_id, second_id);
    consider(second_id, first_id);
  });

  for (const { profile, isNew, archiveAs, rows } of people) {
    const cause = archivedResidentOf.get(profile.id);
    if (!cause || !isNew || archiveAs || profile.values.UserType !== 'Family') continue;
    if (hasActiveResident.has(profile.id)) continue;
    rows[0].notes.push(
      remark(`${cause}, but this relative will get messages. To stop that, archive them on their profile.`),
    );
  }
}
