import { DatePicker, Flex, parseDate, Text, useDatePickerContext } from '@chakra-ui/react';
import { getSession } from '@hearthline/shared-auth';
import type { Limits } from './masks';

export interface CalendarProps extends Limits {
  /** As yyyy-MM-dd: none, one, or a range's two. */
  days: string[];
  isRange?: boolean;
  months: 1 | 2;
  onPick: (days: string[]) => void;
}

const YEARS_BACK = 100;

function Month({ offset, isNamed }: { offset: number; isNamed: boolean }) {
  const picker = useDatePickerContext();
  const { weeks, visibleRange } = picker.getOffset({ months: offset });
  const name = picker.format(visibleRange.start, { month: 'long', year: 'numeric' });
  return (
    <div>
      {isNamed && (
        <Text textAlign="center" textStyle="sm" fontWeight="semibold" aria-hidden>
          {name}
        </Text>
      )}
      <DatePicker.Table aria-label={name}>
        <DatePicker.TableHead>
          <DatePicker.TableRow>
            {picker.weekDays.map(({ long, narrow }) => (
              <DatePicker.TableHeader key={long} aria-label={long}>
                {narrow}
              </DatePicker.TableHeader>
            ))}
          </DatePicker.TableRow>
        </DatePicker.TableHead>
        <DatePicker.TableBody>
          {weeks.map((week) => (
            <DatePicker.TableRow key={String(week[0])}>
              {week.map((day) =>
                day.month === visibleRange.start.month ? (
                  <DatePicker.TableCell key={String(day)} value={day} visibleRange={visibleRange} px="0">
                    <DatePicker.TableCellTrigger cursor="button">{day.day}</DatePicker.TableCellTrigger>
                  </DatePicker.TableCell>
                ) : (
                  <td key={String(day)} />
                ),
              )}
            </DatePicker.TableRow>
          ))}
        </DatePicker.TableBody>
      </DatePicker.Table>
    </div>
  );
}

export function Calendar({ days, isRange, months, min, max, onPick }: CalendarProps) {
  const session = getSession();
  const timeZone = (session.status === 'signed-in' && session.user.AccountTimezone) || 'America/New_York';
  const today = parseDate(new Date().toLocaleDateString('sv', { timeZone }));
  const earliest = min ? parseDate(min) : today.subtract({ years: YEARS_BACK });
  const chosen = parseDate(days);
  return (
    <DatePicker.Root
      inline
      size="sm"
      colorPalette="brand"
      selectionMode={isRange ? 'range' : 'single'}
      numOfMonths={months}
      maxView="day"
      timeZone={timeZone}
      // A centenarian's birthday can be typed, and is then shown as it is.
      min={chosen[0] && chosen[0].compare(earliest) < 0 ? chosen[0] : earliest}
      max={max ? parseDate(max) : undefined}
      defaultValue={chosen}
      onValueChange={({ value }) => value.length === (isRange ? 2 : 1) && onPick(value.map(String))}
    >
      <DatePicker.View view="day">
        <DatePicker.ViewControl>
          <DatePicker.PrevTrigger />
          <Flex gap="2">
            <DatePicker.MonthSelect bgColor="bg" />
            <DatePicker.YearSelect bgColor="bg" />
          </Flex>
          <DatePicker.NextTrigger />
        </DatePicker.ViewControl>
        <Flex gap="5" align="start">
          <Month offset={0} isNamed={months === 2} />
          {months === 2 && <Month offset={1} isNamed />}
        </Flex>
      </DatePicker.View>
    </DatePicker.Root>
  );
}
