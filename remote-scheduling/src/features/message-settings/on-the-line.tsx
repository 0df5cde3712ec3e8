import { Flex, LoadError, Section, Skeleton, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { LineButtons } from '../../events/line-buttons';
import { useOnDemandLine } from '../../events/use-on-demand-line';

export function OnTheLine() {
  const { load, maySee } = useOnDemandLine();
  const time = useAccountTime();
  if (!maySee) return null;
  return (
    <Section title="On the line now">
      {!load.data &&
        (load.error ? <LoadError error={load.error} onRetry={() => load.mutate()} /> : <Skeleton h="12" />)}
      {load.data?.length === 0 && (
        <Text textStyle="sm" color="fg.muted">
          Callers hear only the greeting. To add a message, give an event’s voice content the type On Demand.
        </Text>
      )}
      <Stack as="ul" gap="4" textStyle="sm" overflowWrap="anywhere">
        {load.data?.map(({ EventId, OccurrenceDate, Name, Words, UntilDateUTC }) => (
          <li key={`${EventId} ${OccurrenceDate}`}>
            <Text fontWeight="medium">
              {Name}, until {time.formatTime(UntilDateUTC)}
            </Text>
            <Text color="fg.muted">{Words || 'A recording'}</Text>
            <Flex mt="2" gap="2" wrap="wrap">
              <LineButtons id={EventId} date={OccurrenceDate} size="sm" />
            </Flex>
          </li>
        ))}
      </Stack>
    </Section>
  );
}
