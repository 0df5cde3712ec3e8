import type { SlotProps } from '@hearthline/platform';
import { Skeleton, Stack } from '@hearthline/shared-ui';
import { lazy, Suspense } from 'react';
import { SmsEditor } from './sms-editor';
import { EditorTools } from './tools/editor-tools';
import { useEdit } from './use-edit';
import { VoiceEditor } from './voice/voice-editor';

// Only the e-mail editor needs Slate.
const EDITORS = { SMS: SmsEditor, Voice: VoiceEditor, Email: lazy(() => import('./email/email-editor')) };

export default function ChannelEditor(props: SlotProps['channel-editor@1']) {
  const { channel, value, onChange, errors = {}, disabled, withoutAnswers } = props;
  const edit = useEdit(value, onChange);
  const Editor = EDITORS[channel];
  return (
    <Stack gap="4" minW="0">
      <EditorTools key={channel} {...props} edit={edit} />
      <Suspense fallback={<Skeleton h="sm" />}>
        <Editor {...{ value, edit, errors, disabled, withoutAnswers }} />
      </Suspense>
    </Stack>
  );
}
