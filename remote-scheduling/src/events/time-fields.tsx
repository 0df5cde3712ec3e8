import { isAutomatic } from '@hearthline/shared-api/events';
import { type EventForm, isDate, isSeries, weeklyOn } from '@hearthline/shared-messages';
import { DateInput, SimpleGrid, TimeInput } from '@hearthline/shared-ui';
import { type AccountTime, useAccountTime } from '@hearthline/shared-ui/time';

const MINUTES_AHEAD = 5;

/** When a message goes unless its sender chooses otherwise. */
export function usualTime(time: AccountTime) {
  const soon = time.at(Date.now()).add(MINUTES_AHEAD, 'minutes');
  return { StartDate: soon.format('YYYY-MM-DD'), SendTime: soon.format('HH:mm') };
}

export function TimeFields({ form, singleMonth }: { form: EventForm; singleMonth?: boolean }) {
  const { values, change, problems, stored, date } = form;
  const time = useAccountTime();
  const today = time.today();
  const seriesStart = !date && stored?.RRule ? stored.StartDate : today;
  const setDate = (StartDate: string) =>
    change({ StartDate, ...(!values.hasOwnRule && isDate(StartDate) && { RRule: weeklyOn(StartDate) }) });
  const setTime = (SendTime: string) => change({ SendTime });

  return (
    <SimpleGrid minChildWidth="9.5rem" gap="3">
      <DateInput
        label={isSeries(values) ? 'Start Date' : 'Date'}
        required
        singleMonth={singleMonth}
        min={seriesStart < today ? seriesStart : today}
        disabled={isAutomatic(values.EventType)}
        value={values.StartDate}
        onChange={setDate}
        onInvalid={setDate}
        error={problems.StartDate}
      />
      <TimeInput
        label="Time"
        required
        hint={`${time.zone.replaceAll('_', ' ')} time`}
        value={values.SendTime}
        onChange={setTime}
        onInvalid={setTime}
        error={problems.SendTime}
      />
    </SimpleGrid>
  );
}
