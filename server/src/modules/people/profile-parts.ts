import { type Profile, ProfileInput } from '@hearthline/shared-api';
import * as v from 'valibot';
import type { AccountTx } from '../../core/database/database';
import type { AuditActor } from '../audit';
import { readProfile } from './read-profiles';
import { changeProfile } from './save-profiles';
import { lockRoster } from './stored-profile';

/** Changes a part of a profile by the rules of a whole save. */
export async function changePart(
  tx: AccountTx,
  actor: AuditActor,
  id: string,
  partOf: (current: Profile) => Partial<ProfileInput>,
): Promise<Profile> {
  await lockRoster(tx);
  const current = await readProfile(tx, id);
  return changeProfile(tx, actor, id, { ...v.parse(ProfileInput, current), ...partOf(current) });
}
