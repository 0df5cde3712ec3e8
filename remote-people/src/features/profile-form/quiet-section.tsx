import {
  CheckboxField,
  DateField,
  Section,
  SimpleGrid,
  Stack,
  Text,
  TimeField,
  useWatch,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import type { SectionProps } from './form-values';
import { useFields } from './use-fields';

export function QuietSection(props: SectionProps) {
  const field = useFields(props);
  const isInactive = useWatch({ control: props.control, name: 'IsInactive' });
  const zone = useAccountTime().at(Date.now()).format('z');
  return (
    <Section title="Quiet hours and time away" description="An emergency goes through all the same.">
      <Stack gap="4">
        <Stack gap="1.5">
          <SimpleGrid columns={{ base: 2, md: 3 }} gap="4">
            <TimeField {...field('BlockBeginTime')} />
            <TimeField {...field('BlockEndTime')} />
          </SimpleGrid>
          <Text textStyle="xs" color="fg.muted">
            Calls and texts wait until the window ends. It is in the community’s time ({zone}) and may cross
            midnight.
          </Text>
        </Stack>
        <CheckboxField
          {...field('IsInactive')}
          hint="Leaves them out of broadcasts, as during a hospital stay or a holiday."
        />
        {isInactive && (
          <SimpleGrid columns={{ base: 1, md: 3 }} gap="4">
            <DateField {...field('InactiveStartDate')} hint="Empty means from now." />
            <DateField {...field('InactiveEndDate')} hint="Their last day away. Empty means no end." />
          </SimpleGrid>
        )}
      </Stack>
    </Section>
  );
}
