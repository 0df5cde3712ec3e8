import { type ImportQuestion, NEW_PERSON } from '@hearthline/shared-api/people';
import { Box, Select } from '@hearthline/shared-ui';

interface MatchQuestionProps {
  line: number;
  question: ImportQuestion;
  value: string;
  onAnswer: (answer: string) => void;
}

export function MatchQuestion({ line, question, value, onAnswer }: MatchQuestionProps) {
  return (
    <Box mt="1">
      <Select
        aria-label={`Is line ${line} the same person?`}
        placeholder={value ? undefined : 'Choose an answer'}
        options={[
          ...question.Candidates.map(({ ProfileId, Description }) => ({
            value: ProfileId,
            label: `Yes: ${Description}`,
          })),
          { value: NEW_PERSON, label: 'No: add a new profile' },
        ]}
        value={value}
        onChange={({ target }) => onAnswer(target.value)}
      />
    </Box>
  );
}
