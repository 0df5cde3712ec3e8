import { Field, Input, type InputProps, Textarea } from '@chakra-ui/react';
import { formatPhone, INVALID_PHONE, OptionalPhone } from '@hearthline/shared-api';
import { type Control, type FieldPath, type FieldValues, useController } from 'react-hook-form';
import * as v from 'valibot';
import { Checkbox } from './checkbox';
import { FieldFrame, type FrameProps } from './field-frame';
import { useHalfTypedCheck } from './half-typed';
import { maskPhone } from './mask-phone';
import { type Option, Select } from './select';

export interface FieldProps<Values extends FieldValues, Output> extends FrameProps {
  control: Control<Values, unknown, Output>;
  name: FieldPath<Values>;
}

interface TextProps {
  /** Shows a counter. Longer text is kept, for the schema to refuse, so that a paste is never cut unseen. */
  maxLength?: number;
  placeholder?: string;
}

export function useField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output>,
  max?: number,
) {
  const { control, name, label, hint, required, disabled } = props;
  const { field, fieldState } = useController({ control, name });
  const value = String(field.value ?? '');
  const counter = max === undefined ? undefined : { length: value.length, max };
  return {
    input: { ...field, value },
    frame: { label, hint, required, disabled, counter, error: fieldState.error?.message },
  };
}

export function TextField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output> &
    TextProps &
    Pick<InputProps, 'type' | 'autoComplete' | 'inputMode' | 'min' | 'max'>,
) {
  const { maxLength, placeholder, type, autoComplete = 'off', inputMode, min, max } = props;
  const { input, frame } = useField(props, maxLength);
  return (
    <FieldFrame {...frame}>
      {(aria) => <Input {...input} {...aria} {...{ placeholder, type, autoComplete, inputMode, min, max }} />}
    </FieldFrame>
  );
}

export function TextareaField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output> & TextProps & { rows?: number },
) {
  const { input, frame } = useField(props, props.maxLength);
  return (
    <FieldFrame {...frame}>
      {(aria) => <Textarea {...input} {...aria} placeholder={props.placeholder} rows={props.rows ?? 4} />}
    </FieldFrame>
  );
}

export function SelectField<Values extends FieldValues, Output>(
  props: FieldProps<Values, Output> & { options: readonly Option[]; placeholder?: string },
) {
  const { input, frame } = useField(props);
  return (
    <FieldFrame {...frame}>
      {(aria) => <Select {...input} {...aria} options={props.options} placeholder={props.placeholder} />}
    </FieldFrame>
  );
}

/** Its value is the text as shown, which the phone schemas of shared-api read. Start it with `formatPhone`. */
export function PhoneField<Values extends FieldValues, Output>(props: FieldProps<Values, Output>) {
  const { input, frame } = useField(props);
  useHalfTypedCheck(props, (text) => (v.is(OptionalPhone, text) ? undefined : INVALID_PHONE));
  return (
    <FieldFrame {...frame}>
      {(aria) => (
        <Input
          {...input}
          {...aria}
          type="tel"
          autoComplete="off"
          placeholder="(___) ___-____"
          // Rewriting the text during an edit in its middle would throw the caret to the end.
          onChange={({ target }) =>
            input.onChange(
              target.selectionStart === target.value.length ? maskPhone(target.value) : target.value,
            )
          }
          onBlur={() => {
            const formatted = formatPhone(input.value);
            if (formatted !== input.value) input.onChange(formatted);
            input.onBlur();
          }}
        />
      )}
    </FieldFrame>
  );
}

export function CheckboxField<Values extends FieldValues, Output>(
  props: Omit<FieldProps<Values, Output>, 'required'>,
) {
  const { control, name, label, hint, disabled } = props;
  const { field, fieldState } = useController({ control, name });
  return (
    <Field.Root invalid={fieldState.invalid} disabled={disabled} gap="0.5">
      <Checkbox
        name={field.name}
        checked={Boolean(field.value)}
        onChange={field.onChange}
        inputRef={field.ref}
      >
        {label}
      </Checkbox>
      <Field.ErrorText>{fieldState.error?.message}</Field.ErrorText>
      {hint && <Field.HelperText ps="1.875rem">{hint}</Field.HelperText>}
    </Field.Root>
  );
}
