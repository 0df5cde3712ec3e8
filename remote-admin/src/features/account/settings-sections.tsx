import { FEATURES, formatPhone, LANGUAGES } from '@hearthline/shared-api';
import {
  type AccountSettings,
  COMPLIANCE_DATE_COUNT,
  FEATURE_NAMES,
} from '@hearthline/shared-api/administration';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  CheckboxField,
  Section,
  SelectField,
  SimpleGrid,
  Stack,
  Text,
  TextField,
  useController,
  type UseFormReturn,
  useWatch,
} from '@hearthline/shared-ui';
import type * as v from 'valibot';
import { CheckboxList } from '../../forms/checkbox-list';
import { everyTimeZone } from '../../forms/time-zones';

type SettingsForm = UseFormReturn<v.InferInput<typeof AccountSettings>, unknown, AccountSettings>;
type SectionProps = Pick<SettingsForm, 'control'>;
type LabelsProps = SectionProps & Pick<SettingsForm['formState'], 'errors'>;

export function CommunitySection({ control }: SectionProps) {
  const zone = useWatch({ control, name: 'TimeZone' });
  return (
    <Section title="Community">
      <SimpleGrid columns={{ md: 3 }} gap="4">
        <TextField
          control={control}
          name="CommunityName"
          label="Community name"
          hint="As messages call it."
        />
        <TextField
          control={control}
          name="ShortName"
          label="Short name"
          placeholder="Optional"
          hint="Opens each text in place of the full name."
        />
        <SelectField
          control={control}
          name="TimeZone"
          label="Time zone"
          hint="Scheduled messages keep their time of day."
          options={everyTimeZone(zone)}
        />
      </SimpleGrid>
    </Section>
  );
}

export function SenderSection({ control }: SectionProps) {
  const { PhoneNumber } = useActiveSession().info.AccountDetail;
  const line = PhoneNumber
    ? `Texts and calls come from ${formatPhone(PhoneNumber)}.`
    : 'Texts and calls need a phone number, which Super assigns.';
  return (
    <Section title="Sender" description={`Who mail comes from. ${line}`}>
      <SimpleGrid columns={{ md: 3 }} gap="4">
        <TextField control={control} name="SenderDisplayName" label="Sender name" required />
        <TextField control={control} name="SenderEmailAddress" label="Sender address" type="email" />
        <TextField control={control} name="ReplyToEmailAddress" label="Reply-to address" type="email" />
      </SimpleGrid>
    </Section>
  );
}

/** For a rule about a set of fields, which belongs to no one of them. */
function SetError({ error }: { error?: { message?: string; root?: { message?: string } } }) {
  const message = error?.root?.message ?? error?.message;
  return (
    message && (
      <Text role="alert" mt="2" textStyle="sm" color="fg.error">
        {message}
      </Text>
    )
  );
}

export function TypeLabelsSection({ control, errors }: LabelsProps) {
  return (
    <Section title="Type labels" description="What this community calls the three kinds of profile.">
      <SimpleGrid columns={{ md: 3 }} gap="4">
        <TextField control={control} name="UserTypeMappings.Member" label="Label for residents" required />
        <TextField control={control} name="UserTypeMappings.Family" label="Label for families" required />
        <TextField control={control} name="UserTypeMappings.Staff" label="Label for staff" required />
      </SimpleGrid>
      <SetError error={errors.UserTypeMappings} />
    </Section>
  );
}

export function DateLabelsSection({ control, errors }: LabelsProps) {
  return (
    <Section
      title="Date labels"
      description="A life date comes round each year. A compliance date is when something expires; one without a label is not used."
    >
      <SimpleGrid columns={{ base: 2, md: 4 }} gap="4">
        {[0, 1].map((index) => (
          <TextField
            key={index}
            control={control}
            name={`LifeDateLabels.${index}`}
            label={`Life date ${index + 1}`}
            required
          />
        ))}
      </SimpleGrid>
      <SetError error={errors.LifeDateLabels} />
      <SimpleGrid columns={{ base: 2, md: 4 }} gap="4" mt="4">
        {Array.from({ length: COMPLIANCE_DATE_COUNT }, (_, index) => (
          <TextField
            key={index}
            control={control}
            name={`ComplianceDateLabels.${index}`}
            label={`Compliance date ${index + 1}`}
          />
        ))}
      </SimpleGrid>
      <SetError error={errors.ComplianceDateLabels} />
    </Section>
  );
}

const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: value }));

export function LanguagesSection({ control }: SectionProps) {
  const { field, fieldState } = useController({ control, name: 'Languages' });
  return (
    <Section title="Languages">
      <Stack gap="5">
        <CheckboxList
          legend="Offered on profiles"
          options={LANGUAGE_OPTIONS}
          columns={{ base: 2, md: 5 }}
          value={field.value}
          onChange={field.onChange}
          error={fieldState.error?.message}
        />
        <SimpleGrid columns={{ md: 3 }}>
          <SelectField
            control={control}
            name="InputLanguageDefaultValue"
            label="Staff write in"
            options={LANGUAGES}
          />
        </SimpleGrid>
        <CheckboxField
          control={control}
          name="AllowInputLanguageSelection"
          label="Let staff choose another language for a message"
        />
      </Stack>
    </Section>
  );
}

const FEATURE_OPTIONS = FEATURES.map((value) => ({ value, ...FEATURE_NAMES[value] }));

export function FeaturesSection({ control }: SectionProps) {
  const { field } = useController({ control, name: 'EnabledFeatures' });
  return (
    <Section title="Features and security">
      <Stack gap="5">
        <CheckboxList
          legend="Switched on"
          options={FEATURE_OPTIONS}
          columns={{ md: 2 }}
          value={field.value}
          onChange={field.onChange}
        />
        <CheckboxField
          control={control}
          name="RequiresMfa"
          label="Require MFA of every user"
          hint="Everyone without an authenticator app, you included, must set one up as soon as you save, before they can work on."
        />
      </Stack>
    </Section>
  );
}
