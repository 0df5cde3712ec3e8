import { listAutomaticMatches } from '@hearthline/shared-api/events';
import { useActiveSession, useApi } from '@hearthline/shared-auth';
import { isReminder, type MessageValues } from '@hearthline/shared-messages';
import { Box, LoadError, Notice, Section, Skeleton, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { peopleCount } from '../../events/choices';
import { labelOf, listInWords } from './watched-dates';

const NAMES_SHOWN = 3;

function whoInWords(names: string[], count: number): string {
  const shown = names.slice(0, NAMES_SHOWN);
  if (shown.length === 0) return peopleCount(count);
  return listInWords(count > shown.length ? [...shown, `${count - shown.length} more`] : shown);
}

function Matches({ values }: { values: MessageValues }) {
  const { info } = useActiveSession();
  const time = useAccountTime();
  const { AutomaticDate, GroupIds, SendTime } = values;
  const DaysBefore = isReminder(values) ? values.DaysBefore : null;
  const isReady = AutomaticDate && GroupIds.length > 0 && DaysBefore?.length !== 0;
  const load = useApi(
    listAutomaticMatches,
    isReady ? { body: { AutomaticDate, DaysBefore, GroupIds } } : null,
  );

  if (!isReady) return <Text color="fg.muted">Choose a date and a group to see whose turn comes first.</Text>;
  if (!load.data)
    return load.error ? <LoadError error={load.error} onRetry={() => load.mutate()} /> : <Skeleton h="24" />;

  const { Members, WithDate, Days } = load.data;
  const hasPassed = (day: string) => day === time.today() && SendTime < time.at(Date.now()).format('HH:mm');
  return (
    <>
      <Text>
        {labelOf(AutomaticDate, info)} is on file for {WithDate.toLocaleString('en-US')} of{' '}
        {peopleCount(Members)}.{WithDate < Members && ' Those without it get nothing.'}
      </Text>
      {Days.length === 0 ? (
        <Notice status="warning">As the profiles stand, nobody gets this in the next year.</Notice>
      ) : (
        <Stack as="ul" gap="2">
          {Days.map(({ Date: day, Count, Names }) => (
            <Box as="li" key={day} display="grid" gridTemplateColumns="5.5rem minmax(0, 1fr)" gap="2">
              <Text fontWeight="medium">{day === time.today() ? 'Today' : time.formatDate(day)}</Text>
              <div>
                {whoInWords(Names, Count)}
                {SendTime && hasPassed(day) && (
                  <Text color="fg.muted">This send time has passed for today.</Text>
                )}
              </div>
            </Box>
          ))}
        </Stack>
      )}
    </>
  );
}

export function WhoIsNext({ values }: { values: MessageValues }) {
  return (
    <Section title="Who is next" xl={{ position: 'sticky', top: 'calc(var(--shell-top, 0px) + 1rem)' }}>
      <Stack gap="3" textStyle="sm" aria-live="polite">
        <Matches values={values} />
      </Stack>
    </Section>
  );
}
