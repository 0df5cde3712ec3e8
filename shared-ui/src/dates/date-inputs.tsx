import { Flex, Input } from '@chakra-ui/react';
import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { FieldFrame } from '../form/field-frame';
import { CalendarButton } from './calendar-button';
import {
  HALF_A_TIME,
  type Limits,
  maskDate,
  maskDateRange,
  maskTime,
  readDate,
  readDateRange,
  readTime,
  showDates,
} from './masks';
import { type MaskedProps, useMaskedText } from './use-masked-text';

export interface PickerOptions extends Limits {
  /** A phone shows one month in any case. */
  singleMonth?: boolean;
}

/** Both as yyyy-MM-dd, or both empty. */
export interface DateRange {
  start: string;
  end: string;
}

const SINGLE = { placeholder: 'MM/DD/YYYY', mask: maskDate, read: readDate, minW: '9.5rem' };
const RANGE = {
  placeholder: 'MM/DD/YYYY - MM/DD/YYYY',
  mask: maskDateRange,
  read: readDateRange,
  minW: '16.5rem',
};

function DaysInput({ isRange, ...props }: MaskedProps<string> & PickerOptions & { isRange?: boolean }) {
  const { label, disabled, min, max, singleMonth } = props;
  const { placeholder, mask, read, minW } = isRange ? RANGE : SINGLE;
  const { input, frame, current, enter } = useMaskedText(props, {
    mask,
    read: (text) => read(text, { min, max }),
  });
  return (
    <FieldFrame {...frame}>
      {(aria) => (
        <Flex position="relative" align="center" w="full" minW={minW}>
          <Input {...input} {...aria} placeholder={placeholder} pe="10" />
          <CalendarButton
            {...{ label, disabled, min, max, singleMonth, isRange }}
            days={current ? current.split(' - ') : []}
            onPick={(days) => enter(showDates(days.join(' - ')))}
          />
        </Flex>
      )}
    </FieldFrame>
  );
}

/** Its value is yyyy-MM-dd, or empty. */
export function DateInput(props: MaskedProps<string> & PickerOptions) {
  return <DaysInput {...props} />;
}

export function DateRangeInput({ value, onChange, ...props }: MaskedProps<DateRange> & PickerOptions) {
  return (
    <DaysInput
      {...props}
      isRange
      value={[value.start, value.end].filter(Boolean).join(' - ')}
      onChange={(range) => {
        const [start = '', end = ''] = range.split(' - ');
        onChange({ start, end });
      }}
    />
  );
}

/** A browser keeps `type` as text where it has no time input. */
const hasTimeInput = () => Object.assign(document.createElement('input'), { type: 'time' }).type === 'time';

/** Its value is HH:mm on the 24-hour clock, or empty. */
export function TimeInput(props: MaskedProps<string>) {
  const [isNative] = useState(hasTimeInput);
  const { input, frame, enter, finish } = useMaskedText(props, { mask: maskTime, read: readTime });
  const typedIn = useRef<HTMLInputElement>(undefined);

  // The browser's input calls a half-typed time empty, and from empty to half typed it reports no change.
  function textOf(element: HTMLInputElement) {
    typedIn.current = element;
    return element.validity.badInput ? HALF_A_TIME : element.value;
  }
  function follow({ currentTarget }: SyntheticEvent<HTMLInputElement>) {
    const text = textOf(currentTarget);
    if (text !== input.value) enter(text);
  }
  // For the same reason React does not clear it when the form is reset.
  useEffect(() => {
    if (input.value === '' && typedIn.current?.validity.badInput) typedIn.current.value = '';
  }, [input.value]);

  return (
    <FieldFrame {...frame}>
      {(aria) =>
        isNative ? (
          <Input
            {...input}
            {...aria}
            type="time"
            value={input.value === HALF_A_TIME ? '' : input.value}
            onChange={follow}
            onKeyUp={follow}
            onBlur={({ currentTarget }) => finish(textOf(currentTarget))}
          />
        ) : (
          <Input {...input} {...aria} placeholder="HH:MM" />
        )
      }
    </FieldFrame>
  );
}
