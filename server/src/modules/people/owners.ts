import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { type Contact, readContacts, readContactsOf } from './contacts';

export interface Owner {
  contact: Contact;
  phone: 'Mobile' | 'Land Line' | 'Other';
}

type ReadOtherPhones = (tx: AccountTx, numbers: string[]) => Promise<{ profileId: string; number: string }[]>;
const otherPhones: ReadOtherPhones[] = [];

/** For a later module that knows numbers of people which are on no profile, as a patient's additional phone is. */
export const registerOtherPhones = (read: ReadOtherPhones) => void otherPhones.push(read);

/**
 * The one answer to "whose number is this?". Resolves with a function that gives the owners of each number, by name.
 * People who are off the roster count, where the transaction sees them.
 */
export async function readOwners(tx: AccountTx, wanted: readonly string[]) {
  const numbers = wanted.filter(Boolean);
  const holders = await readContacts(
    tx,
    sql`(mobile_phone = any(${numbers}::text[]) or land_line = any(${numbers}::text[]))`,
  );
  const others = (await Promise.all(otherPhones.map((read) => read(tx, numbers)))).flat();
  const missing = others
    .map(({ profileId }) => profileId)
    .filter((id) => !holders.some((one) => one.profileId === id));
  const contacts = missing.length > 0 ? [...holders, ...(await readContactsOf(tx, missing))] : holders;

  return function ownersOf(number: string): Owner[] {
    return contacts.flatMap((contact): Owner | [] => {
      if (!number) return [];
      if (contact.mobilePhone === number) return { contact, phone: 'Mobile' };
      if (others.some((one) => one.profileId === contact.profileId && one.number === number))
        return { contact, phone: 'Other' };
      return contact.landLine === number ? { contact, phone: 'Land Line' } : [];
    });
  };
}

export const ownersOf = async (tx: AccountTx, number: string) => (await readOwners(tx, [number]))(number);
