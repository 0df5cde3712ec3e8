import fc from 'fast-check';
import { mergeHtml, toPlainText } from '.';

const html = (lines: string) => lines.replace(/(\S+) ?/g, '<p>$1</p>');

test.each([
  ['both write the first note', '', 'mine', 'theirs', 'theirs mine'],
  ['both add at the end', 'a', 'a mine', 'a theirs', 'a theirs mine'],
  ['each rewrites another line', 'a b', 'A b', 'a B', 'A B'],
  ['both rewrite one line', 'a b c', 'a mine c', 'a theirs c', 'a theirs mine c'],
  ['they delete what I rewrote', 'a b', 'a mine', '', 'mine'],
  ['I delete what they left alone', 'a b', 'b', 'a b c', 'b c'],
  ['their copy is my own save', 'a', 'a b', 'a b', 'a b'],
])('%s', (_name, original, mine, theirs, merged) => {
  expect(mergeHtml(html(original), html(mine), html(theirs))).toBe(html(merged));
});

test('items that both add stay one list, and a picture stays', () => {
  const list = (...items: string[]) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
  const picture = '<p><img src="/api/v2/DischargedPatient/1/images/2" alt="" style="max-width:100%" /></p>';
  expect(mergeHtml(list('a'), list('a', 'b') + picture, list('a', 'c'))).toBe(list('a', 'c', 'b') + picture);
});

test('no line that either wrote is lost, and one edit alone comes through as it is', () => {
  const lines = fc.array(fc.constantFrom(...'abcdefgh'), { maxLength: 6 });
  fc.assert(
    fc.property(lines, lines, lines, (original, mine, theirs) => {
      const [o = '', m = '', t = ''] = [original, mine, theirs].map((one) => html(one.join(' ')));
      const written = [...mine, ...theirs].filter((line) => !original.includes(line));
      expect(toPlainText(mergeHtml(o, m, t)).split('\n')).toEqual(expect.arrayContaining(written));
      expect(mergeHtml(o, m, o)).toBe(m);
    }),
  );
});
