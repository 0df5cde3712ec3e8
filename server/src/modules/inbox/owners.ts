import type { AccountTx } from '../../core/database/database';
import { readFollowedUp } from '../delivery';
import { type Contact, EVERYONE, findContactsByNumbers, readContactsOf } from '../people';

export interface Owner {
  contact: Contact;
  /** They have consented to texts at this number. A STOP overrules it. */
  takesTexts: boolean;
}

/** Resolves with a function that tells whose each of these numbers is now. */
export async function readOwners(
  tx: AccountTx,
  numbers: string[],
  withPatients: boolean,
): Promise<(number: string) => Owner[]> {
  const onRoster = await findContactsByNumbers(tx, numbers);
  const holders = withPatients ? await findContactsByNumbers(tx, numbers, EVERYONE) : onRoster;
  const followedUp = withPatients ? await readFollowedUp(tx, numbers) : [];
  // A patient's additional phone is on no profile.
  const otherIds = followedUp
    .map(({ profileId }) => profileId)
    .filter((id) => !holders.some(({ profileId }) => profileId === id));
  const contacts = otherIds.length > 0 ? [...holders, ...(await readContactsOf(tx, otherIds))] : holders;

  return (number) =>
    contacts.flatMap((contact) => {
      const { profileId, mobilePhone, landLine, smsOptIn } = contact;
      if (followedUp.some((one) => one.profileId === profileId && one.number === number))
        return { contact, takesTexts: true };
      if (mobilePhone !== number && landLine !== number) return [];
      const isOptedIn = smsOptIn && onRoster.some((one) => one.profileId === profileId);
      return { contact, takesTexts: isOptedIn && mobilePhone === number };
    });
}
