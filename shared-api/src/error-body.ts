import * as v from 'valibot';

/** The body of every refusal. `ModelState` lists the messages by field. */
export const ErrorBody = v.object({
  Message: v.string(),
  ModelState: v.optional(v.record(v.string(), v.array(v.string()))),
});
export type ErrorBody = v.InferOutput<typeof ErrorBody>;
