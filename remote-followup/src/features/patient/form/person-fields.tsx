import { LANGUAGES } from '@hearthline/shared-api';
import { usePermission } from '@hearthline/shared-auth';
import {
  Notice,
  PhoneField,
  SelectField,
  SimpleGrid,
  Stack,
  TextField,
  useWatch,
} from '@hearthline/shared-ui';
import { FIELD_COLUMNS } from './discharge-fields';
import type { PatientForm } from './use-patient-form';

/** The patient's fields, or with `who` the responsible party's. */
export function PersonFields({ form: { control }, who = '' }: { form: PatientForm; who?: '' | 'Contact' }) {
  const [id, isOnRoster] = useWatch({ control, name: [`${who}Id`, `${who}IsOnRoster`] });
  const mayChangeRoster = usePermission('Profiles:Update');
  const isDeleted = !who && !id;
  const field = { control, disabled: isDeleted || (isOnRoster && !mayChangeRoster) };
  return (
    <Stack gap="4">
      {isOnRoster && (
        <Notice>
          {mayChangeRoster
            ? 'This person is on the roster, so a change here changes their profile too.'
            : 'This person is on the roster. Ask somebody who may edit profiles to change their name, phones or language.'}
        </Notice>
      )}
      {isDeleted && <Notice>This person’s profile has been deleted from the roster.</Notice>}
      <SimpleGrid templateColumns={FIELD_COLUMNS} gap="4">
        <TextField {...field} name={`${who}FirstName`} label="First Name" required />
        <TextField {...field} name={`${who}LastName`} label="Last Name" required />
        <PhoneField {...field} name={`${who}MobilePhone`} label="Mobile Phone" />
        <PhoneField {...field} name={`${who}LandLine`} label="Land Line" />
        {!who && (
          <PhoneField control={control} name="AdditionalPhoneNumber" label="Additional Phone Number" />
        )}
        <SelectField {...field} name={`${who}Language`} label="Language" required options={LANGUAGES} />
      </SimpleGrid>
    </Stack>
  );
}
