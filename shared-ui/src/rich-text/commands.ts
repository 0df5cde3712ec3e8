import { type Descendant, Editor, type Path, Range, Transforms } from 'slate';
import { HistoryEditor } from 'slate-history';
import {
  type Alignment,
  type Font,
  isLine,
  isLink,
  isList,
  type List,
  type Mark,
  type Picture,
} from './document';

const first = <Found>([found]: Iterable<[Found, unknown]>) => found?.[0];

/** A selection made by a triple click ends at the start of the next line, which is not meant. */
const selected = (editor: Editor) =>
  editor.selection ? Editor.unhangRange(editor, editor.selection) : undefined;

export const currentLine = (editor: Editor) => first(Editor.nodes(editor, { match: isLine }));
export const currentList = (editor: Editor) => first(Editor.nodes(editor, { match: isList }));
export const currentLink = (editor: Editor) => first(Editor.nodes(editor, { match: isLink }));

export function toggleMark(editor: Editor, mark: Mark): void {
  if (Editor.marks(editor)?.[mark]) Editor.removeMark(editor, mark);
  else Editor.addMark(editor, mark, true);
}

export function setFont(editor: Editor, font: Font | undefined): void {
  if (font) Editor.addMark(editor, 'font', font);
  else Editor.removeMark(editor, 'font');
}

export function setAlignment(editor: Editor, align: Alignment | undefined): void {
  Transforms.setNodes(editor, { align }, { match: isLine, at: selected(editor) });
}

/** Moves an item outward: the one at the caret, unless another is named. */
export function setDepth(editor: Editor, depth: number, at?: Path): void {
  if (depth > 0) Transforms.setNodes(editor, { depth }, { match: isLine, at });
  else Transforms.unsetNodes(editor, ['depth', 'inner'], { match: isLine, at });
}

export function setLines(editor: Editor, type: 'paragraph' | 'heading' | List['type']): void {
  Editor.withoutNormalizing(editor, () => {
    const range = selected(editor);
    if (range) Transforms.select(editor, range);
    Transforms.unwrapNodes(editor, { match: isList, split: true });
    setDepth(editor, 0);
    if (type === 'paragraph' || type === 'heading')
      return Transforms.setNodes(editor, { type }, { match: isLine });
    Transforms.setNodes(editor, { type: 'item' }, { match: isLine });
    Transforms.wrapNodes(editor, { type, children: [] }, { match: isLine });
  });
}

export function removeLink(editor: Editor): void {
  Transforms.unwrapNodes(editor, { match: isLink });
}

/** Changes the link at the caret, links the selection, or else inserts the text as a link. */
export function setLink(editor: Editor, url: string, text: string): void {
  const isCaret = !editor.selection || Range.isCollapsed(editor.selection);
  if (isCaret && currentLink(editor)) return Transforms.setNodes(editor, { url }, { match: isLink });
  if (isCaret) Transforms.insertNodes(editor, { type: 'link', url, children: [{ text }] });
  else {
    removeLink(editor);
    Transforms.wrapNodes(editor, { type: 'link', url, children: [] }, { split: true });
    Transforms.collapse(editor, { edge: 'end' });
  }
  // What is typed next is not part of the link.
  Transforms.move(editor, { unit: 'offset' });
}

export function insertPicture(editor: Editor, picture: Pick<Picture, 'url' | 'alt' | 'width'>): void {
  Transforms.insertNodes(editor, { type: 'image', ...picture, children: [{ text: '' }] });
  Transforms.move(editor, { unit: 'offset' });
}

/** One step, which Undo takes back. */
export function replaceDocument(editor: Editor, blocks: Descendant[]): void {
  HistoryEditor.withNewBatch(editor, () =>
    Editor.withoutNormalizing(editor, () => {
      Transforms.deselect(editor);
      for (let at = editor.children.length - 1; at >= 0; at--) Transforms.removeNodes(editor, { at: [at] });
      Transforms.insertNodes(editor, blocks, { at: [0] });
    }),
  );
}
