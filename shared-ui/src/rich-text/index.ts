// A remote bundles this folder, so its files take the widgets from `@hearthline/shared-ui`, which the host shares.
export { RichTextEditor, type RichTextEditorProps } from './rich-text-editor';
export { mergeHtml } from './merge-html';
export { toPlainText } from './to-plain-text';
