import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { Editor, Transforms } from 'slate';
import { UiProvider } from '../ui-provider';
import { replaceDocument, setLines, toggleMark } from './commands';
import { createRichTextEditor } from './create-editor';
import { FONT_NAMES } from './document';
import { toLinkAddress } from './link-address';
import { mergeHtml } from './merge-html';
import { RichTextEditor } from './rich-text-editor';
import { toHtml } from './to-html';

function editorAtEnd(html = '', withImages = true) {
  const editor = createRichTextEditor(html, withImages);
  Transforms.select(editor, Editor.end(editor, []));
  return editor;
}

function paste(html: string, editor = editorAtEnd()) {
  editor.insertData({ getData: (type) => (type === 'text/html' ? html : '') } as DataTransfer);
  return toHtml(editor.children);
}

const wordItem = (
  bullet: string,
  text: string,
  level = 1,
) => `<p class=MsoListParagraph style='text-indent:-.25in;
mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>${bullet}<span
style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>\r\n`;
const fromWord = (body: string) =>
  `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p.MsoNormal{margin:0}</style></head><body lang=EN-US>\r\n<!--StartFragment-->${body}<!--EndFragment--></body></html>`;

describe('pasting', () => {
  const bullets = fromWord(['Soup', 'Fish', 'Pie'].map((dish) => wordItem('·', dish)).join(''));
  const list = '<ul><li>Soup</li><li>Fish</li><li>Pie</li></ul>';

  test('three bullets from Word are one list of three items, with no Word markup', () => {
    expect(paste(bullets)).toBe(list);
    expect(paste(bullets, editorAtEnd('<p>Menu</p>'))).toBe(`<p>Menu</p>${list}`);
  });

  const steps = '<ol><li>Pack a bag<ul><li>Medicines</li></ul></li><li>Go to the lobby</li></ol>';

  test.each([
    [
      'Word',
      fromWord(
        wordItem('1.', 'Pack a bag') + wordItem('·', 'Medicines', 2) + wordItem('2.', 'Go to the lobby'),
      ),
    ],
    [
      'Google Docs',
      '<ol><li><p>Pack a bag</p></li><ul><li><p>Medicines</p></li></ul><li><p>Go to the lobby</p></li></ol>',
    ],
    ['a web page', steps],
  ])('steps from %s read 1, a bullet within it, 2', (_source, html) => expect(paste(html)).toBe(steps));

  test('bullets that were copied without their step are a list of their own', () => {
    expect(paste(fromWord(wordItem('·', 'Medicines', 2)))).toBe('<ul><li>Medicines</li></ul>');
  });

  test('Enter on an empty inner item goes on with the next step', () => {
    const editor = editorAtEnd('<ol><li>Pack a bag<ul><li>Medicines</li></ul></li></ol>');
    editor.insertBreak();
    editor.insertBreak();
    editor.insertText('Go to the lobby');
    expect(toHtml(editor.children)).toBe(steps);
  });

  test('two edits of steps are joined with their inner items in place', () => {
    expect(mergeHtml(steps, `<p>Drill</p>${steps}`, `${steps}<p>Thanks</p>`)).toBe(
      `<p>Drill</p>${steps}<p>Thanks</p>`,
    );
  });

  test('Outlook keeps its numbers, marks and blank line', () => {
    const html = `<div class=WordSection1><p class=MsoNormal align=center><b><span style='font-family:"Arial"'>Dear\r\nall</span></b></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>${wordItem('1.', 'Sign in')}<img src="cid:logo"></div>`;
    expect(paste(fromWord(html))).toBe(
      '<p style="text-align:center"><strong>Dear all</strong></p><p>\u00a0</p><ol><li>Sign in</li></ol>',
    );
  });

  test('Google Docs is bold only where it looks so', () => {
    const html =
      '<b style="font-weight:normal;" id="docs-internal-guid-1"><ul><li><p><span style="font-weight:400">Tea </span><span style="font-weight:700">at 3</span></p></li></ul></b><br class="Apple-interchange-newline">';
    expect(paste(html)).toBe('<ul><li>Tea <strong>at 3</strong></li></ul>');
  });

  test('nothing that can run comes along, nor a picture where there may be none', () => {
    const html =
      '<p onclick="x()"><a href="javascript:x()">Hi</a><script>x()</script><img src="https://a.example/b"></p>';
    expect(paste(html, editorAtEnd('', false))).toBe('<p>Hi</p>');
  });
});

test('a value from outside is shown without being reported, and Undo takes it back', async () => {
  const onChange = jest.fn();
  const editor = (value) => (
    <UiProvider>
      <RichTextEditor label="Notes" value={value} onChange={onChange} />
    </UiProvider>
  );
  const { rerender } = render(editor('<div>One</div>'));
  await act(async () => rerender(editor('<b>Two</b>')));
  expect(screen.getByRole('textbox', { name: 'Notes' }).textContent).toBe('Two');
  expect(onChange).not.toHaveBeenCalled();
  fireEvent.click(screen.getByRole('button', { name: 'Undo' }));
  await waitFor(() => expect(onChange.mock.calls).toEqual([['<p>One</p>']]));
});

test('Enter on an empty item ends the list', () => {
  const editor = editorAtEnd('<p>One</p>');
  setLines(editor, 'numbered');
  editor.insertBreak();
  editor.insertBreak();
  editor.insertText('After');
  expect(toHtml(editor.children)).toBe('<ol><li>One</li></ol><p>After</p>');
});

test('no mark splits a merge field', () => {
  const editor = editorAtEnd('<p>Hi $$FirstName$$!</p>');
  Transforms.select(editor, { anchor: { path: [0, 0], offset: 0 }, focus: { path: [0, 0], offset: 8 } });
  toggleMark(editor, 'bold');
  expect(toHtml(editor.children)).toBe('<p><strong>Hi $$FirstName$$</strong>!</p>');
});

test.each([
  ['oak.example/menu', 'https://oak.example/menu'],
  ['ann@oak.example', 'mailto:ann@oak.example'],
  ['(617) 555-0140', 'tel:6175550140'],
  ['javascript:x()', undefined],
])('the link %s', (typed, meant) => expect(toLinkAddress(typed)).toBe(meant));

test('a document comes back from its HTML as it was', () => {
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
  const on = fc.constant(true);
  const text = fc.string({
    unit: fc.constantFrom(...'aé  \n<>&"😀', '&amp;', '$$Date$$'),
    minLength: 1,
    maxLength: 5,
  });
  const words = fc.record(
    { text, bold: on, italic: on, underline: on, strike: on, font: fc.constantFrom(...FONT_NAMES) },
    { requiredKeys: ['text'] },
  );
  const url = fc.uuid().map((id) => `https://oak.example/?a=${id}&b="`);
  const picture = fc
    .record({ url, alt: text })
    .map((image) => ({ type: 'image', ...image, width: 400, children: [{ text: '' }] }));
  const link = fc.record({ type: fc.constant('link'), url, children: some(fc.oneof(words, picture)) });
  const line = (...types) =>
    fc.record(
      {
        type: fc.constantFrom(...types),
        align: fc.constantFrom('center', 'right'),
        children: fc.array(fc.oneof(words, words, link, picture), { maxLength: 3 }),
      },
      { requiredKeys: ['type', 'children'] },
    );
  const kind = fc.constantFrom('bulleted', 'numbered');
  const nesting = fc.oneof(
    fc.constant({}),
    fc.record({ depth: fc.integer({ min: 1, max: 3 }), inner: kind }),
  );
  const item = fc.tuple(line('item'), nesting).map(([one, within]) => ({ ...one, ...within }));
  const list = fc.record({ type: kind, children: fc.array(item, { minLength: 1, maxLength: 5 }) });

  fc.assert(
    fc.property(some(fc.oneof(line('paragraph', 'heading'), list)), (blocks) => {
      const editor = editorAtEnd();
      replaceDocument(editor, JSON.parse(JSON.stringify(blocks)));
      const html = toHtml(editor.children);
      fc.pre(html !== '');
      expect(createRichTextEditor(html, true).children).toEqual(editor.children);
    }),
    { seed: 24, numRuns: 100 },
  );
});
