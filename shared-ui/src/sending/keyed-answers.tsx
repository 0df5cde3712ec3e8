import { Button, Flex, IconButton, Input, Text } from '@chakra-ui/react';
import { type Choice, KEYPRESS_ANSWER_LENGTH } from '@hearthline/shared-api/events';
import { Plus, X } from 'lucide-react';

const KEYS = [...'1234567890'];

interface KeyedAnswersProps {
  value: Choice[];
  onChange: (answers: Choice[]) => void;
  labelOf: (key: string) => string;
  error?: string;
  disabled?: boolean;
}

/** A row for each answer, and a button that adds one. The caller stacks them, and names the group. */
export function KeyedAnswers({ value: answers, onChange, labelOf, error, disabled }: KeyedAnswersProps) {
  // An answer keeps its key when another is removed, since the message may name it.
  const free = KEYS.find((key) => !answers.some(({ Keypress }) => Keypress === key));
  const add = (Keypress: string) =>
    onChange(
      [...answers, { Keypress, Response: '' }].sort(
        (a, b) => KEYS.indexOf(a.Keypress) - KEYS.indexOf(b.Keypress),
      ),
    );

  return (
    <>
      {answers.map(({ Keypress, Response }, at) => (
        <Flex key={at} align="center" gap="2">
          <Text flexShrink="0" w="20" color="fg.muted" aria-hidden>
            {labelOf(Keypress)}
          </Text>
          <Input
            aria-label={labelOf(Keypress)}
            autoComplete="off"
            maxLength={KEYPRESS_ANSWER_LENGTH}
            disabled={disabled}
            value={Response}
            onChange={({ target }) => onChange(answers.with(at, { Keypress, Response: target.value }))}
          />
          <IconButton
            size="sm"
            variant="ghost"
            aria-label={`Remove answer ${Keypress}`}
            disabled={disabled}
            onClick={() => onChange(answers.toSpliced(at, 1))}
          >
            <X />
          </IconButton>
        </Flex>
      ))}
      {error && (
        <Text role="alert" textStyle="xs" color="fg.error">
          {error}
        </Text>
      )}
      {free && (
        <Button size="xs" variant="outline" alignSelf="start" disabled={disabled} onClick={() => add(free)}>
          <Plus aria-hidden /> Add answer
        </Button>
      )}
    </>
  );
}
