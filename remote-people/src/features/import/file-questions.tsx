import { type ImportResult, NEW_PERSON } from '@hearthline/shared-api/people';
import { type Answers, countOf, DateOrderQuestion, Question } from '@hearthline/shared-ui/import';
import { useTypeLabels } from '../../profile/use-type-labels';

interface FileQuestionsProps {
  result: ImportResult;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

/** What the file leaves open as a whole. */
export function FileQuestions({ result, answers, onAnswer }: FileQuestionsProps) {
  const { options: types } = useTypeLabels();
  const lacksTypes = result.Rows.some(({ Action, Profile }) => Action === 'Refused' && !Profile.UserType);
  const hasTypes = result.Columns.some(({ Field: field }) => field === 'UserType');
  const doubtful = result.Rows.filter(({ Question: asked }) => asked).length;
  return (
    <>
      {!hasTypes && (lacksTypes || answers.defaultType) && (
        <Question
          label="The file has no Type column. Who are these people?"
          placeholder="Choose a type"
          options={types}
          value={answers.defaultType}
          onAnswer={(defaultType) => onAnswer({ ...answers, defaultType })}
        />
      )}
      <DateOrderQuestion date={result.AmbiguousDate} answers={answers} onAnswer={onAnswer} />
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
