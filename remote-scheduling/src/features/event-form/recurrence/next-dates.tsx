import { describeRule, parseRule, problemOfRule } from '@hearthline/shared-api/events';
import { type FormProps, isDate, isTime, useNextDates } from '@hearthline/shared-messages';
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

function DateList({ form }: FormProps) {
  const { data, error } = useNextDates(form);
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
export function NextDates({ form }: FormProps) {
  const { RRule: rule, StartDate: startDate, SendTime } = form.values;
  const problem = problemOfRule(rule);
  const hasStart = isDate(startDate) && isTime(SendTime);
  return (
    <Stack role="status" gap="1" p="3" bg="bg.subtle" borderWidth="1px" borderRadius="l2" textStyle="sm">
      {problem ??
        (hasStart ? (
          <>
            <Text fontWeight="semibold">Repeats {describeRule(parseRule(rule), startDate)}</Text>
            <DateList form={form} />
          </>
        ) : (
          'Enter the start date and time to see the next dates.'
        ))}
    </Stack>
  );
}
