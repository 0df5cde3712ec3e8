import { costlyCharacters, mergeFieldsIn, smsSegments, withPlainCharacters } from '@hearthline/shared-api';
import { Button, chakra, Flex, Notice, Stack, Text } from '@hearthline/shared-ui';
import { useRef } from 'react';
import { MessageText } from './message-text';
import type { EditorProps } from './use-edit';
import { useSigning } from './use-signing';

const segmentsIn = (count: number) => `${count} ${count === 1 ? 'segment' : 'segments'}`;
const AROUND = 16;

export function SmsEditor({ value, edit, errors, disabled }: EditorProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const text = value.SMSContent.Content;
  const write = (Content: string) => edit('SMSContent', { Content });
  const { signed } = useSigning();
  const segments = smsSegments(signed(text));
  const firstSegments = smsSegments(signed(text, true));
  const costly = costlyCharacters(text);
  const [first] = costly;
  const end = first ? first.index + first.character.length : 0;
  const plain = withPlainCharacters(text);
  // Where a letter keeps the text costly, replacing the rest would save nothing.
  const canReplace = costly.every((one) => one.plain !== undefined);
  const after = smsSegments(signed(plain));
  const isMerged = mergeFieldsIn(text).length > 0;

  function select() {
    field.current?.focus();
    field.current?.setSelectionRange(first?.index ?? 0, end);
  }

  return (
    <Stack gap="3">
      <MessageText
        label="Text message"
        field={field}
        value={text}
        onChange={write}
        error={errors['SMSContent.Content']}
        note={
          segments ? `${segmentsIn(segments)} per recipient${isMerged ? ', before merging' : ''}` : undefined
        }
        disabled={disabled}
      />
      {segments > 0 && (
        <Text textStyle="xs" color="fg.muted">
          The count includes the community's name. A number's first text also says how to stop
          {firstSegments > segments && `, which makes it ${segmentsIn(firstSegments)}`}.
        </Text>
      )}
      {first && (
        <Notice
          status={canReplace && after < segments ? 'warning' : 'info'}
          title={`${costly.length === 1 ? 'A special character cuts' : `${costly.length} special characters cut`} each segment from 160 characters to 70`}
        >
          <Text my="1" dir="auto">
            {first.index > AROUND && '…'}
            {[...text.slice(0, first.index)].slice(-AROUND).join('')}
            <chakra.mark bg="orange.300" px="1" borderRadius="sm" fontWeight="bold">
              {first.character}
            </chakra.mark>
            {[...text.slice(end)].slice(0, AROUND).join('')}
            {text.length > end + AROUND && '…'}
          </Text>
          {canReplace && after < segments && (
            <Text>
              With plain punctuation and no emojis, this is {segmentsIn(after)} instead of {segments}.
            </Text>
          )}
          <Flex gap="2" mt="2" wrap="wrap">
            {canReplace && (
              <Button size="xs" variant="outline" disabled={disabled} onClick={() => write(plain)}>
                {costly.every((one) => one.plain === '') ? 'Remove' : 'Replace'}{' '}
                {costly.length === 1 ? 'it' : 'them'}
              </Button>
            )}
            <Button size="xs" variant="outline" disabled={disabled} onClick={select}>
              Show me
            </Button>
          </Flex>
        </Notice>
      )}
    </Stack>
  );
}
