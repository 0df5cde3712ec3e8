import { MAX_CALENDAR_DAYS } from '@hearthline/shared-api/events';
import {
  Button,
  type DateRange,
  DateRangeInput,
  Dialog,
  FieldFrame,
  Flex,
  Input,
  Stack,
} from '@hearthline/shared-ui';
import { type FormEvent, useState } from 'react';
import { daysIn } from './days';
import { type CalendarPeriod, FIRST_DAY, LAST_DAY } from './use-calendar-period';

interface RangeProps {
  period: CalendarPeriod;
  onClose: () => void;
}

function problemOf(range: DateRange | null): string | undefined {
  if (!range?.start) return 'Choose the first and the last day.';
  return daysIn(range) > MAX_CALENDAR_DAYS ? `Choose at most ${MAX_CALENDAR_DAYS} days.` : undefined;
}

function RangeForm({ period, onClose }: RangeProps) {
  const [range, setRange] = useState(period.range);
  const [isReadable, setIsReadable] = useState(true);
  const [isTried, setIsTried] = useState(false);
  const problem = problemOf(isReadable ? range : null);

  function show(event: FormEvent) {
    event.preventDefault();
    setIsTried(true);
    if (problem) return;
    if (range !== period.range) period.setRange(range);
    onClose();
  }

  return (
    <Flex as="form" onSubmit={show} gap="2" align="start" direction={{ base: 'column', sm: 'row' }}>
      <DateRangeInput
        label="Date range"
        hint="More than seven days show as a list."
        min={FIRST_DAY}
        max={LAST_DAY}
        value={range}
        error={isTried ? problem : undefined}
        onChange={(next) => {
          setRange(next);
          setIsReadable(true);
        }}
        onInvalid={() => setIsReadable(false)}
      />
      <Button type="submit" mt={{ sm: '1.625rem' }} minW="7.5rem">
        Show dates
      </Button>
    </Flex>
  );
}

function YearForm({ period, onClose }: RangeProps) {
  const [year, setYear] = useState(period.date.slice(0, 4));
  const [isTried, setIsTried] = useState(false);
  const isYear = /^\d{4}$/.test(year) && `${year}-01-01` >= FIRST_DAY && `${year}-12-31` <= LAST_DAY;

  function jump(event: FormEvent) {
    event.preventDefault();
    setIsTried(true);
    if (!isYear) return;
    period.goToYear(Number(year));
    onClose();
  }

  return (
    <Flex as="form" onSubmit={jump} gap="2" align="start" direction={{ base: 'column', sm: 'row' }}>
      <FieldFrame label="Year" error={isTried && !isYear ? 'Enter a year from 1970 to 2100.' : undefined}>
        {(aria) => (
          <Input
            {...aria}
            inputMode="numeric"
            value={year}
            onChange={({ target }) => setYear(target.value.trim())}
          />
        )}
      </FieldFrame>
      <Button type="submit" variant="outline" mt={{ sm: '1.625rem' }} minW="7.5rem">
        Jump to year
      </Button>
    </Flex>
  );
}

export function RangeDialog({ open, ...props }: RangeProps & { open: boolean }) {
  return (
    <Dialog open={open} onClose={props.onClose} title="Choose Dates">
      <Stack gap="5" pb="4">
        <RangeForm {...props} />
        <YearForm {...props} />
      </Stack>
    </Dialog>
  );
}
