import { Box, type Send, Stack, Text, toast, useWrite } from '@hearthline/shared-ui';
import { type KeyboardEvent, type SyntheticEvent, useId, useRef, useState } from 'react';
import { Editor, Range, Transforms } from 'slate';
import { Editable, ReactEditor, Slate } from 'slate-react';
import { currentLink, insertPicture, removeLink, setLink, toggleMark } from './commands';
import { createRichTextEditor } from './create-editor';
import type { Mark } from './document';
import { documentStyle, drawElement, drawLeaf, highlightFields } from './draw-nodes';
import { ImageGallery, USUAL_WIDTH } from './image-gallery';
import { LinkDialog } from './link-dialog';
import { checkImageSize, sendImage } from './send-image';
import { Toolbar } from './toolbar';
import { useHtmlValue } from './use-html-value';

export interface RichTextEditorProps {
  label: string;
  /** For an editor under a heading that names it. */
  hidesLabel?: boolean;
  /** HTML. One that changes from outside replaces the document. */
  value: string;
  /** Called only when the document changes. An empty document is an empty text. */
  onChange: (html: string) => void;
  error?: string;
  disabled?: boolean;
  /** The names that the toolbar offers, without their dollar signs. */
  mergeFields?: string[];
  withImages?: boolean;
  /** Takes pictures in place of the gallery, which is public. */
  keepImage?: (file: File, send: Send) => Promise<{ Url: string }>;
  /** Without one, the text grows with what is written. */
  height?: string;
}

const SHORTCUTS: Record<string, Mark> = { b: 'bold', i: 'italic', u: 'underline' };

export function RichTextEditor(props: RichTextEditorProps) {
  const {
    label,
    value,
    onChange,
    error,
    disabled,
    mergeFields = [],
    withImages = false,
    keepImage,
    height,
  } = props;
  const id = useId();
  const [editor] = useState(() => createRichTextEditor(value, withImages));
  const report = useHtmlValue(editor, value, onChange);
  const [dialog, setDialog] = useState<'link' | 'image'>();

  const [uploads, setUploads] = useState(0);
  const picker = useRef<HTMLInputElement>(null);

  function open(which: 'link' | 'image') {
    // Otherwise the dialog gives the focus back itself, with the caret at the start of the text.
    ReactEditor.blur(editor);
    setDialog(which);
  }

  function edit(change?: () => void) {
    setDialog(undefined);
    if (!editor.selection) Transforms.select(editor, Editor.end(editor, []));
    change?.();
    // A menu or dialog that closes hands the focus to its button first.
    requestAnimationFrame(() => setTimeout(() => document.getElementById(id) && ReactEditor.focus(editor)));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    const mark = SHORTCUTS[event.key];
    if (mark) toggleMark(editor, mark);
    else if (event.key === 'k') open('link');
    else return;
    event.preventDefault();
  }

  const upload = useWrite({ isPerItem: true });
  async function addImage(file: File) {
    setUploads((count) => count + 1);
    await upload.run(async (send) => {
      checkImageSize(file);
      const { Url } = await (keepImage ?? sendImage)(file, send);
      edit(() => {
        // What has been selected during the upload must not be replaced.
        Transforms.collapse(editor, { edge: 'end' });
        insertPicture(editor, { url: Url, alt: keepImage ? `Picture in ${label}` : '', width: USUAL_WIDTH });
      });
    });
    setUploads((count) => count - 1);
  }

  function takeImages(event: SyntheticEvent, data: DataTransfer) {
    if (disabled) return;
    if (/<img[^>]+src="(?!https?:)/i.test(data.getData('text/html')) && data.getData('text/plain').trim())
      toast.error(
        `Pictures inside pasted text are left out.${withImages ? ' Add them with Insert image.' : ''}`,
      );
    // Word also offers what was copied as a picture, so a file counts only where there is no text.
    if (data.files.length === 0 || data.getData('text/plain').trim()) return;
    event.preventDefault();
    if (!withImages) return toast.error('This text cannot hold a file.');
    for (const file of data.files) void addImage(file);
  }

  return (
    <Stack gap="1.5" w="full" minW="0">
      <Text id={`${id}-label`} srOnly={props.hidesLabel} textStyle="sm" fontWeight="medium">
        {label}
      </Text>
      <Slate editor={editor} initialValue={editor.children} onValueChange={report}>
        <Box
          bg="bg"
          borderWidth="1px"
          borderRadius="l2"
          borderColor={error ? 'border.error' : 'border.control'}
          css={{
            '& [data-slate-editor]': {
              ...documentStyle,
              p: '3',
              minH: height ?? '14rem',
              maxH: height ?? '70vh',
              overflowY: 'auto',
              borderBottomRadius: 'l2',
              outlineOffset: '0',
            },
          }}
        >
          <Toolbar
            {...{ label, disabled, mergeFields, edit }}
            onLink={() => open('link')}
            onImage={withImages ? () => (keepImage ? picker.current?.click() : open('image')) : undefined}
          />
          <Editable
            id={id}
            role="textbox"
            aria-multiline
            aria-labelledby={`${id}-label`}
            aria-invalid={Boolean(error)}
            aria-readonly={disabled}
            aria-describedby={error && `${id}-error`}
            tabIndex={0}
            readOnly={disabled}
            spellCheck
            renderElement={drawElement}
            renderLeaf={drawLeaf}
            decorate={mergeFields.length > 0 ? highlightFields : undefined}
            onKeyDown={onKeyDown}
            onPaste={(event) => takeImages(event, event.clipboardData)}
            onDrop={(event) => takeImages(event, event.dataTransfer)}
          />
        </Box>
      </Slate>
      {keepImage && (
        <input
          ref={picker}
          hidden
          type="file"
          aria-label="Image file"
          accept="image/jpeg,image/png"
          onChange={({ target }) => {
            if (target.files?.[0]) void addImage(target.files[0]);
            target.value = '';
          }}
        />
      )}
      {uploads > 0 && (
        <Text role="status" textStyle="xs" color="fg.muted">
          Uploading the picture…
        </Text>
      )}
      {error && (
        <Text id={`${id}-error`} role="alert" textStyle="xs" fontWeight="medium" color="fg.error">
          {error}
        </Text>
      )}
      {dialog === 'link' && (
        <LinkDialog
          url={currentLink(editor)?.url}
          asksForText={!currentLink(editor) && (!editor.selection || Range.isCollapsed(editor.selection))}
          onSave={(url, text) => edit(() => setLink(editor, url, text))}
          onRemove={() => edit(() => removeLink(editor))}
          onClose={() => edit()}
        />
      )}
      {dialog === 'image' && (
        <ImageGallery
          onInsert={(picture) => edit(() => insertPicture(editor, picture))}
          onClose={() => edit()}
        />
      )}
    </Stack>
  );
}
