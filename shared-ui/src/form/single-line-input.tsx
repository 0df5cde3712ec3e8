import { Input } from '@chakra-ui/react';
import type { ClipboardEvent, Ref } from 'react';
import type { FieldValues } from 'react-hook-form';
import { FieldFrame, type FrameProps } from './field-frame';
import { type FieldProps, useField } from './fields';
import { toSingleLine } from './to-single-line';

interface LineOptions {
  /** Shows a counter, and cuts what does not fit. */
  maxLength?: number;
  placeholder?: string;
}

interface SingleLineInputProps extends FrameProps, LineOptions {
  value: string;
  onChange: (value: string) => void;
  onBlur?: () => void;
  error?: string;
  name?: string;
  ref?: Ref<HTMLInputElement>;
}

export function SingleLineInput({
  label,
  hint,
  required,
  disabled,
  error,
  onChange,
  ...input
}: SingleLineInputProps) {
  const { value, maxLength: max } = input;

  /** Only the pasted text is cut, never what stands after it. */
  function paste(event: ClipboardEvent<HTMLInputElement>) {
    event.preventDefault();
    const field = event.currentTarget;
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    const room = (max ?? Infinity) - value.length + end - start;
    field.setRangeText(toSingleLine(event.clipboardData.getData('text'), room), start, end, 'end');
    onChange(field.value);
  }

  const counter = max === undefined ? undefined : { length: value.length, max };
  return (
    <FieldFrame {...{ label, hint, required, disabled, error, counter }}>
      {(aria) => (
        <Input
          {...input}
          {...aria}
          autoComplete="off"
          onPaste={paste}
          onChange={({ target }) => onChange(toSingleLine(target.value, max))}
        />
      )}
    </FieldFrame>
  );
}

export function SingleLineField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output> & LineOptions,
) {
  const { input, frame } = useField(props);
  return (
    <SingleLineInput {...input} {...frame} maxLength={props.maxLength} placeholder={props.placeholder} />
  );
}
