import { type Choice, KEYPRESS_ANSWER_LENGTH, replyInstructions } from '@hearthline/shared-api';
import { Box, Button, Flex, IconButton, Input, Notice, Section, Stack, Text } from '@hearthline/shared-ui';
import { Plus, X } from 'lucide-react';
import { answersOf, type StepProps } from '../event-values';

const KEYS = [...'1234567890'];

export function SurveyAnswers({ values, change, problems }: StepProps) {
  const answers = values.SurveyResponses;
  const choices = answersOf(values);
  const set = (SurveyResponses: Choice[]) => change({ SurveyResponses });
  // An answer keeps its key when another is removed, since the question may name it.
  const free = KEYS.find((key) => !answers.some(({ Keypress }) => Keypress === key));
  const add = (Keypress: string) =>
    set(
      [...answers, { Keypress, Response: '' }].sort(
        (a, b) => KEYS.indexOf(a.Keypress) - KEYS.indexOf(b.Keypress),
      ),
    );

  return (
    <Section
      title="Answers"
      description="People press the key in a call, text the digit or the words, or follow a link in the e-mail."
    >
      <Stack gap="2" textStyle="sm">
        {answers.map(({ Keypress, Response }, at) => (
          <Flex key={Keypress} align="center" gap="2">
            <Text flexShrink="0" w="16" color="fg.muted" aria-hidden>
              Answer {Keypress}
            </Text>
            <Input
              aria-label={`Answer ${Keypress}`}
              autoComplete="off"
              maxLength={KEYPRESS_ANSWER_LENGTH}
              value={Response}
              onChange={({ target }) => set(answers.with(at, { Keypress, Response: target.value }))}
            />
            <IconButton
              size="sm"
              variant="ghost"
              aria-label={`Remove answer ${Keypress}`}
              onClick={() => set(answers.toSpliced(at, 1))}
            >
              <X />
            </IconButton>
          </Flex>
        ))}
        {problems.SurveyResponses && <Notice status="error">{problems.SurveyResponses}</Notice>}
        {free && (
          <Button size="xs" variant="outline" alignSelf="start" onClick={() => add(free)}>
            <Plus aria-hidden /> Add answer
          </Button>
        )}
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
