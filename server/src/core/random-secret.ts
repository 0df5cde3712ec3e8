import { createHash, randomBytes } from 'node:crypto';

/** 256 random bits, for a token or a key. */
export const randomSecret = (prefix = ''): string => prefix + randomBytes(32).toString('hex');

/** What is stored of such a secret. It cannot be guessed, so a fast hash is enough. */
export const hashOfSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');
