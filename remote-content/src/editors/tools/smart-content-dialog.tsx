import type { Language } from '@hearthline/shared-api';
import { MAX_SMART_RESULTS, SmartContentRequest } from '@hearthline/shared-api/content';
import type { Channel } from '@hearthline/shared-api/events';
import {
  Button,
  Dialog,
  Flex,
  Notice,
  Spinner,
  Stack,
  Text,
  TextareaField,
  TextField,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { Sparkles, Square } from 'lucide-react';
import { useId } from 'react';
import { DialogForm } from './dialog-form';
import { type SmartResult, useSmartContent } from './use-smart-content';

interface SmartContentDialogProps {
  channel: Channel;
  language: Language;
  topic?: { name: string; description: string };
  onUse: (result: SmartResult) => void;
  onClose: () => void;
}

export function SmartContentDialog({ channel, language, topic, onUse, onClose }: SmartContentDialogProps) {
  const id = useId();
  const form = useSchemaForm(SmartContentRequest, { name: '', description: '', ...topic, language });
  const { results, problem, isWriting, generate, stop, discard } = useSmartContent(channel);
  const isFull = results.length >= MAX_SMART_RESULTS;
  const submit = form.handleSubmit((request) => {
    if (!isWriting && !isFull) void generate(request);
  });

  return (
    <Dialog
      open
      size="lg"
      title="Smart Content"
      onClose={onClose}
      description="A language model drafts the message. Check its facts, and leave residents' health details out."
      footer={
        <>
          <Button variant="outline" onClick={onClose}>
            Close
          </Button>
          {/* One button for both, so that the focus stays on it. */}
          <Button
            colorPalette="brand"
            disabled={isFull && !isWriting}
            onClick={isWriting ? stop : () => void submit()}
          >
            {isWriting ? <Square aria-hidden /> : <Sparkles aria-hidden />}
            {isWriting ? 'Stop' : results.length > 0 ? 'Generate another' : 'Generate'}
          </Button>
        </>
      }
    >
      <DialogForm id={id} onSubmit={submit}>
        <TextField control={form.control} name="name" label="Name" required maxLength={50} />
        <TextareaField
          control={form.control}
          name="description"
          label="Description"
          rows={2}
          maxLength={600}
          hint="What, when and where, and what people should do."
        />
        {problem && <Notice status="error">{problem}</Notice>}
        {isFull && !isWriting && (
          <Notice>Use one of these {MAX_SMART_RESULTS}, or discard one to get another.</Notice>
        )}
        {results.map((result) => (
          <Stack
            key={result.id}
            role="group"
            aria-label={`Result ${result.id}`}
            aria-busy={result.state === 'writing'}
            gap="2"
            p="4"
            bg="bg.subtle"
            borderWidth="1px"
            borderRadius="l2"
            overflowWrap="anywhere"
          >
            {result.subject && (
              <Text dir="auto" fontWeight="semibold">
                {result.subject}
              </Text>
            )}
            <Text dir="auto" whiteSpace="pre-wrap">
              {result.text}
            </Text>
            {result.state === 'writing' ? (
              <Spinner size="sm" color="brand.600" />
            ) : (
              <Flex gap="2" align="center" wrap="wrap">
                <Button size="xs" variant="outline" onClick={() => onUse(result)}>
                  Use this
                </Button>
                <Button size="xs" variant="ghost" onClick={() => discard(result.id)}>
                  Discard
                </Button>
                {result.state === 'unfinished' && (
                  <Text textStyle="xs" color="fg.warning">
                    Unfinished
                  </Text>
                )}
              </Flex>
            )}
          </Stack>
        ))}
      </DialogForm>
    </Dialog>
  );
}
