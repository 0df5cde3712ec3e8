import { valibotResolver } from '@hookform/resolvers/valibot';
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from 'react-hook-form';
import type * as v from 'valibot';

/** react-hook-form with a valibot schema. `handleSubmit` receives the schema's output. */
export function useSchemaForm<Values extends FieldValues, Output>(
  schema: v.GenericSchema<Values, Output>,
  defaultValues: NoInfer<DefaultValues<Values>>,
): UseFormReturn<Values, unknown, Output> {
  return useForm<Values, unknown, Output>({ resolver: valibotResolver(schema), defaultValues });
}
