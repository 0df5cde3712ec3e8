import * as v from 'valibot';

const LARGEST_ID = 2_147_483_647;

/** A whole number, given as a number in JSON or as digits in an address. */
export function wholeNumber(name: string, min: number, max: number) {
  const message = `${name} must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.union([v.number(), v.pipe(v.string(), v.regex(/^-?\d+$/, message))], message),
    v.transform(Number),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const id = (name: string) => wholeNumber(name, 0, LARGEST_ID);

/** True or false, given as such in JSON or as a word in an address. */
export function flag(name: string) {
  const message = `${name} must be true or false`;
  return v.pipe(
    v.union([v.boolean(), v.pipe(v.string(), v.regex(/^(true|false|1|0)$/i, message))], message),
    v.transform((value) => (typeof value === 'boolean' ? value : /^(true|1)$/i.test(value))),
  );
}

/** Trimmed text that must be there. */
export function requiredText(missing: string, max: number, tooLong: string) {
  return v.pipe(v.string(missing), v.trim(), v.nonEmpty(missing), v.maxLength(max, tooLong));
}

/** Trimmed text, where absent and null mean empty. */
export function optionalText(name: string, max: number) {
  return v.nullish(
    v.pipe(
      v.string(`${name} must be text`),
      v.trim(),
      v.maxLength(max, `${name} must not exceed ${max} characters`),
    ),
    '',
  );
}

/** One of a list of words, in any case; the result is spelled as in the list. */
export function oneOf<const Word extends string>(name: string, words: readonly Word[]) {
  const message = `${name} must be one of ${words.join(', ')}`;
  return v.pipe(
    v.string(message),
    v.transform((given) => words.find((word) => word.toLowerCase() === given.toLowerCase()) ?? given),
    v.picklist(words, message),
  );
}

/** An object schema whose input is changed before it is checked. OpenAPI still describes the object's fields. */
export function prepared<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  prepare: (given: Input) => Input,
) {
  const anyObject = v.custom<Input>(
    (given) => typeof given === 'object' && given !== null,
    'An object is expected',
  );
  Object.assign(anyObject, { describedBy: schema });
  return v.pipe(anyObject, v.transform(prepare), schema);
}

/** asc or desc, which may be spelled out. */
export const sortDirection = v.optional(
  v.pipe(
    v.string('sortDirection must be asc or desc'),
    v.transform((given) => given.replace(/ending$/i, '')),
    oneOf('sortDirection', ['asc', 'desc']),
  ),
  'asc',
);
