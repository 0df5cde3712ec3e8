import { KEYPRESS_ANSWER_LENGTH } from '@hearthline/shared-api';
import { Button, Flex, IconButton, Input, Stack, Text } from '@hearthline/shared-ui';
import { Plus, X } from 'lucide-react';
import type { EditorProps } from '../use-edit';

const KEYS = [...'1234567890'];
const PATH = 'VoiceContent.SurveyResponses';

export function KeypressAnswers({ value, edit, errors, disabled }: EditorProps) {
  const answers = value.VoiceContent.SurveyResponses;
  const set = (SurveyResponses: typeof answers) => edit('VoiceContent', { SurveyResponses });
  // An answer keeps its key when another is removed, since the message may name it.
  const free = KEYS.find((key) => !answers.some(({ Keypress }) => Keypress === key));
  const error = Object.entries(errors).find(([path, message]) => message && path.startsWith(PATH))?.[1];
  const add = (Keypress: string) =>
    set(
      [...answers, { Keypress, Response: '' }].sort(
        (a, b) => KEYS.indexOf(a.Keypress) - KEYS.indexOf(b.Keypress),
      ),
    );

  return (
    <Stack gap="2" role="group" aria-label="Keypress answers" textStyle="sm">
      <div>
        <Text fontWeight="medium">Keypress answers</Text>
        <Text textStyle="xs" color="fg.muted">
          Optional. They are read out after the message, and the report shows who pressed what.
        </Text>
      </div>
      {answers.map(({ Keypress, Response }, at) => (
        <Flex key={at} align="center" gap="2">
          <Text flexShrink="0" w="20" color="fg.muted" aria-hidden>
            Press {Keypress} for
          </Text>
          <Input
            aria-label={`Press ${Keypress} for`}
            maxLength={KEYPRESS_ANSWER_LENGTH}
            disabled={disabled}
            value={Response}
            onChange={({ target }) => set(answers.with(at, { Keypress, Response: target.value }))}
          />
          <IconButton
            size="sm"
            variant="ghost"
            aria-label={`Remove answer ${Keypress}`}
            disabled={disabled}
            onClick={() => set(answers.toSpliced(at, 1))}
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
    </Stack>
  );
}
