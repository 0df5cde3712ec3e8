import type { Person } from '@hearthline/shared-api/followup';
import { Button, CheckboxField, Flex, Stack, Text, useWatch } from '@hearthline/shared-ui';
import { contactValues } from './patient-values';
import { PersonFields } from './person-fields';
import type { PatientForm } from './use-patient-form';

/** `known` are the people who could be chosen: relatives, and the responsible party of the last discharge. */
export function ContactFields({ form, known = [] }: { form: PatientForm; known?: Person[] }) {
  const [id, hasNone] = useWatch({ control: form.control, name: ['ContactId', 'HasNoContact'] });
  const choose = (person?: Person) =>
    form.reset({ ...form.getValues(), ...contactValues(person) }, { keepDefaultValues: true });
  const others = known.filter(({ CustomerProfileID }) => CustomerProfileID !== id);
  return (
    <Stack gap="4">
      <CheckboxField
        control={form.control}
        name="HasNoContact"
        label="This patient has no responsible party"
      />
      {!hasNone && (id || others.length > 0) && (
        <Flex gap="2" wrap="wrap" align="center">
          <Text textStyle="sm" color="fg.muted">
            {id ? 'Replace with' : 'Choose'}
          </Text>
          {others.map((person) => (
            <Button key={person.CustomerProfileID} size="xs" variant="outline" onClick={() => choose(person)}>
              {person.FirstName} {person.LastName}
            </Button>
          ))}
          {id && (
            <Button size="xs" variant="outline" onClick={() => choose()}>
              Another person
            </Button>
          )}
        </Flex>
      )}
      {!hasNone && <PersonFields form={form} who="Contact" />}
    </Stack>
  );
}
