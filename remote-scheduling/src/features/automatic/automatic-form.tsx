import type { Event } from '@hearthline/shared-api/events';
import {
  ContentFields,
  isReminder,
  LanguageField,
  type MessageSource,
  RecipientsField,
  SendStatus,
  useFirstProblem,
  useMessageForm,
  useSendFlow,
} from '@hearthline/shared-messages';
import { Button, Flex, Grid, Notice, Section, Stack } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Link } from 'react-router-dom';
import { DateSection } from './date-section';
import { OverlapWarning } from './overlap-warning';
import { AUTOMATIC_PATH } from './use-automatic-events';
import { WhoIsNext } from './who-is-next';

const NEW_EVENT: MessageSource = { EventType: 'lifedate', SendMode: 'Schedule', SendTime: '10:00' };
const FIELDS = /^(Name|AutomaticDate|DaysBefore|SendTime|GroupIds|Channels|(SMS|Voice|Email)Content\.)/;

export function AutomaticForm({ event }: { event?: Event }) {
  const form = useMessageForm({ start: event ?? NEW_EVENT, stored: event });
  const flow = useSendFlow(form, { noun: 'Event', placeOf: () => AUTOMATIC_PATH });
  const { stored, values } = form;
  const time = useAccountTime();
  const root = useFirstProblem(form);
  const stopDate = stored?.StopDateLocal;
  const isStopped = stored?.Status === 'Stopped';

  // It is no <form>, so that Enter in the picker's search schedules nothing.
  return (
    <Stack ref={root} gap="5">
      {stopDate && (
        <Notice>
          This event {isStopped ? 'was stopped' : 'stops'} on {time.formatDate(stopDate)}. Save does not
          change that.
        </Notice>
      )}
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 22rem' }}
        gap="5"
        alignItems="start"
      >
        <Stack gap="5">
          <DateSection form={form} />
          <Section title="Groups" description="Each member gets the message when their own date comes.">
            <RecipientsField form={form} />
          </Section>
        </Stack>
        <WhoIsNext values={values} />
      </Grid>
      <ContentFields form={form}>
        <LanguageField form={form} />
        <Notice>
          $$Date$$ is{' '}
          {isReminder(values) ? 'the person’s own date that expires' : 'the day on which each person gets it'}
          . The preview and a test show today’s in its place.
        </Notice>
      </ContentFields>
      <OverlapWarning values={values} id={stored?.ID} />
      <Flex layerStyle="surface" p="3" gap="2" justify="end" wrap="wrap">
        <SendStatus flow={flow} fields={FIELDS} />
        <Button asChild variant="ghost">
          <Link to={AUTOMATIC_PATH}>Cancel</Link>
        </Button>
        {stopDate && (
          <Button variant="outline" disabled={flow.isBusy} onClick={() => flow.submit({ startsAgain: true })}>
            {isStopped ? 'Save & Start Again' : 'Save & Keep Running'}
          </Button>
        )}
        <Button colorPalette="brand" loading={flow.isBusy} onClick={() => flow.submit()}>
          {stored ? 'Save' : 'Schedule'}
        </Button>
      </Flex>
    </Stack>
  );
}
