import { placeName, type Weekday, weekdayName, WEEKDAYS } from '@hearthline/shared-api/events';
import { Box, Checkbox, DateInput, FieldFrame, Flex, Input, Select, Text } from '@hearthline/shared-ui';
import { monthlyDayOf, type Pattern, PLACES, problemsOf } from './pattern';

const REPEATS = {
  DAILY: 'Daily',
  WORKDAYS: 'Every weekday (Monday to Friday)',
  WEEKLY: 'Weekly',
  MONTHLY: 'Monthly',
  YEARLY: 'Yearly',
};
const UNITS = { DAILY: 'days', WEEKLY: 'weeks', MONTHLY: 'months', YEARLY: 'years' };
const MONTHLY_ON = { date: 'A date', weekday: 'A day of the week', last: 'The last day' };
const ENDS = { never: 'Never', date: 'On a date', count: 'After a number of times' };
const DAYS_OF_MONTH = Array.from({ length: 31 }, (_, index) => index + 1);

const optionsOf = <Key extends string>(labels: Record<Key, string>) =>
  Object.entries(labels) as [Key, string][];

function Choice<Value extends string | number>(props: {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange: (value: Value) => void;
}) {
  const { label, value, options, onChange } = props;
  return (
    <Box flex="1 1 9rem" maxW="18rem">
      <FieldFrame label={label}>
        {() => (
          <Select
            value={value}
            options={options.map(([one, words]) => ({ value: String(one), label: words }))}
            onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}
          />
        )}
      </FieldFrame>
    </Box>
  );
}

function NumberOf(props: {
  label: string;
  unit: string;
  value: string;
  error?: string;
  onChange: (value: string) => void;
}) {
  const { label, unit, value, error, onChange } = props;
  return (
    <Box w="9rem">
      <FieldFrame label={label} error={error}>
        {(aria) => (
          <Flex align="center" gap="2" textStyle="sm">
            <Input
              {...aria}
              aria-label={`${label} (${unit})`}
              w="4.5rem"
              inputMode="numeric"
              value={value}
              onChange={({ target }) => onChange(target.value.trim())}
            />
            <span aria-hidden>{value === '1' ? unit.slice(0, -1) : unit}</span>
          </Flex>
        )}
      </FieldFrame>
    </Box>
  );
}

interface PatternFieldsProps {
  pattern: Pattern;
  change: (fields: Partial<Pattern>) => void;
  startDate: string;
}

function DaysOfWeek({ pattern: { days }, change }: PatternFieldsProps) {
  const set = (day: Weekday, isOn: boolean) =>
    change({ days: WEEKDAYS.filter((one) => (one === day ? isOn : days.includes(one))) });
  return (
    <Flex role="group" aria-label="Days of the week" gap="2" wrap="wrap">
      {WEEKDAYS.map((day) => (
        <Checkbox
          key={day}
          checked={days.includes(day)}
          onChange={(isOn) => set(day, isOn)}
          p="2"
          borderWidth="1px"
          borderRadius="l2"
          cursor="pointer"
          _checked={{ bg: 'brand.50', borderColor: 'brand.200' }}
        >
          {weekdayName(day)}
        </Checkbox>
      ))}
    </Flex>
  );
}

function DayOfMonth({ pattern: { monthlyOn, dayOfMonth, place, weekday }, change }: PatternFieldsProps) {
  return (
    <Flex gap="3" wrap="wrap">
      <Choice
        label="Each month on"
        value={monthlyOn}
        options={optionsOf(MONTHLY_ON)}
        onChange={(monthlyOn) => change({ monthlyOn })}
      />
      {monthlyOn === 'date' && (
        <Choice
          label="Day of the month"
          value={dayOfMonth}
          options={DAYS_OF_MONTH.map((day) => [day, String(day)])}
          onChange={(dayOfMonth) => change({ dayOfMonth })}
        />
      )}
      {monthlyOn === 'weekday' && (
        <>
          <Choice
            label="Which one"
            value={place}
            options={PLACES.map((one) => [one, `The ${placeName(one)}`])}
            onChange={(place) => change({ place })}
          />
          <Choice
            label="Day of the week"
            value={weekday}
            options={WEEKDAYS.map((day) => [day, weekdayName(day)])}
            onChange={(weekday) => change({ weekday })}
          />
        </>
      )}
      {monthlyOn === 'date' && dayOfMonth > 28 && (
        <Text w="full" textStyle="sm" color="orange.fg">
          Months without this date are skipped. Choose “The last day” to send in every month.
        </Text>
      )}
    </Flex>
  );
}

export function PatternFields(props: PatternFieldsProps) {
  const { pattern, change, startDate } = props;
  const { repeats, ends } = pattern;
  const problems = problemsOf(pattern);
  return (
    <>
      <Flex gap="3" wrap="wrap">
        <Choice
          label="Repeats"
          value={repeats}
          options={optionsOf(REPEATS)}
          onChange={(repeats) => change({ repeats, ...monthlyDayOf(startDate) })}
        />
        {repeats !== 'WORKDAYS' && (
          <NumberOf
            label="Every"
            unit={UNITS[repeats]}
            value={pattern.interval}
            error={problems.interval}
            onChange={(interval) => change({ interval })}
          />
        )}
      </Flex>
      {repeats === 'WEEKLY' && <DaysOfWeek {...props} />}
      {repeats === 'MONTHLY' && <DayOfMonth {...props} />}
      <Flex gap="3" wrap="wrap">
        <Choice label="Ends" value={ends} options={optionsOf(ENDS)} onChange={(ends) => change({ ends })} />
        {ends === 'date' && (
          <Box w="11rem">
            <DateInput
              label="Last date"
              singleMonth
              value={pattern.until}
              onChange={(until) => change({ until })}
              onInvalid={(until) => change({ until })}
            />
          </Box>
        )}
        {ends === 'count' && (
          <NumberOf
            label="After"
            unit="times"
            value={pattern.count}
            error={problems.count}
            onChange={(count) => change({ count })}
          />
        )}
      </Flex>
    </>
  );
}
