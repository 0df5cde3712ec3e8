import { formatPhone } from '@hearthline/shared-api';
import { Box, FieldFrame, Flex, Input, maskPhone, RadioOptions, Stack } from '@hearthline/shared-ui';
import { useRef } from 'react';
import { MessageText } from '../message-text';
import type { EditorProps } from '../use-edit';
import { KeypressAnswers } from './keypress-answers';
import { Recording } from './recording';

const VOICE_TYPES = [
  ['TextToSpeech', 'Text to Speech'],
  ['Recording', 'Recording'],
] as const;

export function VoiceEditor(props: EditorProps) {
  const { value, edit, errors, disabled } = props;
  const voice = value.VoiceContent;
  const field = useRef<HTMLTextAreaElement>(null);
  const transferTo = voice.TransferToPhoneNumber ?? '';
  const transfer = (number: string) => edit('VoiceContent', { TransferToPhoneNumber: number || null });
  const isZeroTaken = voice.SurveyResponses.some(
    ({ Keypress, Response }) => Keypress === '0' && Response.trim(),
  );

  return (
    <Stack gap="4">
      <Flex role="radiogroup" aria-label="Voice type" gap="2" wrap="wrap">
        <RadioOptions
          options={VOICE_TYPES}
          value={voice.VoiceType}
          onChange={(VoiceType) => edit('VoiceContent', { VoiceType })}
          disabled={disabled}
        />
      </Flex>
      {voice.VoiceType === 'Recording' ? (
        <Recording {...props} />
      ) : (
        <MessageText
          label="Voice message"
          field={field}
          value={voice.Content}
          onChange={(Content) => edit('VoiceContent', { Content })}
          error={errors['VoiceContent.Content']}
          disabled={disabled}
        />
      )}
      {!props.withoutAnswers && <KeypressAnswers {...props} />}
      <Box maxW="sm">
        <FieldFrame
          label="Transfer to phone number"
          hint={`Optional. Listeners press ${isZeroTaken ? 'star' : '0'} to be put through.`}
          error={errors['VoiceContent.TransferToPhoneNumber']}
          disabled={disabled}
        >
          {(aria) => (
            <Input
              {...aria}
              type="tel"
              autoComplete="off"
              placeholder="(___) ___-____"
              // A stored number is ten bare digits.
              value={/^\d{10}$/.test(transferTo) ? formatPhone(transferTo) : transferTo}
              onChange={({ target }) =>
                transfer(
                  target.selectionStart === target.value.length ? maskPhone(target.value) : target.value,
                )
              }
            />
          )}
        </FieldFrame>
      </Box>
    </Stack>
  );
}
