import { Node } from 'slate';
import { isList } from './document';
import { fromHtml } from './from-html';

/** The words of a document, with a line for each paragraph or item. */
export function toPlainText(html: string): string {
  return fromHtml(html)
    .flatMap((block) =>
      isList(block) ? block.children.map((item) => `- ${Node.string(item)}`) : Node.string(block),
    )
    .join('\n');
}
