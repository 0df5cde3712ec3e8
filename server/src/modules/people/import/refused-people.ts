import { foldText } from '../../../core/fold-text';
import { eachPaced } from '../../../core/paced';
import { compareDetails, externalIdKey, isStranger, type Known } from '../matching/compare';
import { MOST_COMPARED } from '../matching/person-index';
import type { StoredProfile } from '../stored-profile';
import type { RosterRow } from './read-row';

/** Tells whether a Related To cell may mean the person of a refused row, and not the profile that it found. */
export async function refusedFinder(rows: RosterRow[]) {
  const lists = new Map<string, Known[]>();
  const read = (key: string) => lists.get(key) ?? [];
  const file = (key: string, values: Known) => lists.set(key, [...read(key), values].slice(0, MOST_COMPARED));
  await eachPaced(rows, ({ values, problems }) => {
    if (problems.length === 0) return;
    const { ExternalId, FirstName, LastName } = values;
    if (ExternalId) file(`id ${externalIdKey(ExternalId)}`, values);
    if (FirstName && LastName)
      for (const name of [FirstName + LastName, LastName + FirstName]) file(`name ${foldText(name)}`, values);
  });
  return (reference: string, found: StoredProfile): boolean =>
    read(`id ${externalIdKey(reference)}`).some((refused) => isStranger(refused, found.values)) ||
    read(`name ${foldText(reference)}`).some((refused) => isNamesake(refused, found.values));
}

/** Another person whom the name fits as well. A name means a senior before anyone else. */
function isNamesake(refused: Known, found: Known): boolean {
  if (refused.UserType && refused.UserType !== found.UserType) return found.UserType !== 'Member';
  if (refused.ExternalId && found.ExternalId)
    return externalIdKey(refused.ExternalId) !== externalIdKey(found.ExternalId);
  const { agree, differ } = compareDetails(refused, found);
  return agree === 0 && differ > 0;
}
