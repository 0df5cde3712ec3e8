import { KeyedAnswers, Stack, Text } from '@hearthline/shared-ui';
import type { EditorProps } from '../use-edit';

const PATH = 'VoiceContent.SurveyResponses';

export function KeypressAnswers({ value, edit, errors, disabled }: EditorProps) {
  const error = Object.entries(errors).find(([path, message]) => message && path.startsWith(PATH))?.[1];

  return (
    <Stack gap="2" role="group" aria-label="Keypress answers" textStyle="sm">
      <div>
        <Text fontWeight="medium">Keypress answers</Text>
        <Text textStyle="xs" color="fg.muted">
          Optional. They are read out after the message, and the report shows who pressed what.
        </Text>
      </div>
      <KeyedAnswers
        value={value.VoiceContent.SurveyResponses}
        onChange={(SurveyResponses) => edit('VoiceContent', { SurveyResponses })}
        labelOf={(key) => `Press ${key} for`}
        error={error}
        disabled={disabled}
      />
    </Stack>
  );
}
