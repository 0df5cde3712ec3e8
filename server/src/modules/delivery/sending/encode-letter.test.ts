import fc from 'fast-check';
import { simpleParser } from 'mailparser';
import { type Encoded, encodeFile, filePart, textOf } from '../../../providers/smtp-parts';
import { fillLetter } from '../letters';
import { encodeLetter, fillEncodedLetter, markValues } from './encode-letter';

async function decode(encoded: Encoded): Promise<string> {
  const body = Buffer.concat(encoded);
  for (const line of body.toString().split('\r\n')) expect(line).toMatch(/^[\t -~]{0,76}$/);
  const head =
    'Content-Type: application/octet-stream\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n';
  const { attachments } = await simpleParser(Buffer.concat([Buffer.from(head), body]));
  return (attachments[0]?.content.toString() ?? '').replaceAll('\r\n', '\n');
}

test('a letter that is filled after its encoding reads as one that was filled before', async () => {
  const block = fc.constantFrom(
    '<h1>For $$A$$ and $$B$$</h1>',
    '<p>Dear $$A$$ $$B$$ ,</p>',
    '<p>$$B$$</p>',
    '<ol><li>$$A$$$$A$$</li><li>Zoë &amp; 李 = $$Unknown$$</li></ol>',
    '<a href="mailto:$$A$$">write</a> <a href="$$B$$">$$A$$</a>',
    '<blockquote>$$A$$<br />.$$B$$</blockquote>',
    '<pre> $$A$$ \n$$B$$</pre>',
    '<img alt="$$A$$" src="https://example.org/a.png" />',
    `<p>${'A long line, é. '.repeat(9)}$$A$$</p>`,
  );
  const part = fc.constantFrom(
    'Ann',
    'ß',
    '李😀',
    ' ',
    '\n',
    '\u00A0',
    '\u200B',
    '#',
    '<b>',
    '&amp;',
    '"',
    '=41',
    '$$B$$',
    'mailto:',
  );
  const value = fc.array(part, { maxLength: 4 }).map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(fc.array(block, { maxLength: 4 }), value, value, async (blocks, A, B) => {
      const { shape, words } = markValues({ A, B });
      const { html, text } = fillEncodedLetter(await encodeLetter(blocks.join(''), shape), words);
      const filled = fillLetter(blocks.join(''), { A, B });
      expect([await decode(html), await decode(text)]).toEqual([filled, textOf(filled)]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('most people share one shape', () => {
  const shapeOf = (FirstName: string) => markValues({ FirstName }).shape;
  expect(shapeOf("Mary Ann O'Neil")).toEqual(shapeOf('李'));
});

test('a file that is encoded in pieces arrives whole, under its name', async () => {
  const data = Buffer.from(Array.from({ length: 200_001 }, (_, at) => at % 251));
  const pieces = [data.subarray(0, 70_000), data.subarray(70_000, 70_001), data.subarray(70_001)];
  const { attachments } = await simpleParser(filePart('Menü.pdf', await encodeFile(pieces)).raw);
  expect(attachments).toMatchObject([{ filename: 'Menü.pdf', contentType: 'application/pdf' }]);
  expect(attachments[0].content.equals(data)).toBe(true);
});
