import type { SlotProps } from '@hearthline/platform';
import { textToHtml, toBase64 } from '@hearthline/shared-api';
import {
  CONTENT_OF,
  type ContentDraft,
  getLanguageModel,
  type LibraryContent,
  type LibraryEntry,
} from '@hearthline/shared-api/content';
import { type Channel, MAX_SUBJECT_LENGTH } from '@hearthline/shared-api/events';
import { useApi, usePermission } from '@hearthline/shared-auth';
import { Button, Flex, Notice, toSingleLine } from '@hearthline/shared-ui';
import { BookmarkPlus, Library, Sparkles, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Edit } from '../use-edit';
import { LibraryPicker } from './library-picker';
import { SaveToLibrary } from './save-to-library';
import { SmartContentDialog } from './smart-content-dialog';
import type { SmartResult } from './use-smart-content';

type Part = Partial<ContentDraft[keyof ContentDraft]>;

function fieldsOf(channel: Channel, { subject, text }: SmartResult): Part {
  const Content = text.trim();
  if (channel === 'SMS') return { Content };
  if (channel === 'Voice') return { Content, VoiceType: 'TextToSpeech' };
  return {
    Subject: toSingleLine(subject.trim(), MAX_SUBJECT_LENGTH),
    Content: toBase64(
      Content.split(/\n\s*\n/)
        .map(textToHtml)
        .join(''),
    ),
  };
}

/** The library and smart content. Each replaces what was written, which can be restored. */
export function EditorTools(props: SlotProps['channel-editor@1'] & { edit: Edit }) {
  const { channel, value, language, topic, withoutLibrary, disabled, edit } = props;
  const part = CONTENT_OF[channel];
  const [tool, setTool] = useState<'smart' | 'take' | 'save'>();
  const [origin, setOrigin] = useState<LibraryEntry>();
  const [undo, setUndo] = useState<{ content: Part; replacedBy: Part; origin?: LibraryEntry }>();
  const hasModel = useApi(getLanguageModel, {}, { revalidateOnFocus: false }).data?.IsAvailable;
  const mayTake = usePermission('Library:Read') && !withoutLibrary;
  const replaceable = usePermission('Library:Update') ? origin : undefined;
  const maySave = (usePermission('Library:Create') || replaceable) && !withoutLibrary;
  // After further work, restoring would lose that.
  const isUntouched = (content: Part) =>
    Object.entries(value[part]).every(([field, now]) => now === Reflect.get(content, field));
  const close = () => setTool(undefined);
  const button = { size: 'xs', variant: 'outline', disabled } as const;

  function replace(fields: Part) {
    edit(part, (content) => {
      setUndo({ content, replacedBy: { ...content, ...fields }, origin });
      return fields;
    });
    close();
  }

  function take(content: LibraryContent) {
    replace(content[part] ?? {});
    setOrigin(content);
  }

  if (!hasModel && !mayTake && !maySave) return null;
  return (
    <>
      <Flex gap="2" wrap="wrap">
        {mayTake && (
          <Button {...button} onClick={() => setTool('take')}>
            <Library aria-hidden /> From library
          </Button>
        )}
        {maySave && (
          <Button {...button} onClick={() => setTool('save')}>
            <BookmarkPlus aria-hidden /> Save to library
          </Button>
        )}
        {hasModel && (
          <Button {...button} onClick={() => setTool('smart')}>
            <Sparkles aria-hidden /> Smart Content
          </Button>
        )}
        {undo && isUntouched(undo.replacedBy) && (
          <Button
            {...button}
            variant="ghost"
            onClick={() => {
              edit(part, undo.content);
              setOrigin(undo.origin);
              setUndo(undefined);
            }}
          >
            <Undo2 aria-hidden /> Restore what I had
          </Button>
        )}
      </Flex>
      {origin && origin.SourceLanguage !== language && (
        <Notice status="warning">
          “{origin.Name}” is written in {origin.SourceLanguage}, but this message is set to {language}.
        </Notice>
      )}
      {tool === 'take' && <LibraryPicker channel={channel} onUse={take} onClose={close} />}
      {tool === 'save' && (
        <SaveToLibrary
          {...{ channel, value, language }}
          name={topic?.name}
          origin={replaceable}
          onClose={close}
          onSaved={(saved) => {
            setOrigin(saved);
            close();
          }}
        />
      )}
      {tool === 'smart' && (
        <SmartContentDialog
          {...{ channel, language, topic }}
          onUse={(result) => replace(fieldsOf(channel, result))}
          onClose={close}
        />
      )}
    </>
  );
}
