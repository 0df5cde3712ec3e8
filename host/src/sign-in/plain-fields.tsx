import { Box, Button, Field, Input } from '@hearthline/shared-ui/core';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import type { PlainForm } from './use-plain-form';

interface PlainFieldProps extends Omit<ComponentProps<typeof Input>, 'form'> {
  form: PlainForm;
  name: string;
  label: string;
  hint?: string;
  /** A button inside the input's far end. */
  addOn?: ReactNode;
}

export function PlainField({ form, name, label, hint, addOn, ...input }: PlainFieldProps) {
  const id = useId();
  const problem = form.problems[name];
  return (
    <Field.Root invalid={Boolean(problem)}>
      <Field.Label>{label}</Field.Label>
      <Box position="relative" w="full">
        <Input
          name={name}
          size="lg"
          autoCapitalize="none"
          spellCheck={false}
          aria-describedby={problem || hint ? id : undefined}
          onChange={() => form.clearProblem(name)}
          {...input}
        />
        {addOn}
      </Box>
      <Field.ErrorText>
        <span id={id}>{problem}</span>
      </Field.ErrorText>
      {hint && !problem && (
        <Box id={id} textStyle="xs" color="fg.muted">
          {hint}
        </Box>
      )}
    </Field.Root>
  );
}

export function PasswordField(props: PlainFieldProps) {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button
      variant="ghost"
      size="xs"
      position="absolute"
      top="1.5"
      right="1.5"
      onClick={() => setShown(!isShown)}
    >
      {isShown ? 'Hide' : 'Show'}
    </Button>
  );
  return <PlainField type={isShown ? 'text' : 'password'} pe="16" addOn={toggle} {...props} />;
}

export function CodeField(props: PlainFieldProps) {
  return (
    <PlainField
      inputMode="numeric"
      autoComplete="one-time-code"
      letterSpacing="0.15em"
      fontVariantNumeric="tabular-nums"
      {...props}
    />
  );
}

export function SubmitButton({ form, children }: { form: PlainForm; children: string }) {
  return (
    <Button type="submit" size="lg" mt="1" loading={form.isSubmitting} loadingText={children}>
      {children}
    </Button>
  );
}
