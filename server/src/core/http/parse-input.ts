import * as v from 'valibot';
import { badRequest, Refusal } from './refusal';

const MAX_DEPTH = 32;
const MAX_REPORTED_ISSUES = 20;

/** Refuses what no schema thinks of: endless nesting, and characters that the database cannot store. */
export function assertStorable(value: unknown, depth = 0): void {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    throw badRequest('The request holds a NUL or half of a character pair, which is not text.');
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth >= MAX_DEPTH) throw badRequest(`The request is nested more than ${MAX_DEPTH} levels deep.`);
  for (const [key, inner] of Object.entries(value)) {
    assertStorable(key);
    assertStorable(inner, depth + 1);
  }
}

/** Respells the keys of a query or flat body as its schema spells them. */
function withKnownKeys(schema: v.GenericSchema, given: unknown): unknown {
  if (!('entries' in schema) || typeof given !== 'object' || given === null || Array.isArray(given))
    return given;
  const known = new Map(Object.keys(schema.entries as object).map((key) => [key.toLowerCase(), key]));
  return Object.fromEntries(
    Object.entries(given).map(([key, value]) => [known.get(key.toLowerCase()) ?? key, value]),
  );
}

/** Valibot's own messages name no field and repeat the value, which may be a secret. */
function describe(issue: v.GenericIssue): string {
  const field = issue.path?.findLast(({ key }) => typeof key === 'string')?.key ?? 'The body';
  if (issue.input === undefined) return `${String(field)} is required`;
  if (!/^Invalid [\w-]+: /.test(issue.message)) return issue.message;
  return `${String(field)} is invalid${issue.expected ? `: expected ${issue.expected}` : ''}`;
}

export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  assertStorable(given);
  const result = v.safeParse(schema, withKnownKeys(schema, given), { abortPipeEarly: true });
  if (result.success) return result.output;

  const byField = new Map<string, string[]>();
  for (const issue of result.issues.slice(0, MAX_REPORTED_ISSUES)) {
    const field = v.getDotPath(issue) ?? '';
    byField.set(field, [...(byField.get(field) ?? []), describe(issue)]);
  }
  const messages = new Set([...byField.values()].flat());
  throw new Refusal(400, [...messages].join('; '), { ModelState: Object.fromEntries(byField) });
}
