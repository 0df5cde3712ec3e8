import { COMPLIANCE_DATES, CUSTOM_VALUE_LENGTH } from '@hearthline/shared-api/people';
import { useActiveSession } from '@hearthline/shared-auth';
import { DateField, Section, SimpleGrid, Stack, TextField, useWatch } from '@hearthline/shared-ui';
import { useState } from 'react';
import { DueBadge } from '../../profile/due-badge';
import type { SectionProps } from './form-values';
import { useFields } from './use-fields';

export function ComplianceSection(props: SectionProps) {
  const field = useFields(props);
  const dates = useWatch({ control: props.control, name: COMPLIANCE_DATES });
  const labeled = useActiveSession().info.ComplianceDates.map(({ Value }) => Value);
  // A date whose label was taken away still shows, so that it can be seen and cleared.
  const [filled] = useState(() => COMPLIANCE_DATES.filter((_, at) => dates[at]));
  const shown = COMPLIANCE_DATES.filter((name) => labeled.includes(name) || filled.includes(name));
  if (shown.length === 0) return null;
  return (
    <Section title="Compliance dates" description="The day on which each one expires.">
      <SimpleGrid columns={{ base: 1, sm: 2, md: 3 }} gap="4">
        {shown.map((name) => (
          <Stack key={name} gap="1.5" align="flex-start">
            <DateField {...field(name)} />
            <DueBadge date={dates[COMPLIANCE_DATES.indexOf(name)] ?? ''} />
          </Stack>
        ))}
      </SimpleGrid>
    </Section>
  );
}

export function CustomSection(props: SectionProps) {
  const fields = useWatch({ control: props.control, name: 'Custom' });
  if (fields.length === 0) return null;
  return (
    <Section title="Custom fields">
      <SimpleGrid columns={{ base: 1, sm: 2, md: 3 }} gap="4">
        {fields.map(({ name }, at) => (
          <TextField
            key={name}
            {...props}
            name={`Custom.${at}.value`}
            label={name}
            maxLength={CUSTOM_VALUE_LENGTH}
          />
        ))}
      </SimpleGrid>
    </Section>
  );
}
