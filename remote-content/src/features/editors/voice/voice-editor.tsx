import { formatPhone } from '@hearthline/shared-api';
import { Box, chakra, FieldFrame, Flex, Input, maskPhone, Stack } from '@hearthline/shared-ui';
import { useId, useRef } from 'react';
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
  const group = useId();
  const transferTo = voice.TransferToPhoneNumber ?? '';
  const transfer = (number: string) => edit('VoiceContent', { TransferToPhoneNumber: number || null });
  const isZeroTaken = voice.SurveyResponses.some(
    ({ Keypress, Response }) => Keypress === '0' && Response.trim(),
  );

  return (
    <Stack gap="4">
      <Flex role="radiogroup" aria-label="Voice type" gap="2" wrap="wrap">
        {VOICE_TYPES.map(([VoiceType, label]) => (
          <chakra.label
            key={VoiceType}
            display="flex"
            alignItems="center"
            gap="2"
            px="3"
            py="2"
            textStyle="sm"
            fontWeight="medium"
            cursor="button"
            borderWidth="1px"
            borderRadius="l2"
            {...(voice.VoiceType === VoiceType && { borderColor: 'brand.600', bg: 'brand.50' })}
          >
            <chakra.input
              type="radio"
              name={group}
              accentColor="brand.600"
              disabled={disabled}
              checked={voice.VoiceType === VoiceType}
              onChange={() => edit('VoiceContent', { VoiceType })}
            />
            {label}
          </chakra.label>
        ))}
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
