import { replyInstructions } from '@hearthline/shared-api/events';
import { Box, KeyedAnswers, Section, Stack, Text } from '@hearthline/shared-ui';
import { answersOf } from '../values/message-values';
import type { FormProps } from './use-message-form';

export function SurveyAnswers({ form: { values, change, problems } }: FormProps) {
  const choices = answersOf(values);

  return (
    <Section
      title="Answers"
      description="People press the key in a call, text the digit or the words, or follow a link in the e-mail."
    >
      <Stack gap="2" textStyle="sm">
        <KeyedAnswers
          value={values.SurveyResponses}
          onChange={(SurveyResponses) => change({ SurveyResponses })}
          labelOf={(key) => `Answer ${key}`}
          error={problems.SurveyResponses}
        />
        {values.smsSelected && choices.length > 0 && (
          <Box mt="2" p="3" bg="bg.muted" borderRadius="l2">
            <Text textStyle="xs" color="fg.muted">
              The text will end with
            </Text>
            <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
              {replyInstructions({ choices }, values.SourceLanguage)}
            </Text>
          </Box>
        )}
      </Stack>
    </Section>
  );
}
