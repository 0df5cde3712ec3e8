import { sql } from 'kysely';
import { recordAudit } from '../audit';
import { lockRoster, toStoredProfile, writePeople } from './stored-profile';
import type { AccountTx } from './tables';

/** Opts out of e-mail everyone at an address, as their own choice, which no import reverses. */
export async function unsubscribe(tx: AccountTx, address: string): Promise<void> {
  await lockRoster(tx);
  const rows = await tx
    .selectFrom('profile')
    .selectAll()
    .where(sql<boolean>`lower(email) = lower(${address}) and not 'EmailOptIn' = any(opted_out)`)
    .execute();
  const profiles = rows.map(toStoredProfile).map((profile) => ({
    ...profile,
    values: { ...profile.values, EmailOptIn: false },
    optedOut: [...profile.optedOut, 'EmailOptIn' as const],
  }));
  await writePeople(tx, profiles, { source: 'Unsubscribe', by: address });
  for (const { id } of profiles)
    await recordAudit(tx, { userName: address }, { action: 'profile.unsubscribed', subject: id });
}
