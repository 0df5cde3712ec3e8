import { whyNotWav } from '@hearthline/shared-api';
import {
  EMPTY_FILE,
  MAX_FILE_NAME_LENGTH,
  MAX_RECORDING_BYTES,
  type MessageFile,
  RECORDING_TOO_LARGE,
} from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';
import { Button, Flex, Notice, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import { FileButton } from '../files/file-button';
import { newFile, readMessageFile } from '../files/message-file';
import { RecordingPlayer } from '../files/recording-player';
import type { EditorProps } from '../use-edit';
import { Microphone } from './microphone';
import { Studio } from './studio';
import { toWav } from './to-wav';

const NOT_SOUND = 'This file could not be read as a recording. Choose a wav, mp3 or m4a file.';
const TOO_LONG = 'The recording is too long. It can last about five minutes.';

/** A file is judged by its content. Any sound that is not plain wav is converted. */
async function readRecording(name: string, content: Blob): Promise<MessageFile> {
  if (content.size === 0) throw new Error(EMPTY_FILE);
  if (content.size > MAX_RECORDING_BYTES) throw new Error(RECORDING_TOO_LARGE);
  const isWav = !whyNotWav(new Uint8Array(await content.arrayBuffer()));
  const wav = isWav ? content : await toWav(content).catch(() => Promise.reject(new Error(NOT_SOUND)));
  if (wav.size > MAX_RECORDING_BYTES) throw new Error(TOO_LONG);
  const wavName = isWav ? name : `${name.replace(/\.\w{1,5}$/, '')}.wav`;
  return readMessageFile(wavName.slice(-MAX_FILE_NAME_LENGTH), wav);
}

export function Recording({ value, edit, errors, disabled }: EditorProps) {
  const { info } = useActiveSession();
  const time = useAccountTime();
  const file = value.VoiceContent.VoiceRecording;
  const [refusal, setRefusal] = useState<string>();
  const error = refusal ?? errors['VoiceContent.VoiceRecording'];
  const recordedName = () => `Recorded-Message-${time.today()}.wav`;

  function set(VoiceRecording: MessageFile | null) {
    setRefusal(undefined);
    edit('VoiceContent', { VoiceRecording });
  }
  const take = (name: string, content: Blob) =>
    void readRecording(name, content).then(set, ({ message }: Error) => setRefusal(message));

  return (
    <Stack gap="3">
      <Stack gap="3" p="4" bg="bg.subtle" borderWidth="1px" borderRadius="l2" textStyle="sm">
        {file && (file.Data || file.DocumentId) ? (
          <>
            <Flex align="center" justify="space-between" gap="2">
              <Text fontWeight="medium" overflowWrap="anywhere">
                {file.FileName}
              </Text>
              <Button
                size="xs"
                variant="outline"
                aria-label="Remove recording"
                disabled={disabled}
                onClick={() => set(null)}
              >
                <Trash2 aria-hidden /> Remove
              </Button>
            </Flex>
            <RecordingPlayer file={file} />
          </>
        ) : (
          <>
            <Text color="fg.muted">
              Record by phone or with this device, or upload a wav, mp3 or m4a file of up to 10 MB.
            </Text>
            <Flex gap="2" wrap="wrap">
              {info.RecordingStudioNumber && (
                <Studio disabled={disabled} onRecorded={(data) => set(newFile(recordedName(), data))} />
              )}
              <Microphone disabled={disabled} onRecorded={(wav) => take(recordedName(), wav)} />
              <FileButton
                label="Recording to upload"
                accept="audio/*,.wav,.mp3,.m4a"
                disabled={disabled}
                onFiles={([sound]) => sound && take(sound.name, sound)}
              >
                <Upload aria-hidden /> Upload a recording
              </FileButton>
            </Flex>
          </>
        )}
      </Stack>
      {error && <Notice status="error">{error}</Notice>}
    </Stack>
  );
}
