import { E164 } from '../carrier/traffic';

/** E.164 from a number as people type it, taking ten digits as North American. */
export function readPhoneNumber(typed: string): string | undefined {
  const compact = typed.replace(/[\s().-]/g, '');
  const number = compact.startsWith('+') ? compact : compact.replace(/^1?(\d{10})$/, '+1$1');
  return E164.test(number) ? number : undefined;
}

export const showPhoneNumber = (number: string) => number.replace(/^\+1(\d{3})(\d{3})(\d{4})$/, '($1) $2-$3');
