import { LANGUAGES } from '@hearthline/shared-api';
import {
  CheckboxField,
  DateField,
  PhoneField,
  Section,
  SelectField,
  SimpleGrid,
  Stack,
  TextField,
  useWatch,
} from '@hearthline/shared-ui';
import { useTypeLabels } from '../../profile/use-type-labels';
import type { SectionProps } from './form-values';
import { stateOptions } from './us-states';
import { useFields } from './use-fields';

export function PersonSection(props: SectionProps) {
  const field = useFields(props);
  const type = useWatch({ control: props.control, name: 'UserType' });
  const { options } = useTypeLabels();
  return (
    <Section title="Person">
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="4">
        <TextField {...field('FirstName')} required />
        <TextField {...field('LastName')} required />
        <SelectField
          {...field('UserType')}
          required
          options={options}
          placeholder={type ? undefined : 'Choose a type'}
        />
        <SelectField {...field('Language')} required options={LANGUAGES} />
        {type === 'Member' && <TextField {...field('RoomNumber')} />}
        {type === 'Staff' && <TextField {...field('JobClassification')} maxLength={30} />}
        {type === 'Staff' && <TextField {...field('Role')} maxLength={30} />}
      </SimpleGrid>
    </Section>
  );
}

export function ContactSection(props: SectionProps) {
  const field = useFields(props);
  return (
    <Section
      title="Contact and preferences"
      description="Tick only the ways in which this person agreed to hear from you."
    >
      <SimpleGrid columns={{ base: 1, sm: 2 }} gapX="4" gapY="5">
        <Stack gap="2">
          <PhoneField {...field('MobilePhone')} />
          <CheckboxField {...field('SMSOptIn')} label="Send text messages" />
          <CheckboxField {...field('MobilePhoneOptIn')} label="Call this mobile" />
        </Stack>
        <Stack gap="2">
          <PhoneField {...field('LandLine')} />
          <CheckboxField {...field('LandLineOptIn')} label="Call this land line" />
        </Stack>
        <Stack gap="2">
          <TextField {...field('Email')} inputMode="email" />
          <CheckboxField {...field('EmailOptIn')} label="Send email" />
        </Stack>
        <Stack gap="2">
          <PhoneField {...field('OnDemand')} />
          <CheckboxField {...field('OnDemandOptIn')} label="Let them call in to hear their messages" />
        </Stack>
      </SimpleGrid>
    </Section>
  );
}

export function MoreSection(props: SectionProps) {
  const field = useFields(props);
  const state = useWatch({ control: props.control, name: 'State' });
  return (
    <Section title="More details">
      <Stack gap="4">
        <TextField {...field('Address')} />
        <SimpleGrid columns={{ base: 1, md: 3 }} gap="4">
          <TextField {...field('City')} />
          <SelectField {...field('State')} placeholder="No state" options={stateOptions(state ?? '')} />
          <TextField {...field('ZipCode')} />
          <DateField {...field('LifeDate1')} />
          <DateField {...field('LifeDate2')} />
          <TextField
            {...field('ExternalId')}
            hint="Their ID in your other system. An import finds them by it."
          />
        </SimpleGrid>
      </Stack>
    </Section>
  );
}
