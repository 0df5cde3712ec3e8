import { Secret, TOTP } from 'otpauth';

export const newTotpSecret = (): string => new Secret({ size: 20 }).base32;

/** Six digits, SHA-1 and 30 seconds: what every authenticator app takes. */
const totpOf = (secret: string, label = '') => new TOTP({ issuer: 'Hearthline', label, secret });

export const totpUri = (secret: string, userName: string): string => totpOf(secret, userName).toString();

/** The 30-second step, within `window` steps of now, whose code this is. */
export function stepOfCode(secret: string, code: string, now: Date, window = 1): number | undefined {
  if (!/^\d{6}$/.test(code)) return undefined;
  const totp = totpOf(secret);
  const timestamp = now.getTime();
  const delta = totp.validate({ token: code, timestamp, window });
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}
