import { formatPhone, parsePhone } from '@hearthline/shared-api';
import {
  Notice,
  PhoneField,
  Section,
  SelectField,
  SimpleGrid,
  Stack,
  TextField,
  useWatch,
} from '@hearthline/shared-ui';
import { Facilities } from './facilities';
import type { TabProps } from './tab-props';
import { Tags } from './tags';

export function InfoTab(props: TabProps) {
  const { form, lines, lists } = props;
  const { control } = form;
  const inbound = parsePhone(useWatch({ control, name: 'InboundNumber' }));
  return (
    <Stack gap="5">
      <Section title="Numbers and alerts">
        <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
          <PhoneField
            control={control}
            name="InboundNumber"
            label="Inbound Phone number"
            hint="Patients call it back to take a survey that they missed."
            required
          />
          <PhoneField
            control={control}
            name="ForwardNumber"
            label="Forward Phone number"
            hint="A phone that a person answers. Patients reach it by pressing 0."
            required
          />
          {inbound && !lines.includes(inbound) && (
            <Notice
              status="warning"
              gridColumn="1 / -1"
              title={`${formatPhone(inbound)} is not one of this account’s numbers`}
            >
              Calls to it do not reach follow-up until a Super user assigns it to this account.{' '}
              {lines.length > 0 &&
                `Until then patients are given the account’s own number. Its numbers: ${lines.map(formatPhone).join(', ')}.`}
            </Notice>
          )}
          <Stack gridColumn="1 / -1">
            <TextField
              control={control}
              name="Email"
              label="Email"
              inputMode="email"
              hint="Separate addresses with commas. Each is mailed at once when a call is flagged, with a link and no health details."
              required
            />
          </Stack>
        </SimpleGrid>
      </Section>
      <Section
        title="Questions for added calls"
        description="The list that a call starts with when staff add it to a patient."
      >
        <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
          <SelectField
            control={control}
            name="Manual"
            label="New Manual Call"
            options={lists}
            placeholder="Choose…"
            required
          />
          <SelectField
            control={control}
            name="Auto"
            label="New Auto Call"
            options={lists}
            placeholder="Choose…"
            required
          />
        </SimpleGrid>
      </Section>
      <Facilities {...props} />
      <Tags {...props} />
    </Stack>
  );
}
