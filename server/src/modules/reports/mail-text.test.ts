import { fillLetter } from '../delivery';
import { letterText, mailText } from './mail-text';

const LETTERS = [
  '<h1>Hi $$FirstName$$</h1><p>$$FirstName$$ $$LastName$$, <b>$$LastName$$</b>!</p>',
  '<table><tr><td>$$FirstName$$</td><td> $$LastName$$ </td></tr></table><pre> $$FirstName$$\n</pre>',
  '<blockquote><ol><li>$$FirstName$$</li><li><img alt="$$LastName$$"></li></ol></blockquote>',
  '<p><a href="mailto:ann@example.org">$$FirstName$$</a> <a href="$$LastName$$">Ann</a></p>',
  '<p><a href="https://example.org/?for=$$FirstName$$">Menu</a> $$<b>FirstName</b>$$ $$Unknown$$</p>',
];
const VALUES = [
  'Ann',
  'Mary Ann',
  '',
  ' ',
  'A  B',
  'A\nB ',
  'A\u00a0B',
  '\u200b',
  '<b>&amp;"',
  '$$LastName$$',
  '$&',
  '#1',
  'ann@example.org',
  '李',
];

test.each(LETTERS)('converting once gives what converting for each person would: %s', (html) => {
  const textOf = letterText(html);
  for (const FirstName of VALUES)
    for (const LastName of VALUES)
      expect(textOf({ FirstName, LastName })).toBe(mailText(fillLetter(html, { FirstName, LastName })));
});
