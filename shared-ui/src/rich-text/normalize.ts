import { mergeFieldsIn } from '@hearthline/shared-api';
import { Editor, Node, type NodeEntry, Path, Text, Transforms } from 'slate';
import { setDepth } from './commands';
import { emptyLine, isLine, isLink, isList, isPicture, type Line, MARKS } from './document';

/** Where each merge field starts and ends in a text. */
export function fieldRanges(text: string): [start: number, end: number][] {
  return mergeFieldsIn(text).flatMap((name) => {
    const field = `$$${name}$$`;
    const ranges: [number, number][] = [];
    for (let at = text.indexOf(field); at >= 0; at = text.indexOf(field, at + field.length))
      ranges.push([at, at + field.length]);
    return ranges;
  });
}

/** A tag inside a merge field would send it unfilled, so all of it takes the marks of its start. */
export function keepFieldsWhole(editor: Editor, path: Path): void {
  const node = Node.getIf(editor, path);
  if (!node || !(isLine(node) || isLink(node))) return;
  const texts = node.children.map((child) => (Text.isText(child) ? child.text : '\ufffc'));
  const pointAt = (place: number, isEnd: boolean) => {
    let [index, offset] = [0, place];
    for (const { length } of texts) {
      if (offset < length || (isEnd && offset === length)) break;
      [index, offset] = [index + 1, offset - length];
    }
    return { path: [...path, index], offset };
  };
  for (const [start, end] of fieldRanges(texts.join(''))) {
    const at = { anchor: pointAt(start, false), focus: pointAt(end, true) };
    if (Path.equals(at.anchor.path, at.focus.path)) continue;
    const head = Node.leaf(editor, at.anchor.path);
    const marks = Object.fromEntries([...MARKS, 'font' as const].map((name) => [name, head[name]]));
    return Transforms.setNodes(editor, marks, { at, match: Text.isText, split: true });
  }
}

/** An item is at most one deeper than the one before it. */
function mendDepth(editor: Editor, items: Line[], path: Path): boolean {
  const deepest = (at: number) => (at === 0 ? 0 : (items[at - 1]?.depth ?? 0) + 1);
  const at = items.findIndex(({ depth = 0 }, index) => depth > deepest(index));
  if (at >= 0) setDepth(editor, deepest(at), [...path, at]);
  return at >= 0;
}

/** Mends one fault that Slate's own rules leave, and says whether it found one. */
export function mend(editor: Editor, [node, path]: NodeEntry, withImages: boolean): boolean {
  const at = { at: path };
  if (Editor.isEditor(node)) {
    const twin = node.children.findIndex((block, index) => {
      const before = node.children[index - 1];
      return before && isList(before) && isList(block) && before.type === block.type;
    });
    if (node.children.length === 0) Transforms.insertNodes(editor, emptyLine(), { at: [0] });
    else if (twin > 0) Transforms.mergeNodes(editor, { at: [twin] });
    else return false;
  } else if (isList(node)) {
    if (!node.children.some((child) => isLine(child) || isList(child))) Transforms.removeNodes(editor, at);
    else if (path.length > 1) Transforms.unwrapNodes(editor, at);
    else return mendDepth(editor, node.children, path);
  } else if (isLine(node)) {
    const isInList = isList(Node.parent(editor, path));
    if (isInList !== (node.type === 'item'))
      Transforms.setNodes(editor, { type: isInList ? 'item' : 'paragraph' }, at);
    else if (!isInList && node.depth) setDepth(editor, 0, path);
    else return false;
  } else if (isLink(node)) {
    const isEmpty = !Node.string(node) && !node.children.some(isPicture);
    if (!isEmpty && !isLink(Node.parent(editor, path))) return false;
    Transforms.unwrapNodes(editor, at);
  } else if (isPicture(node) && !withImages) Transforms.removeNodes(editor, at);
  else return false;
  return true;
}
