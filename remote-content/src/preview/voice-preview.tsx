import { formatPhone, type Language } from '@hearthline/shared-api';
import type { ContentDraft } from '@hearthline/shared-api/content';
import { CHANNEL_ICONS, Text } from '@hearthline/shared-ui';
import { RecordingPlayer } from '../editors/files/recording-player';
import { useSigning } from '../editors/use-signing';
import { NothingYet, PhoneFrame } from './phone-frame';
import { ReadAloud } from './read-aloud';

interface VoicePreviewProps {
  voice: ContentDraft['VoiceContent'];
  text: string;
  language: Language;
}

export function VoicePreview({ voice, text, language }: VoicePreviewProps) {
  const file = voice.VoiceType === 'Recording' ? voice.VoiceRecording : null;
  const { aroundRecording } = useSigning();
  const answers = voice.SurveyResponses.filter(({ Response }) => Response.trim());
  const prompts = answers.map(({ Keypress, Response }) => `Press ${Keypress} for ${Response.trim()}.`);
  return (
    <PhoneFrame label="Voice preview" icon={CHANNEL_ICONS.Voice} caption="Voice call">
      {file ? (
        <>
          <Text>{aroundRecording.opening}</Text>
          <Text>{file.FileName}</Text>
          <RecordingPlayer file={file} />
          <Text>{aroundRecording.closing}</Text>
        </>
      ) : text ? (
        <Text dir="auto" whiteSpace="pre-wrap">
          {text}
        </Text>
      ) : (
        <NothingYet />
      )}
      {prompts.length > 0 && (
        <Text color="fg.muted" whiteSpace="pre-wrap">
          {prompts.join('\n')}
        </Text>
      )}
      {voice.TransferToPhoneNumber && (
        <Text color="fg.muted">
          Listeners can be put through to{' '}
          <Text as="span" whiteSpace="nowrap">
            {formatPhone(voice.TransferToPhoneNumber)}
          </Text>
          .
        </Text>
      )}
      {!file && text && (
        <ReadAloud text={[text, ...(language === 'English' ? prompts : [])].join('\n')} language={language} />
      )}
    </PhoneFrame>
  );
}
