import { Field, Select } from '@hearthline/shared-ui';
import type { ComponentProps } from 'react';
import type { Answers } from './send-file';

interface QuestionProps {
  label: string;
  placeholder: string;
  options: ComponentProps<typeof Select>['options'];
  value?: string | null;
  onAnswer: (value: string) => void;
}

export function Question({ label, placeholder, options, value, onAnswer }: QuestionProps) {
  return (
    <Field.Root maxW="xl">
      <Field.Label>{label}</Field.Label>
      <Select
        width="min(22rem, 100%)"
        options={options}
        placeholder={value ? undefined : placeholder}
        value={value ?? ''}
        onChange={({ target }) => onAnswer(target.value)}
      />
    </Field.Root>
  );
}

interface DateOrderQuestionProps {
  /** A date that the file leaves open to two readings, if it has one. */
  date: string | null;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

export function DateOrderQuestion({ date, answers, onAnswer }: DateOrderQuestionProps) {
  if (!date) return null;
  return (
    <Question
      label={`In dates such as ${date}, which comes first?`}
      placeholder="Choose the order"
      options={[
        { value: 'month-first', label: 'The month, as in the US' },
        { value: 'day-first', label: 'The day' },
      ]}
      value={answers.dateOrder}
      onAnswer={(dateOrder) => onAnswer({ ...answers, dateOrder })}
    />
  );
}
