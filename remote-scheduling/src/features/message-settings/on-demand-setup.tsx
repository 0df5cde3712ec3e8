import { formatPhone } from '@hearthline/shared-api';
import { defaultGreeting, MAX_TEXT_LENGTH } from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';
import { Notice, Section, Stack, Text, TextareaField } from '@hearthline/shared-ui';
import { OnTheLine } from './on-the-line';
import { SettingsForm } from './settings-form';

const FACTS = {
  'Who is known':
    'Anyone who calls from the mobile or the land line on their profile, or from its On Demand number if that is opted in. Archived people are not known.',
  'What they hear':
    'The greeting, then the On Demand messages meant for them. A message is current for an hour, or until 11:59 PM with All Day On Demand.',
  'Other callers': 'They hear the greeting and no messages, and are asked to call the front desk.',
};

function Line({ number }: { number: string | null }) {
  return (
    <Section title="The number to call">
      {number ? (
        <Text textStyle="2xl" fontWeight="semibold">
          {formatPhone(number)}
        </Text>
      ) : (
        <Notice status="warning">
          This account has no phone number, so nobody can call yet. Whoever runs the installation assigns one.
        </Notice>
      )}
      <Stack as="dl" mt="4" gap="3" textStyle="sm">
        {Object.entries(FACTS).map(([term, text]) => (
          <div key={term}>
            <Text as="dt" fontWeight="medium">
              {term}
            </Text>
            <Text as="dd" color="fg.muted">
              {text}
            </Text>
          </div>
        ))}
      </Stack>
    </Section>
  );
}

export default function OnDemandSetup() {
  const { info, user } = useActiveSession();
  const usual = defaultGreeting(info.AccountDetail.CommunityName || user.ActiveAccountName);
  return (
    <SettingsForm
      title="The On Demand line"
      description="People call it to hear their messages when it suits them."
      names={['OnDemandGreeting']}
      savedText="The greeting is saved."
      fields={({ control }) => (
        <TextareaField
          control={control}
          name="OnDemandGreeting"
          label="Greeting"
          rows={3}
          maxLength={MAX_TEXT_LENGTH}
          hint={`Every caller hears it, strangers too. If it is empty, the line says: “${usual}”`}
        />
      )}
      after={({ OnDemandNumber }) => (
        <>
          <OnTheLine />
          <Line number={OnDemandNumber} />
        </>
      )}
    />
  );
}
