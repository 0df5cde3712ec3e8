import type { PatientSummary } from '@hearthline/shared-api/followup';
import { Box, Button, Section, SimpleGrid, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useFacilityTime } from '../../calls/facility-time';
import { WhoToCall } from '../../calls/who-to-call';
import { callPath, patientPath } from '../../patient-paths';
import { PatientBadges } from './patient-line';

export function PatientPane({ patient }: { patient: PatientSummary }) {
  const { formatDate } = useAccountTime();
  const facilityTime = useFacilityTime();
  const when = (instant: string | null) => (instant ? facilityTime(instant, patient.TimeZone) : 'None');
  const { DischargePatientId: id, LastCallId } = patient;
  const facts = Object.entries({
    'Discharge Date': formatDate(patient.DischargeDate),
    'Discharge To': patient.DischargeTo,
    MRN: patient.MRN,
    Communication: patient.CommunicationType,
    'Next Auto Call': when(patient.NextAutoCallDate),
    'Next Manual Call': when(patient.NextManualCallDate),
    'Last Call': when(patient.LastCallDate),
    'Last Call Result': patient.LastCallResult,
    Calls: `${patient.CompleteCallCount} of ${patient.TotalCalls} complete`,
    Tags: patient.Tags.join(', '),
  }).filter(([, value]) => value);

  return (
    <Section
      title={`${patient.FirstName} ${patient.LastName}`}
      description={patient.Facility}
      actions={
        <Button asChild variant="outline" size="sm">
          <Link to={patientPath(id)}>
            Open Patient <ArrowRight aria-hidden />
          </Link>
        </Button>
      }
    >
      <Stack gap="4">
        <PatientBadges patient={patient} />
        <SimpleGrid as="dl" columns={2} gap="3" textStyle="sm" overflowWrap="anywhere">
          {facts.map(([name, value]) => (
            <Box key={name}>
              <Text as="dt" color="fg.muted">
                {name}
              </Text>
              <dd>{value}</dd>
            </Box>
          ))}
        </SimpleGrid>
        <WhoToCall patient={patient} />
        {LastCallId && (
          <Button asChild variant="outline" size="sm" alignSelf="flex-start">
            <Link to={callPath(id, LastCallId)}>Open Last Call</Link>
          </Button>
        )}
      </Stack>
    </Section>
  );
}
