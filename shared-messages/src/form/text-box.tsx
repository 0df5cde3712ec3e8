import { FieldFrame, Input, Textarea } from '@hearthline/shared-ui';

interface TextBoxProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  error?: string;
  hint?: string;
  required?: boolean;
  /** Shows a counter. Longer text is kept and refused, so that a paste is never cut unseen. */
  maxLength?: number;
  /** Makes it a box of several lines. */
  rows?: number;
  placeholder?: string;
  inputMode?: 'email';
}

export function TextBox({
  value,
  onChange,
  maxLength,
  rows,
  placeholder,
  inputMode,
  ...frame
}: TextBoxProps) {
  const control = {
    value,
    placeholder,
    inputMode,
    autoComplete: 'off',
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <FieldFrame {...frame} counter={maxLength ? { length: value.length, max: maxLength } : undefined}>
      {(aria) => (rows ? <Textarea {...aria} {...control} rows={rows} /> : <Input {...aria} {...control} />)}
    </FieldFrame>
  );
}
