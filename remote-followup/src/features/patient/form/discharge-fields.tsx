import { getProgram } from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  DateField,
  SelectField,
  SimpleGrid,
  TextareaField,
  TextField,
  useWatch,
} from '@hearthline/shared-ui';
import type { PatientForm } from './use-patient-form';

export const FIELD_COLUMNS = 'repeat(auto-fill, minmax(min(100%, max(13rem, 40%)), 1fr))';

export function DischargeFields({ form: { control } }: { form: PatientForm }) {
  const { data: program } = useApi(getProgram, {});
  const [facility, communication] = useWatch({ control, name: ['Facility', 'CommunicationType'] });
  const facilities = Object.keys(program?.FacilityInfoToCallerIdMapping ?? {});
  return (
    <SimpleGrid templateColumns={FIELD_COLUMNS} gap="4">
      <DateField control={control} name="DischargeDate" label="Discharge Date" required singleMonth />
      <SelectField
        control={control}
        name="CommunicationType"
        label="Communication"
        required
        options={['Voice', 'SMS']}
        hint={`Choosing this records the patient's consent to follow-up by ${communication === 'SMS' ? 'text message' : 'phone call'}.`}
      />
      {facilities.length > 0 ? (
        <SelectField
          control={control}
          name="Facility"
          label="Facility"
          options={[{ value: '', label: 'None' }, ...new Set([...facilities, facility].filter(Boolean))]}
          hint="Calls use its caller ID and time zone."
        />
      ) : (
        <TextField control={control} name="Facility" label="Facility" />
      )}
      <TextField control={control} name="MRN" label="MRN" />
      <TextField control={control} name="DischargeTo" label="Discharge To" />
      <TextField control={control} name="AttendingPhysician" label="Attending Physician" />
      <Box gridColumn="1 / -1">
        <TextareaField
          control={control}
          name="AdmittingDiagnosis"
          label="Admitting Diagnosis"
          rows={2}
          maxLength={500}
        />
      </Box>
    </SimpleGrid>
  );
}
