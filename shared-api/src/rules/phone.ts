import * as v from 'valibot';

export const INVALID_PHONE = 'Invalid Phone Number';

/**
 * The ten digits of a US number in any usual spelling, or null when it is not one.
 * Area code and exchange start with 2 to 9.
 */
export function parsePhone(text: string): string | null {
  // Contact apps wrap numbers in invisible direction marks, and word processors change the hyphens.
  const digits = text.normalize('NFKC').replace(/[\s\p{Cf}\p{Pd}−()./]/gu, '');
  return /^(?:\+?1)?([2-9]\d{2}[2-9]\d{6})$/.exec(digits)?.[1] ?? null;
}

/** `(617) 555-0142`. What is not a US number, such as a short code, stays as it is. */
export function formatPhone(text: string): string {
  const digits = parsePhone(text);
  return digits ? `(${digits.slice(0, 3)}) ${digits.slice(3, 6)}-${digits.slice(6)}` : text;
}

/** `+16175550142`, as carriers write it. What is not a US number stays as it is. */
export function toE164(text: string): string {
  const digits = parsePhone(text);
  return digits ? `+1${digits}` : text;
}

/** The one spelling under which a number is stored and compared: ten digits for a US number. */
export function phoneKey(text: string): string {
  return parsePhone(text) ?? text.trim();
}

const isEmptyMask = (text: string) => /^[\s()_-]*$/.test(text);

/** A US number or nothing. The result is ten digits, or empty. */
export const OptionalPhone = v.nullish(
  v.pipe(
    v.string(INVALID_PHONE),
    v.check((text) => isEmptyMask(text) || parsePhone(text) !== null, INVALID_PHONE),
    v.transform((text) => parsePhone(text) ?? ''),
  ),
  '',
);

export const RequiredPhone = v.pipe(
  v.string(INVALID_PHONE),
  v.check((text) => parsePhone(text) !== null, INVALID_PHONE),
  v.transform(phoneKey),
);
