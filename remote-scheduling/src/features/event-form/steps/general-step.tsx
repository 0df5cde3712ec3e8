import { BlanksFields, contentOf, DetailsFields, type EventForm } from '@hearthline/shared-messages';
import { Grid, Section, Stack, Text } from '@hearthline/shared-ui';
import { WhenSection } from './when-section';

const QUOTED = { mb: '4', p: '3', bg: 'bg.muted', borderRadius: 'l2', textStyle: 'sm' };

export function GeneralStep({ form }: { form: EventForm }) {
  const { SMSContent, VoiceContent } = contentOf(form.values);
  const words = SMSContent?.Content || VoiceContent?.Content;
  return (
    <Stack gap="5">
      <BlanksFields
        form={form}
        frame={(fields) => (
          <Section title="Fill in the blanks">
            {words && (
              <Text {...QUOTED} whiteSpace="pre-wrap" overflowWrap="anywhere">
                {words}
              </Text>
            )}
            {fields}
          </Section>
        )}
      />
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'repeat(2, minmax(0, 1fr))' }}
        gap="5"
        alignItems="start"
      >
        <Section title="Details">
          <DetailsFields form={form} />
        </Section>
        <WhenSection form={form} />
      </Grid>
    </Stack>
  );
}
