import { MAX_TEXT_LENGTH } from '@hearthline/shared-api/events';
import { FieldFrame, Flex, Stack, Text, Textarea } from '@hearthline/shared-ui';
import type { RefObject } from 'react';
import { MergeFieldMenu, useUnknownFields } from './merge-fields';

interface MessageTextProps {
  label: string;
  field: RefObject<HTMLTextAreaElement | null>;
  value: string;
  onChange: (value: string) => void;
  error?: string;
  note?: string;
  disabled?: boolean;
}

/** The words of a text or a call. */
export function MessageText({ label, field, value, onChange, error, note, disabled }: MessageTextProps) {
  const unknown = useUnknownFields(value);
  const counter = { length: value.length, max: MAX_TEXT_LENGTH };
  return (
    <Stack gap="2">
      <FieldFrame required {...{ label, disabled, counter }} error={error ?? unknown}>
        {(aria) => (
          <Textarea
            {...aria}
            ref={field}
            rows={5}
            dir="auto"
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
        )}
      </FieldFrame>
      <Flex justify="space-between" align="center" gap="2" wrap="wrap">
        <MergeFieldMenu of={label} {...{ field, onChange, disabled }} />
        <Text textStyle="xs" color="fg.muted">
          {note}
        </Text>
      </Flex>
    </Stack>
  );
}
