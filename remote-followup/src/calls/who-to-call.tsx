import { formatPhone } from '@hearthline/shared-api';
import type { PatientSummary, Person } from '@hearthline/shared-api/followup';
import { Box, Link, SimpleGrid, Text } from '@hearthline/shared-ui';

function Party({
  part,
  person,
  additional = '',
}: {
  part: string;
  person: Person | null;
  additional?: string;
}) {
  const numbers = Object.entries({
    Mobile: person?.MobilePhone ?? '',
    'Land line': person?.LandLine ?? '',
    Additional: additional,
  }).filter(([, number]) => number);
  return (
    <Box textStyle="sm" minW="0">
      <Text color="fg.muted">{part}</Text>
      {person && (
        <Text>
          <b>
            {person.FirstName} {person.LastName}
          </b>{' '}
          · {person.IsDeceased ? 'Deceased' : `Speaks ${person.Language}`}
        </Text>
      )}
      {numbers.length === 0 && <Text>{person ? 'No phone number' : 'None on record'}</Text>}
      {!person?.IsDeceased &&
        numbers.map(([kind, number]) => (
          <Text key={kind}>
            <Link href={`tel:${number}`} minH="6" fontWeight="medium">
              {formatPhone(number)}
            </Link>{' '}
            {kind}
            {kind === 'Mobile' && person?.HasStopped && ', has stopped texts'}
          </Text>
        ))}
    </Box>
  );
}

/** In the order in which they are tried. */
export function WhoToCall({ patient }: { patient: PatientSummary }) {
  return (
    <SimpleGrid
      minChildWidth="13rem"
      gap="3"
      p="3"
      bg="bg.muted"
      borderRadius="l2"
      role="group"
      aria-label="Who to call"
    >
      <Party part="Patient" person={patient.Profile} additional={patient.AdditionalPhoneNumber} />
      <Party part="Responsible Party" person={patient.ContactProfile} />
    </SimpleGrid>
  );
}
