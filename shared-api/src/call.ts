import type * as v from 'valibot';

type Fields = v.ObjectSchema<v.ObjectEntries, undefined>;

/** One call of the API. The server validates with it, OpenAPI is made from it, and the client is typed by it. */
export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Parameters are written `:name`. */
  path: string;
  summary: string;
  params?: Fields;
  query?: Fields;
  /** `'file'` takes the raw bytes of a file, whatever their content type. */
  body?: v.GenericSchema | 'file';
  /** A call without one answers 204. `'file'` answers with a download. */
  response?: v.GenericSchema | 'file';
}

// The mark lets a bundle leave out the calls that it does not make.
/* @__NO_SIDE_EFFECTS__ */
export function defineCall<const C extends Call>(call: C): C {
  return call;
}

type Sent<C, Part extends string> =
  C extends Record<Part, infer S extends v.GenericSchema>
    ? Record<string, never> extends v.InferInput<S>
      ? Partial<Record<Part, v.InferInput<S>>>
      : Record<Part, v.InferInput<S>>
    : C extends Record<Part, 'file'>
      ? Record<Part, Blob>
      : unknown;

/** What a client sends: `{ params, query, body }`, each only where the call has it. */
export type CallInput<C extends Call> = Sent<C, 'params'> & Sent<C, 'query'> & Sent<C, 'body'>;

/** What a client receives. */
export type CallResult<C extends Call> = C extends { response: infer S extends v.GenericSchema }
  ? v.InferOutput<S>
  : C extends { response: 'file' }
    ? Blob
    : undefined;
