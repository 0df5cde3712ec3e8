import { createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';
import { compactDecrypt, CompactEncrypt } from 'jose';
import type { Config } from './config';

/** A key of its own for each purpose, so that what is made for one is worth nothing for another. */
export function derivedKey({ secretKey }: Pick<Config, 'secretKey'>, purpose: string): Uint8Array {
  return new Uint8Array(hkdfSync('sha256', secretKey, '', purpose, 32));
}

export function signed(config: Config, purpose: string, text: string): string {
  return `${text}.${createHmac('sha256', derivedKey(config, purpose)).update(text).digest('base64url')}`;
}

/** The text that `signed` was given, or nothing when it is not ours. */
export function verified(config: Config, purpose: string, given = ''): string | undefined {
  const text = given.slice(0, given.lastIndexOf('.'));
  const [actual, expected] = [Buffer.from(given), Buffer.from(signed(config, purpose, text))];
  return actual.length === expected.length && timingSafeEqual(actual, expected) ? text : undefined;
}

/** For a secret that must be read again, so that a copy of the database does not give it away. */
export function encrypt(config: Config, purpose: string, text: string): Promise<string> {
  const plain = new CompactEncrypt(new Uint8Array(Buffer.from(text)));
  return plain.setProtectedHeader({ alg: 'dir', enc: 'A256GCM' }).encrypt(derivedKey(config, purpose));
}

export async function decrypt(config: Config, purpose: string, encrypted: string): Promise<string> {
  return Buffer.from((await compactDecrypt(encrypted, derivedKey(config, purpose))).plaintext).toString();
}
