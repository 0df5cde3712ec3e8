import { Button, Flex, IconButton, Menu, Portal } from '@hearthline/shared-ui';
import {
  AlignCenter,
  AlignLeft,
  AlignRight,
  Bold,
  ChevronDown,
  Heading,
  Image,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Redo2,
  Strikethrough,
  Underline,
  Undo2,
} from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Editor } from 'slate';
import { useSlate } from 'slate-react';
import {
  currentLine,
  currentLink,
  currentList,
  setAlignment,
  setFont,
  setLines,
  toggleMark,
} from './commands';
import { type Alignment, FONT_NAMES, fontFamilyOf, type Mark } from './document';

interface ToolbarProps {
  label: string;
  disabled?: boolean;
  mergeFields: string[];
  /** Runs a change at the caret and gives the text its focus back. */
  edit: (change: () => void) => void;
  onLink: () => void;
  onImage?: () => void;
}

const DEFAULT_FONT = 'Default font';

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (at < 0 || next === undefined) return;
  event.preventDefault();
  buttons.at(next % buttons.length)?.focus();
}

/** One stop for Tab, with the arrow keys moving inside it. */
export function Toolbar({ label, disabled, mergeFields, edit, onLink, onImage }: ToolbarProps) {
  const editor = useSlate();
  const [stop, setStop] = useState('Font');
  const marks = Editor.marks(editor);
  const line = currentLine(editor);
  const kind = line?.inner ?? currentList(editor)?.type ?? line?.type;

  const control = (name: string) =>
    ({
      size: 'sm',
      variant: 'ghost',
      disabled,
      tabIndex: name === stop ? 0 : -1,
      onFocus: () => setStop(name),
    }) as const;

  const tool = (name: string, Icon: LucideIcon, onClick: () => void, isOn?: boolean, isIdle?: boolean) => (
    <IconButton
      {...control(name)}
      aria-label={name}
      title={name}
      aria-pressed={isOn}
      aria-disabled={isIdle}
      _pressed={{ bg: 'brand.muted', color: 'brand.fg' }}
      // The text keeps its focus and its selection.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Icon aria-hidden />
    </IconButton>
  );
  const markTool = (name: string, Icon: LucideIcon, mark: Mark) =>
    tool(name, Icon, () => edit(() => toggleMark(editor, mark)), Boolean(marks?.[mark]));
  const lineTool = (name: string, Icon: LucideIcon, type: 'heading' | 'bulleted' | 'numbered') =>
    tool(name, Icon, () => edit(() => setLines(editor, kind === type ? 'paragraph' : type)), kind === type);
  const alignTool = (name: string, Icon: LucideIcon, align?: Alignment) =>
    tool(name, Icon, () => edit(() => setAlignment(editor, align)), line?.align === align);

  const menu = (name: string, shown: string, choose: (value: string) => void, items: ReactNode) => (
    <Menu.Root lazyMount unmountOnExit onSelect={({ value }) => edit(() => choose(value))}>
      <Menu.Trigger asChild>
        <Button {...control(name)} px="2" aria-label={shown === name ? undefined : `${name}: ${shown}`}>
          {shown} <ChevronDown aria-hidden />
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>{items}</Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );

  return (
    <Flex
      role="toolbar"
      aria-label={`Formatting of ${label}`}
      onKeyDown={moveFocus}
      wrap="wrap"
      columnGap="2"
      p="1"
      bg="bg.subtle"
      borderBottomWidth="1px"
      borderTopRadius="l2"
    >
      {menu(
        'Font',
        marks?.font ?? DEFAULT_FONT,
        (value) =>
          setFont(
            editor,
            FONT_NAMES.find((font) => font === value),
          ),
        [undefined, ...FONT_NAMES].map((font) => (
          <Menu.Item key={font ?? ''} value={font ?? DEFAULT_FONT} fontFamily={font && fontFamilyOf(font)}>
            {font ?? DEFAULT_FONT}
          </Menu.Item>
        )),
      )}
      <Flex>
        {markTool('Bold', Bold, 'bold')}
        {markTool('Italic', Italic, 'italic')}
        {markTool('Underline', Underline, 'underline')}
        {markTool('Strikethrough', Strikethrough, 'strike')}
      </Flex>
      <Flex>
        {lineTool('Heading', Heading, 'heading')}
        {lineTool('Bulleted list', List, 'bulleted')}
        {lineTool('Numbered list', ListOrdered, 'numbered')}
      </Flex>
      <Flex>
        {alignTool('Align left', AlignLeft)}
        {alignTool('Align center', AlignCenter, 'center')}
        {alignTool('Align right', AlignRight, 'right')}
      </Flex>
      <Flex>
        {tool('Link', Link, onLink, Boolean(currentLink(editor)))}
        {onImage && tool('Insert image', Image, onImage)}
      </Flex>
      <Flex>
        {tool('Undo', Undo2, () => editor.undo(), undefined, editor.history.undos.length === 0)}
        {tool('Redo', Redo2, () => editor.redo(), undefined, editor.history.redos.length === 0)}
      </Flex>
      {mergeFields.length > 0 &&
        menu(
          'Insert merge field',
          'Insert merge field',
          (name) => editor.insertText(`$$${name}$$`),
          mergeFields.map((name) => (
            <Menu.Item key={name} value={name}>
              {name}
            </Menu.Item>
          )),
        )}
    </Flex>
  );
}
