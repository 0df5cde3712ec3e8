import { inspect } from 'node:util';
import type { Call } from '@hearthline/shared-api';
import fc from 'fast-check';
import { parseInput } from '../../core/http/parse-input';
import { oddValuesFor } from './odd-values';

/** As much of JSON Schema as the OpenAPI document uses. */
export interface Schema {
  type?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
}

type Fields = Record<string, unknown>;

export interface Parts {
  params: Fields;
  query: Fields;
  body?: unknown;
}

export type Place = (string | number)[];

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Buffer.isBuffer(value);
const formsOf = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];

/** The least that a schema accepts, with the value that `known` gives for a field's name. */
export function leastOf(schema: Schema, known: Fields): unknown {
  const [form = {}] = formsOf(schema);
  if (form.const !== undefined || form.enum) return form.const ?? form.enum?.[0];
  if (form.type === 'array') return [leastOf(form.items ?? {}, known)];
  if (form.type !== 'object') return { boolean: true, number: 1, integer: 1 }[form.type ?? ''] ?? 'Sample';
  return Object.fromEntries(
    (form.required ?? []).map((key) => [key, known[key] ?? leastOf(form.properties?.[key] ?? {}, known)]),
  );
}

/** A copy with one place changed. */
export function withValue(whole: unknown, [key, ...rest]: Place, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(isObject(whole) ? whole[key] : undefined, rest, value);
  if (typeof key === 'string') return { ...(isObject(whole) && whole), [key]: inner };
  return Object.assign(Array.isArray(whole) ? [...(whole as unknown[])] : [], { [key]: inner });
}

interface Spot {
  place: Place;
  /** What is valid there. */
  value: unknown;
  values: unknown[];
  /** The request, with whatever optional parts lead to the place filled in. */
  around: unknown;
}

/** Every place that the schema names, and every other that the valid request fills. */
export function spotsIn(
  schema: Schema,
  valid: unknown,
  place: Place,
  around: unknown,
  known: Fields,
): Spot[] {
  const forms = formsOf(schema);
  const shape = forms.find(({ properties, items }) => properties ?? items);
  const value = valid ?? known[place.at(-1) ?? ''] ?? leastOf(shape ?? schema, known);
  const filled = withValue(around, place, value);
  const keys: Place = Array.isArray(value)
    ? [0]
    : Object.keys(shape?.properties ?? (isObject(value) ? value : {}));
  const inner = keys.flatMap((key) => {
    const part = (key === 0 ? shape?.items : shape?.properties?.[key]) ?? {};
    return spotsIn(part, isObject(value) ? value[key] : undefined, [...place, key], filled, known);
  });
  if (place.length === 0 || (place.length === 1 && place[0] !== 'body')) return inner;
  const values = [
    ...oddValuesFor(value, place.join('.')),
    ...forms.flatMap((form) => form.enum ?? []).slice(0, 10),
  ];
  return [{ place, value, values, around }, ...inner];
}

const asText = (value: unknown) => (isObject(value) ? JSON.stringify(value) : String(value));

/** Node refuses a longer address before the portal sees it. */
const LONGEST_IN_ADDRESS = 1200;

/** Half a character is written as the bytes that it would have, which are not UTF-8. */
const escaped = (value: unknown) =>
  [...asText(value).slice(0, /^[\w-]*$/.test(asText(value)) ? 10_000 : LONGEST_IN_ADDRESS)]
    .map((sign) => (/\p{Cs}/u.test(sign) ? '%ED%A0%80' : encodeURIComponent(sign)))
    .join('');

export function addressOf(path: string, { params, query }: Parts): string {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => (value === undefined ? [] : `${name}=${escaped(value)}`)),
  );
  return `${path.replace(/:(\w+)/g, (_, name: string) => escaped(params[name]))}?${pairs.join('&')}`;
}

const csvLine = (cells: unknown[]) => cells.map((cell) => `"${asText(cell).replaceAll('"', '""')}"`).join();

/** A file given as an object is a table of one row. */
export function bytesOf(call: Call, body: unknown): Buffer | undefined {
  if (body === undefined || Buffer.isBuffer(body)) return body;
  if (call.body === 'file')
    return Buffer.from(
      isObject(body) ? [Object.keys(body), Object.values(body)].map(csvLine).join('\n') : asText(body),
    );
  const json = JSON.stringify(body, (_, value: unknown) => (value === Infinity ? '∞' : value));
  return Buffer.from(json.replaceAll('"∞"', '1e999'));
}

/** Whether the call's schema turns the request away. One that makes the schema itself fail is worth sending. */
export function isRefused(call: Call, parts: Parts, part: keyof Parts): boolean {
  const schema = call[part];
  if (!schema || schema === 'file') return false;
  const given = Object.entries(part === 'body' ? {} : parts[part]).filter(([, one]) => one !== undefined);
  try {
    parseInput(
      schema,
      part === 'body' ? parts.body : Object.fromEntries(given.map(([key, one]) => [key, asText(one)])),
    );
    return false;
  } catch (error) {
    return (error as Error).name === 'Refusal';
  }
}

export const describeChange = (place: Place, value: unknown) =>
  `${place.join('.')} = ${inspect(value, { depth: 1, maxStringLength: 40, maxArrayLength: 2, breakLength: Infinity }).slice(0, 120)}`;

export interface Target {
  call: Call;
  schema: Schema;
  valid: Parts;
}

/**
 * Requests that each differ from the valid one in one place. Most values stop at the schema, so those that pass it
 * are sought out: `perPlace` of them on average, and a third as many that do not.
 */
export function* badRequests({ call, schema, valid }: Target, known: Fields, seed: number, perPlace: number) {
  const spots = spotsIn(schema, valid, [], valid, known);
  const dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1009 });
  let throws = 0;
  const roll = (sides: number) => (dice[throws++ % dice.length] ?? 0) % sides;
  const about = (count: number) => Math.floor(count + roll(100) / 100);

  for (const { place, values, around } of spots) {
    const wanted = { passing: about(perPlace), refused: about(Math.min(1, perPlace / 3)) };
    while (values.length > 0 && wanted.passing + wanted.refused > 0) {
      const [value] = values.splice(roll(values.length), 1);
      const parts = withValue(around, place, value) as Parts;
      const kind = isRefused(call, parts, place[0] as keyof Parts) ? 'refused' : 'passing';
      if (wanted[kind] === 0) continue;
      wanted[kind] -= 1;
      yield { parts, change: describeChange(place, value) };
    }
  }
}
