import { NEW_PERSON, type ImportLayout, type ImportResult } from '@hearthline/shared-api';
import { Field, Select } from '@hearthline/shared-ui';
import type { ComponentProps } from 'react';
import { useTypeLabels } from '../../use-type-labels';
import { countOf } from './count-of';
import type { Answers } from './send-roster';

interface QuestionProps {
  label: string;
  placeholder: string;
  options: ComponentProps<typeof Select>['options'];
  value?: string | null;
  onAnswer: (value: string) => void;
}

function Question({ label, placeholder, options, value, onAnswer }: QuestionProps) {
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

interface FileQuestionsProps {
  layout: ImportLayout;
  result?: ImportResult;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

/** What the file leaves open as a whole. */
export function FileQuestions({ layout, result, answers, onAnswer }: FileQuestionsProps) {
  const { options: types } = useTypeLabels();
  const lacksTypes = result?.Rows.some(({ Action, Profile }) => Action === 'Refused' && !Profile.UserType);
  const hasTypes = layout.Columns.some(({ Field: field }) => field === 'UserType');
  const doubtful = result?.Rows.filter(({ Question: asked }) => asked).length ?? 0;
  return (
    <>
      {layout.Sheets.length > 1 && (
        <Question
          label="Sheet"
          placeholder="Choose a sheet"
          options={layout.Sheets}
          value={layout.Sheet}
          onAnswer={(sheet) => onAnswer({ sheet })}
        />
      )}
      {!hasTypes && (lacksTypes || answers.defaultType) && (
        <Question
          label="The file has no Type column. Who are these people?"
          placeholder="Choose a type"
          options={types}
          value={answers.defaultType}
          onAnswer={(defaultType) => onAnswer({ ...answers, defaultType })}
        />
      )}
      {result?.AmbiguousDate && (
        <Question
          label={`In dates such as ${result.AmbiguousDate}, which comes first?`}
          placeholder="Choose the order"
          options={[
            { value: 'month-first', label: 'The month, as in the US' },
            { value: 'day-first', label: 'The day' },
          ]}
          value={answers.dateOrder}
          onAnswer={(dateOrder) => onAnswer({ ...answers, dateOrder })}
        />
      )}
      {doubtful > 1 && (
        <Question
          label={`${countOf(doubtful, 'row')} may be people who are here already. Are they?`}
          placeholder=""
          options={[
            { value: 'each', label: 'I will answer for each row below' },
            { value: 'same', label: 'Yes, where only one profile has the name' },
            { value: NEW_PERSON, label: 'No, they are all different people' },
          ]}
          value={answers.otherMatches ?? 'each'}
          onAnswer={(given) =>
            onAnswer({
              ...answers,
              otherMatches: given === 'same' || given === NEW_PERSON ? given : undefined,
            })
          }
        />
      )}
    </>
  );
}
