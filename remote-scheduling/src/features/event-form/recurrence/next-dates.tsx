import { parseCalendarDate } from '@hearthline/shared-api';
import { describeRule, listRuleDates, parseRule, problemOfRule } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import { Box, Skeleton, Stack, Text } from '@hearthline/shared-ui';

// The dates are the account's already, so they are written as they stand.
const DATE = new Intl.DateTimeFormat('en-US', {
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  year: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  timeZone: 'UTC',
});

interface NextDatesProps {
  rule: string;
  startDate: string;
  sendTime: string;
}

function DateList({ rule, startDate, sendTime }: NextDatesProps) {
  const { data, error } = useApi(listRuleDates, {
    body: { RRule: rule, StartDate: startDate, SendTime: sendTime },
  });
  if (error?.status === 400) return <Text color="fg.error">{error.message}</Text>;
  if (!data) return error ? <Text>We could not list the next dates.</Text> : <Skeleton h="6.25rem" />;
  if (data.Dates.length === 0)
    return <Text color="fg.error">No date is left on which it would be sent.</Text>;
  return (
    <>
      <Box as="ol" aria-label="Next dates">
        {data.Dates.map((date) => (
          <li key={date}>{DATE.format(new Date(`${date}Z`))}</li>
        ))}
      </Box>
      <Text color="fg.muted">{data.HasMore ? 'and more after these' : 'and then it ends'}</Text>
    </>
  );
}

/** A rule in words, with the dates on which it will be sent next. */
export function NextDates(props: NextDatesProps) {
  const { rule, startDate, sendTime } = props;
  const problem = problemOfRule(rule);
  const hasStart = Boolean(parseCalendarDate(startDate)) && /^\d\d:\d\d/.test(sendTime);
  return (
    <Stack role="status" gap="1" p="3" bg="bg.subtle" borderWidth="1px" borderRadius="l2" textStyle="sm">
      {problem ??
        (hasStart ? (
          <>
            <Text fontWeight="semibold">Repeats {describeRule(parseRule(rule), startDate)}</Text>
            <DateList {...props} />
          </>
        ) : (
          'Enter the start date and time to see the next dates.'
        ))}
    </Stack>
  );
}
