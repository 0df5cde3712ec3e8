import { Slot, useSlotFills } from '@hearthline/platform';
import type { Event } from '@hearthline/shared-api/events';
import { Button, Flex, Grid, Notice, Section, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { DateSection } from './date-section';
import { MessageSections, PreviewSection } from './message-sections';
import { OverlapWarning } from './overlap-warning';
import { AUTOMATIC_PATH } from './use-automatic-events';
import { useAutomaticForm } from './use-automatic-form';
import { WhoIsNext } from './who-is-next';

const COLUMNS = { base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 22rem' };
const FIRST_PROBLEM = '[aria-invalid=true], fieldset[data-invalid] input, [role=alert]';

export function AutomaticForm({ event }: { event?: Event }) {
  const form = useAutomaticForm(event);
  const { stored, values, change, problems, newer, failures, isSaving } = form;
  const time = useAccountTime();
  const hasPicker = useSlotFills('recipient-picker@1').length > 0;
  const stopDate = stored?.StopDateLocal;
  const isStopped = stored?.Status === 'Stopped';

  // The form is long, and what is wrong may be out of view.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = failures > 0 ? root.current?.querySelector<HTMLElement>(FIRST_PROBLEM) : null;
    first?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: 'center' });
  }, [failures]);

  // It is no <form>, so that Enter in the picker's search schedules nothing.
  return (
    <Stack ref={root} gap="5">
      {stopDate && (
        <Notice>
          This event {isStopped ? 'was stopped' : 'stops'} on {time.formatDate(stopDate)}. Save does not
          change that.
        </Notice>
      )}
      <Grid templateColumns={COLUMNS} gap="5" alignItems="start">
        <Stack gap="5">
          <DateSection {...{ values, change, problems }} storedDate={stored?.AutomaticDate} />
          <Section title="Groups" description="Each member gets the message when their own date comes.">
            {hasPicker ? (
              <Slot
                id="recipient-picker@1"
                props={{
                  value: { GroupIds: values.GroupIds, ProfileIds: [], IncludeFamilies: false },
                  onChange: ({ GroupIds }) => change({ GroupIds }),
                  error: problems.GroupIds,
                  groupsOnly: true,
                  withoutFamilies: true,
                }}
              />
            ) : (
              <Notice status="warning">You cannot choose groups. An event keeps those that it has.</Notice>
            )}
          </Section>
        </Stack>
        <WhoIsNext values={values} />
      </Grid>
      <Grid templateColumns={COLUMNS} gap="5" alignItems="start">
        <Stack gap="5">
          <MessageSections {...{ values, change, problems }} />
        </Stack>
        <PreviewSection values={values} location={stored?.Location} />
      </Grid>
      <OverlapWarning values={values} id={stored?.ID} />
      {newer && (
        <Notice status="error" title="Someone has changed this event since you opened it">
          <Text>Nothing was saved, and what you typed is still here. Choose a version, then save.</Text>
          <Flex mt="2" gap="2" wrap="wrap">
            <Button size="sm" variant="outline" onClick={() => form.settleConflict('mine')}>
              Keep mine
            </Button>
            <Button size="sm" variant="outline" onClick={() => form.settleConflict('theirs')}>
              Use theirs
            </Button>
          </Flex>
        </Notice>
      )}
      <Flex layerStyle="surface" p="3" gap="2" justify="end" wrap="wrap">
        <Button asChild variant="ghost">
          <Link to={AUTOMATIC_PATH}>Cancel</Link>
        </Button>
        {stopDate && (
          <Button variant="outline" disabled={isSaving} onClick={() => form.save({ startsAgain: true })}>
            {isStopped ? 'Save & Start Again' : 'Save & Keep Running'}
          </Button>
        )}
        <Button colorPalette="brand" loading={isSaving} onClick={() => form.save()}>
          {stored ? 'Save' : 'Schedule'}
        </Button>
      </Flex>
    </Stack>
  );
}
