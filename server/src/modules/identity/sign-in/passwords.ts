import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

// The same password must match whichever way a keyboard composes its accents.
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'));

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so that the time does not tell whether a user exists. */
export async function isPasswordRight(stored: string | null | undefined, password: string): Promise<boolean> {
  return verify(stored ?? (await (decoy ??= hashPassword(randomUUID()))), password.normalize('NFKC'));
}
