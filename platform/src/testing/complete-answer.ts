import type * as v from 'valibot';

/** The parts of valibot's schemas that give an answer its shape. */
interface Shape extends v.GenericSchema {
  entries?: Record<string, Shape>;
  item?: Shape;
  wrapped?: Shape;
  options?: unknown[];
  literal?: unknown;
}

const BLANKS: Record<string, unknown> = {
  string: '',
  number: 0,
  boolean: false,
  array: [],
  object: {},
  record: {},
  nullable: null,
};

const blankOf = ({ type, options, literal }: Shape) =>
  type === 'picklist' ? options?.[0] : (literal ?? BLANKS[type]);

/** As the server would give it: with a blank for each field that the test left out, and no field that the schema lacks. */
export function completeAnswer(schema: Shape, given: unknown): unknown {
  const value = given === undefined ? blankOf(schema) : given;
  if (typeof value !== 'object' || value === null) return value;
  const { type, entries, item, wrapped } = schema;
  if (wrapped) return completeAnswer(wrapped, value);
  if (Array.isArray(value)) return item ? value.map((one) => completeAnswer(item, one)) : value;
  if (type !== 'object' || !entries) return value;
  const fields = Object.entries(entries).map(([name, field]) => [
    name,
    completeAnswer(field, Reflect.get(value, name)),
  ]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}
