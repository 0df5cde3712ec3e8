import { ANSWERS_OF, type CallContent } from '@hearthline/shared-api/followup';
import { Button, Flex, Stack, StatusBadge, Text } from '@hearthline/shared-ui';
import { Check, Flag } from 'lucide-react';
import type { CallWork } from './use-call-work';

function Choices({
  question,
  answer,
  onAnswer,
}: {
  question: CallContent;
  answer: string;
  onAnswer: (answer: string) => void;
}) {
  return (
    <Flex role="group" aria-label={question.MessageContent} gap="1.5">
      {ANSWERS_OF[question.ResponseType].map((choice) => {
        const isChosen = choice === answer;
        return (
          <Button
            key={choice}
            size="sm"
            minW="11"
            px="2.5"
            variant={isChosen ? 'surface' : 'outline'}
            colorPalette={isChosen ? 'brand' : 'gray'}
            aria-pressed={isChosen}
            onClick={() => onAnswer(isChosen ? '' : choice)}
          >
            {isChosen && <Check aria-hidden />}
            {choice}
          </Button>
        );
      })}
    </Flex>
  );
}

const Say = ({ words }: { words: string }) => words && <Text fontStyle="italic">“{words}”</Text>;

/** The questions with their answers. While a nurse makes the call, it is her script and her form. */
export function CallScript({ work, isForm }: { work: CallWork; isForm: boolean }) {
  const { call } = work;
  return (
    <Stack gap="2" textStyle="sm">
      {isForm && (
        <>
          <Text color="fg.muted">Make sure who is answering before you go on.</Text>
          <Say words={call.Greeting} />
        </>
      )}
      <Stack as="ol" gap="0" aria-label="Questions">
        {call.SurveyCallContent.map((question) => {
          const answer = work.valueOf(question.ContentId);
          const isFlagged = question.FlaggedResponses.includes(answer);
          return (
            <Flex
              as="li"
              key={question.ContentId}
              py="2"
              gapX="4"
              gapY="1.5"
              align="center"
              wrap="wrap"
              borderBottomWidth="1px"
            >
              <Text
                flex="1 1 14rem"
                minW="0"
                overflowWrap="anywhere"
                fontWeight={isFlagged ? 'semibold' : undefined}
              >
                {question.Ordinal}. {question.MessageContent}
              </Text>
              <Flex gap="2" align="center" wrap="wrap">
                {isFlagged && (
                  <StatusBadge tone="error" icon={Flag}>
                    Flagged
                  </StatusBadge>
                )}
                {isForm ? (
                  <Choices
                    question={question}
                    answer={answer}
                    onAnswer={(given) => work.change(question.ContentId, given)}
                  />
                ) : answer ? (
                  <Text fontWeight="semibold">
                    {question.ResponseType === 'Rating' ? `${answer} of 5` : answer}
                  </Text>
                ) : (
                  call.HasStarted && <Text color="fg.muted">No answer</Text>
                )}
              </Flex>
            </Flex>
          );
        })}
      </Stack>
      {isForm && <Say words={call.Farewell} />}
    </Stack>
  );
}
