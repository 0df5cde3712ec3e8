import { Field, Flex, Text } from '@chakra-ui/react';
import { type ReactNode, useId } from 'react';
import { LengthCounter } from './length-counter';

export interface FrameProps {
  label: string;
  hint?: ReactNode;
  required?: boolean;
  disabled?: boolean;
}

interface FieldFrameProps extends FrameProps {
  error?: string;
  counter?: { length: number; max: number };
  /** Draws the control, which takes the given attributes. */
  children: (attributes: { 'aria-describedby'?: string; 'aria-required'?: boolean }) => ReactNode;
}

/** A control's label, hint, counter and error, tied to it for screen readers. */
export function FieldFrame({ label, hint, required, disabled, error, counter, children }: FieldFrameProps) {
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`, counter && `${id}-counter`].filter(
    Boolean,
  );
  return (
    <Field.Root invalid={Boolean(error)} disabled={disabled}>
      <Flex w="full" justify="space-between" align="baseline" gap="2">
        <Flex gap="1" textStyle="sm">
          <Field.Label>{label}</Field.Label>
          {required && (
            <Text as="span" color="fg.muted" aria-hidden>
              *
            </Text>
          )}
        </Flex>
        {counter && <LengthCounter id={`${id}-counter`} {...counter} />}
      </Flex>
      {children({ 'aria-describedby': describedBy.join(' ') || undefined, 'aria-required': required })}
      <Field.ErrorText>
        <span id={`${id}-error`}>{error}</span>
      </Field.ErrorText>
      {hint && (
        <Text id={`${id}-hint`} textStyle="xs" color="fg.muted">
          {hint}
        </Text>
      )}
    </Field.Root>
  );
}
