import {
  ANSWERS_OF,
  flaggedBy,
  NO_FLAG,
  patternOf,
  type ResponseType,
} from '@hearthline/shared-api/followup';
import { Checkbox, Fieldset, Flex, SelectField, useController, useWatch } from '@hearthline/shared-ui';
import type { QuestionForm } from './question-values';

const TYPES: { value: ResponseType; label: string }[] = [
  { value: 'Binary', label: 'Binary: Yes or No' },
  { value: 'Rating', label: 'Rating: 1 to 5' },
];

export function AnswerFields({ form: { control } }: { form: QuestionForm }) {
  const type = useWatch({ control, name: 'ResponseType' });
  const { field, fieldState } = useController({ control, name: 'SurveyContentResponsePattern' });
  const flagged = flaggedBy(field.value, type) ?? [];

  function flag(answer: string, isFlagged: boolean) {
    const answers = ANSWERS_OF[type].filter((one) => (one === answer ? isFlagged : flagged.includes(one)));
    // That nothing flags has to be said, not left over.
    field.onChange(answers.length > 0 ? patternOf(answers) : '');
  }

  return (
    <>
      {/* The keys 1 and 2 mean other things in a rating, so the flags are chosen again. */}
      <div onChange={() => field.onChange('')}>
        <SelectField
          control={control}
          name="ResponseType"
          label="Response Type"
          options={TYPES}
          hint="Patients are told how to answer, so the question need not say it."
        />
      </div>
      <Fieldset.Root invalid={fieldState.invalid}>
        <Fieldset.Legend>Answers that flag the call</Fieldset.Legend>
        <Flex mt="2" columnGap="5" rowGap="2" wrap="wrap">
          {ANSWERS_OF[type].map((answer) => (
            <Checkbox
              key={answer}
              checked={flagged.includes(answer)}
              onChange={(isFlagged) => flag(answer, isFlagged)}
            >
              {answer}
            </Checkbox>
          ))}
          <Checkbox
            checked={field.value === NO_FLAG}
            onChange={(isNone) => field.onChange(isNone ? NO_FLAG : '')}
          >
            None of them
          </Checkbox>
        </Flex>
        <Fieldset.ErrorText mt="2">{fieldState.error?.message}</Fieldset.ErrorText>
        <Fieldset.HelperText mt="2" textStyle="xs">
          A flagged answer mails an alert at once, and the call waits for a nurse’s review.
        </Fieldset.HelperText>
      </Fieldset.Root>
    </>
  );
}
