import { OptionalPhone } from '@hearthline/shared-api';
import { NewPatient, PersonInput } from '@hearthline/shared-api/followup';
import { useSchemaForm, type UseFormReturn } from '@hearthline/shared-ui';
import * as v from 'valibot';
import { type FieldName, fieldsOf, type Part, type PatientValues } from './patient-values';

export type PatientForm = UseFormReturn<PatientValues, unknown, PatientValues>;

const phone = (message: string) => v.custom((text) => v.is(OptionalPhone, text), message);
const PERSON = {
  ...PersonInput.entries,
  LandLine: phone('Valid Land Line or Mobile Phone required'),
  MobilePhone: phone('Valid Mobile or Land Line Phone required'),
  Language: v.pipe(v.string(), v.nonEmpty('Language is required')),
};
const RULES: Record<string, v.GenericSchema> = { ...NewPatient.entries, ...PERSON };

function problemOf(name: FieldName, values: PatientValues): string | undefined {
  if (name.startsWith('Contact') && values.HasNoContact) return undefined;
  const rule = RULES[name.replace(/^Contact/, '')];
  return rule && v.safeParse(rule, values[name]).issues?.[0].message;
}

/** A form that holds every field, and checks those of the given parts. */
export function usePatientForm(parts: Part[], values: PatientValues): PatientForm {
  const schema = v.pipe(
    v.custom<PatientValues>((input) => typeof input === 'object'),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const input = dataset.value;
      for (const [key] of parts.flatMap(fieldsOf)) {
        const message = problemOf(key, input);
        if (message)
          addIssue({ message, path: [{ type: 'object', origin: 'value', input, key, value: input[key] }] });
      }
    }),
  );
  return useSchemaForm(schema, values);
}

/** What a form that failed says beside its Save button. */
export function pleaseCheck(parts: Part[], errors: object): string | undefined {
  const fields = parts.flatMap((part) =>
    fieldsOf(part)
      .filter(([name]) => name in errors)
      .map(([, label]) => (part === 'contact' && parts.length > 1 ? `Responsible Party ${label}` : label)),
  );
  return fields.length > 0 ? `Please check ${fields.join(', ')} before saving the profile.` : undefined;
}
