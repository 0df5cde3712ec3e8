import type { SeriesException } from '@hearthline/shared-api/events';
import { type FormProps, type MessageValues, RadioRow } from '@hearthline/shared-messages';
import { LoadError, Section, Stack } from '@hearthline/shared-ui';
import { type AccountTime, useAccountTime } from '@hearthline/shared-ui/time';
import type { useExceptions } from './use-exceptions';

type Choice = MessageValues['ExceptionChoices'][number]['Choice'];

function questionOf({ Date, Kind, SendDate, Replaces }: SeriesException, time: AccountTime) {
  const named = (day: string) => time.at(day).format('ddd, MMM D');
  const [own, goes, others] = [named(Date), named(SendDate), Replaces.map(named).join(' and ')];
  const moved = own === goes ? time.formatTime(SendDate) : goes;
  const legends = {
    Edited: `${own} was edited${own === goes ? '' : `, and moved to ${goes}`}`,
    Moved: `${own} was moved to ${moved}`,
    Deleted: `${own} was deleted`,
    Cancelled: `${own} was cancelled`,
    Sent: `${goes} has been sent`,
  };
  const options: [Choice, string][] = [];
  if (Kind === 'Edited' || Kind === 'Moved') {
    const isSameDay = others === goes;
    options.push([
      'Keep',
      isSameDay || !others ? 'Send it as it is, once' : `Send it as it is, and not ${others}`,
    ]);
    options.push(['Drop', others ? `Send the usual message on ${others} instead` : 'Do not send it']);
    if (others) options.push(['Both', 'Send both']);
  } else options.push(['Keep', `Send nothing on ${others}`], ['Both', `Send on ${others}`]);
  return { legend: legends[Kind], options };
}

interface ExceptionChoicesProps extends FormProps {
  exceptions: ReturnType<typeof useExceptions>;
}

/** Asks about each date that no longer follows the series, whose rule is being changed. */
export function ExceptionChoices({ form: { values, change }, exceptions }: ExceptionChoicesProps) {
  const time = useAccountTime();
  const { data = [], error, mutate } = exceptions;
  // A rule that is refused has its own message.
  const hasFailed = error && error.status !== 400;
  if (data.length === 0 && !hasFailed) return null;
  const chosen = values.ExceptionChoices;
  const choose = (Date: string, Choice: Choice) =>
    change({ ExceptionChoices: [...chosen.filter((one) => one.Date !== Date), { Date, Choice }] });

  return (
    <Section
      title="Dates that differ from the series"
      description="Unless you choose otherwise, nothing is sent twice and what was deleted stays off."
    >
      <Stack gap="4">
        {hasFailed && <LoadError error={error} onRetry={() => mutate()} />}
        {data.map((exception) => (
          <RadioRow
            key={exception.Date}
            {...questionOf(exception, time)}
            value={chosen.find(({ Date }) => Date === exception.Date)?.Choice ?? 'Keep'}
            onChange={(choice) => choose(exception.Date, choice)}
          />
        ))}
      </Stack>
    </Section>
  );
}
