import type { PatientSort, PatientSummary } from '@hearthline/shared-api/followup';
import { Badge, Flex, StatusBadge, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { CircleAlert } from 'lucide-react';
import { useFacilityTime } from '../../calls/facility-time';

export function PatientBadges({ patient }: { patient: PatientSummary }) {
  return (
    <Flex as="span" gap="1.5" wrap="wrap">
      {patient.ReviewRequired && (
        <StatusBadge tone="error" icon={CircleAlert}>
          Needs review
        </StatusBadge>
      )}
      <Badge variant="outline" colorPalette="gray" minH="6" px="2">
        {patient.ProgramStatus}
      </Badge>
    </Flex>
  );
}

/** It shows the call that the list is sorted by, or else the next one. */
function callToShow(patient: PatientSummary, sort: PatientSort): [string, string | null] {
  if (sort === 'LastCallDate') return ['Last call', patient.LastCallDate];
  const isManual =
    sort === 'NextManualCallDate' || (sort !== 'NextAutoCallDate' && patient.NextCallType === 'Manual');
  return isManual
    ? ['Next manual call', patient.NextManualCallDate]
    : ['Next auto call', patient.NextAutoCallDate];
}

export function PatientLine({ patient, sort }: { patient: PatientSummary; sort: PatientSort }) {
  const { formatDate } = useAccountTime();
  const when = useFacilityTime();
  const [label, instant] = callToShow(patient, sort);
  return (
    <>
      <Flex as="span" w="full" justify="space-between" align="center" gap="2" wrap="wrap">
        <Text as="span" fontWeight="semibold">
          {patient.FirstName} {patient.LastName}
        </Text>
        <PatientBadges patient={patient} />
      </Flex>
      <Flex as="span" w="full" justify="space-between" gapX="4" wrap="wrap" color="fg.muted">
        <span>
          {[`Discharged ${formatDate(patient.DischargeDate)}`, patient.Facility].filter(Boolean).join(' · ')}
        </span>
        {instant && (
          <span>
            {label} {when(instant, patient.TimeZone)}
          </span>
        )}
      </Flex>
    </>
  );
}
