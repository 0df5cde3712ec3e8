import { valibotResolver } from '@hookform/resolvers/valibot';
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from 'react-hook-form';
import type * as v from 'valibot';
import { refuseHalfTyped } from './half-typed';

/** react-hook-form with a valibot schema. `handleSubmit` receives the schema's output. */
export function useSchemaForm<Values extends FieldValues, Output>(
  schema: v.GenericSchema<Values, Output>,
  defaultValues: NoInfer<DefaultValues<Values>>,
): UseFormReturn<Values, unknown, Output> {
  const bySchema = valibotResolver<Values, unknown, Output>(schema);
  const form: UseFormReturn<Values, unknown, Output> = useForm<Values, unknown, Output>({
    resolver: async (values, ...rest) =>
      refuseHalfTyped(form.control, values, await bySchema(values, ...rest)),
    defaultValues,
  });
  return form;
}
