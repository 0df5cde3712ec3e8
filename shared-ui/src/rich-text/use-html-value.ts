import { useLayoutEffect, useRef, useState } from 'react';
import type { Editor } from 'slate';
import { replaceDocument } from './commands';
import { fromHtml } from './from-html';
import { toHtml } from './to-html';

/** Keeps an editor and its owner's HTML in step. Answers what to call when the document may have changed. */
export function useHtmlValue(editor: Editor, value: string, onChange: (html: string) => void): () => void {
  const [initial] = useState(() => toHtml(editor.children));
  const known = useRef({ value, shown: initial, reported: [] as string[] });

  useLayoutEffect(() => {
    const state = known.current;
    if (value === state.value) return;
    state.value = value;
    // Our own report coming back must not undo the keys typed since.
    const echo = state.reported.indexOf(value);
    state.reported = echo < 0 ? [] : state.reported.slice(echo + 1);
    if (echo >= 0 || value === state.shown) return;
    replaceDocument(editor, fromHtml(value));
    state.shown = toHtml(editor.children);
  }, [editor, value]);

  return () => {
    const html = toHtml(editor.children);
    if (html === known.current.shown) return;
    known.current.shown = html;
    known.current.reported.push(html);
    onChange(html);
  };
}
