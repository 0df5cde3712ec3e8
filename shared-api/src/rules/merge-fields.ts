export const MERGE_FIELDS = [
  'FirstName',
  'LastName',
  'PhoneNumber',
  'EmailAddress',
  'Mobile',
  'Location',
  'Date',
  'CommunityName',
] as const;

const FIELD = /\$\$(\p{L}[\p{L}\p{N} _-]{0,49})\$\$/gu;

/** The names that a text writes between double dollar signs. */
export function mergeFieldsIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(FIELD), ([, name]) => name ?? ''))];
}

export function isOnlyMergeFields(text: string): boolean {
  return text.trim() !== '' && text.replace(FIELD, '').trim() === '';
}

/** Fills every field in one pass, so a value that looks like a field stays as it is. */
export function fillMergeFields(
  text: string,
  values: Readonly<Record<string, string>>,
  escape: (value: string) => string = (value) => value,
): string {
  return text.replace(FIELD, (field, name: string) =>
    Object.hasOwn(values, name) ? escape(values[name] ?? '') : field,
  );
}
