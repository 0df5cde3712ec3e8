import { type FieldValues, useController } from 'react-hook-form';
import { type FieldProps, useField } from '../form/fields';
import { useHalfTypedCheck } from '../form/half-typed';
import { DateInput, type DateRange, DateRangeInput, type PickerOptions, TimeInput } from './date-inputs';
import { readDate, readDateRange, readTime } from './masks';

// Text that is no date or time goes into the form as it is, and the form is not saved while it is there.

const isDay = (text: string) => /^\d{4}-\d\d-\d\d/.test(text);

/** Its value is yyyy-MM-dd, or empty. */
export function DateField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output> & PickerOptions,
) {
  const { min, max, singleMonth } = props;
  const { input, frame } = useField(props);
  useHalfTypedCheck(props, (value) => {
    const text = String(value ?? '');
    return isDay(text) ? undefined : readDate(text, { min, max }).problem;
  });
  return <DateInput {...input} {...frame} {...{ min, max, singleMonth }} onInvalid={input.onChange} />;
}

/** Its value is `{ start, end }`. */
export function DateRangeField<Values extends FieldValues, Output>({
  control,
  name,
  ...props
}: FieldProps<Values, Output> & PickerOptions) {
  const { field, fieldState } = useController({ control, name });
  const errors = fieldState.error as (Partial<Record<keyof DateRange, Error>> & Partial<Error>) | undefined;
  useHalfTypedCheck({ control, name, disabled: props.disabled }, (value) => {
    const { start = '', end } = (value ?? {}) as Partial<DateRange>;
    return end ? undefined : readDateRange(start, props).problem;
  });
  return (
    <DateRangeInput
      {...field}
      {...props}
      value={field.value ?? { start: '', end: '' }}
      error={errors?.message ?? errors?.start?.message ?? errors?.end?.message}
      onInvalid={(text) => field.onChange({ start: text, end: '' })}
    />
  );
}

/** Its value is HH:mm, or empty. */
export function TimeField<Values extends FieldValues, Output>(props: FieldProps<Values, Output>) {
  const { input, frame } = useField(props);
  useHalfTypedCheck(props, (value) => readTime(String(value ?? '')).problem);
  return <TimeInput {...input} {...frame} onInvalid={input.onChange} />;
}
