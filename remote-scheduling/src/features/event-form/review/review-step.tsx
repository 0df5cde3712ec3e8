import {
  asksToConfirm,
  describeMoment,
  describeSeries,
  type EventForm,
  goesNow,
  isOnDemand,
  isSeries,
  MessagePreview,
  STEPS,
  useNextDates,
} from '@hearthline/shared-messages';
import { Box, Button, Grid, Notice, Section, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Fragment } from 'react';
import { ChosenRecipients } from './chosen-recipients';

export function ReviewStep({ form, onStep }: { form: EventForm; onStep: (step: number) => void }) {
  const { values, stored } = form;
  const time = useAccountTime();
  const dates = useNextDates(form);
  const stopDate = isSeries(values) && !values.startsAgain && stored?.StopDateLocal;
  const coming = isSeries(values) && dates.data?.Dates;

  function when(): string {
    if (values.IsEmergency) return 'At once, as an emergency, by every channel';
    if (goesNow(values)) return 'Now, with a minute to cancel';
    const words = isSeries(values)
      ? `Repeats ${describeSeries(values, time)}`
      : describeMoment(`${values.StartDate}T${values.SendTime}`, time);
    return `${words} (${time.zone.replaceAll('_', ' ')} time)`;
  }

  const calls = values.VoiceMessageType === 'Both' ? 'Called out, and on' : 'Not called out. On';
  const facts = Object.entries({
    Name: values.Name,
    When: when(),
    [stored?.RRule ? 'Next dates' : 'First dates']:
      coming && coming.map((one) => describeMoment(one, time)).join('\n'),
    Status: values.startsAgain && 'The series starts again.',
    Confirmation: asksToConfirm(values) && 'People are asked to press 1, or reply 1.',
    Voice:
      isOnDemand(values) &&
      !values.IsEmergency &&
      `${calls} the On Demand line ${values.isAllDay ? 'all day' : 'for an hour'}.`,
    Correction: values.Corrects && 'The wrong message leaves the On Demand line at once.',
    Description: values.Description,
    Location: values.Location,
    Labels: values.Labels.map(({ Name }) => Name).join(', '),
    Language: values.SourceLanguage !== 'English' && values.SourceLanguage,
  }).filter(([, fact]) => fact);

  const changeButton = (step: number) => (
    <Button size="xs" variant="outline" aria-label={`Change ${STEPS[step]}`} onClick={() => onStep(step)}>
      Change
    </Button>
  );

  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', xl: 'repeat(2, minmax(0, 1fr))' }}
      gap="5"
      alignItems="start"
    >
      <Stack gap="5">
        {stopDate && (
          <Notice status="warning">
            This series stays stopped: nothing is sent from {time.formatDate(stopDate)} on.
          </Notice>
        )}
        {isSeries(values) && dates.error?.status === 400 && (
          <Notice status="error">{dates.error.message}</Notice>
        )}
        <Section title="Summary" actions={changeButton(0)}>
          <Grid as="dl" templateColumns="auto minmax(0, 1fr)" gapX="5" gapY="2" textStyle="sm">
            {facts.map(([name, fact]) => (
              <Fragment key={name}>
                <Text as="dt" color="fg.muted">
                  {name}
                </Text>
                <Box as="dd" whiteSpace="pre-line" overflowWrap="anywhere">
                  {fact}
                </Box>
              </Fragment>
            ))}
          </Grid>
        </Section>
        <Section title="Recipients" actions={changeButton(1)}>
          <ChosenRecipients values={values} />
        </Section>
      </Stack>
      <Section title="Content" actions={changeButton(2)}>
        <MessagePreview form={form} />
      </Section>
    </Grid>
  );
}
