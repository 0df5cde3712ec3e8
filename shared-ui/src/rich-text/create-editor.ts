import { createEditor, Editor, Node, Range, Transforms } from 'slate';
import { withHistory } from 'slate-history';
import { withReact } from 'slate-react';
import { currentLine, setDepth, setLines, setLink } from './commands';
import { isLine, isLink, isPicture } from './document';
import { fromHtml } from './from-html';
import { isLinkAddress } from './link-address';
import { keepFieldsWhole, mend } from './normalize';

function isAtEdgeOfLine(editor: Editor, edge: 'isStart' | 'isEnd'): boolean {
  const { selection } = editor;
  const line = Editor.above(editor, { match: isLine });
  return Boolean(
    selection && line && Range.isCollapsed(selection) && Editor[edge](editor, selection.anchor, line[1]),
  );
}

/** An item within another moves out by one, and any other becomes a paragraph. */
function leaveList(editor: Editor): void {
  const depth = currentLine(editor)?.depth;
  if (depth) setDepth(editor, depth - 1);
  else setLines(editor, 'paragraph');
}

export function createRichTextEditor(html: string, withImages: boolean): Editor {
  const editor = withHistory(withReact(createEditor()));
  const { normalizeNode, insertBreak, deleteBackward, insertFragment, insertText, insertTextData } = editor;

  editor.isInline = (element) => isLink(element) || isPicture(element);
  editor.isVoid = isPicture;
  editor.normalizeNode = (entry, options) => {
    if (mend(editor, entry, withImages)) return;
    normalizeNode(entry, options);
    keepFieldsWhole(editor, entry[1]);
  };

  // Slate would drop what is typed while a picture is selected.
  editor.insertText = (text, options) => {
    const picture = editor.selection && Range.isCollapsed(editor.selection) && Editor.void(editor);
    const after = picture && Editor.after(editor, picture[1]);
    if (after) Transforms.select(editor, after);
    insertText(text, options);
  };
  editor.insertSoftBreak = () => editor.insertText('\n');
  editor.insertBreak = () => {
    const line = currentLine(editor);
    const isAtEnd = isAtEdgeOfLine(editor, 'isEnd');
    if (line?.type === 'item' && !Node.string(line) && line.children.length === 1 && isAtEnd)
      return leaveList(editor);
    insertBreak();
    if (line?.type === 'heading' && isAtEnd) setLines(editor, 'paragraph');
  };
  editor.deleteBackward = (unit) => {
    if (currentLine(editor)?.type === 'item' && isAtEdgeOfLine(editor, 'isStart')) leaveList(editor);
    else deleteBackward(unit);
  };

  // Slate asks this only of what was not copied from one of its own editors.
  editor.insertTextData = (data) => {
    const text = data.getData('text/plain').trim();
    const pasted = data.getData('text/html');
    if (isLinkAddress(text) && !/\s/.test(text)) setLink(editor, text, text);
    else if (pasted) editor.insertFragment(fromHtml(pasted, { withFonts: false }));
    else return insertTextData(data);
    return true;
  };

  // Slate would pour the first and last items of a pasted list into the line at the caret.
  editor.insertFragment = (fragment, options) => {
    if (fragment.every(isLine) || currentLine(editor)?.type === 'item')
      return insertFragment(fragment, options);
    Editor.withoutNormalizing(editor, () => {
      if (editor.selection && Range.isExpanded(editor.selection)) Transforms.delete(editor);
      const [line] = Editor.above(editor, { match: isLine }) ?? [];
      Transforms.insertNodes(editor, fragment, { mode: 'highest', select: true });
      if (!line || !Editor.isEmpty(editor, line)) return;
      const [left] = Editor.nodes(editor, { at: [], match: (node) => node === line });
      if (left) Transforms.removeNodes(editor, { at: left[1] });
    });
  };

  editor.children = fromHtml(html);
  Editor.normalize(editor, { force: true });
  editor.history = { undos: [], redos: [] };
  return editor;
}
