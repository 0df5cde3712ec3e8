import { Flex, Input } from '@chakra-ui/react';
import { useState } from 'react';
import { FieldFrame } from '../form/field-frame';
import { CalendarButton } from './calendar-button';
import {
  INVALID_TIME,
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
  // The browser's own input reports a half-written time as empty.
  const [isPartial, setPartial] = useState(false);
  const { input, frame, current } = useMaskedText(props, { mask: maskTime, read: readTime });
  return (
    <FieldFrame {...frame} error={isPartial && !current ? INVALID_TIME : frame.error}>
      {(aria) => (
        <Input
          {...input}
          {...aria}
          type={isNative ? 'time' : 'text'}
          placeholder="HH:MM"
          onBlur={({ target }) => {
            setPartial(target.validity.badInput);
            input.onBlur();
          }}
        />
      )}
    </FieldFrame>
  );
}
