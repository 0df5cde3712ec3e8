import { GUESSED_ENCODINGS } from '@hearthline/shared-api/people';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { badRequest } from '../../core/http/refusal';

const SAVE_AS_CSV =
  'Open the list in your spreadsheet program, save it as an Excel Workbook (.xlsx) or "CSV UTF-8", and import that file.';

const OTHER_FORMATS: [start: string, what: string][] = [
  ['BEGIN:VC', 'a vCard'],
  ['%PDF', 'a PDF'],
  ['\xd0\xcf\x11\xe0', 'an old Excel workbook (.xls), one with a password, or a Word document'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['GIF8', 'a picture'],
  ['{\\rtf', 'a Word document'],
  ['\x1f\x8b', 'a compressed archive'],
];

const SAMPLE_LENGTH = 4096;

/** Left to choose among all that it knows, the library takes a list with one accented name for Baltic or Turkish. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'cp1252', 'mac-roman'];
const NOT_UTF_8 =
  'The file is not in UTF-8, so its accented letters were guessed. If a name looks wrong, save it as "CSV UTF-8".';

/** Every line of the text ends in `\n`. `chosen` is the encoding that the user picked. */
export function decodeText(bytes: Buffer, chosen?: string) {
  const start = bytes.toString('latin1', 0, 8);
  const format = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (format) throw badRequest(`This file is ${format[1]}, which cannot be imported. ${SAVE_AS_CSV}`);

  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  const encoding = chosen ?? chardet.detect(bytes, options).encoding ?? 'utf-8';
  const text = iconv.decode(bytes, encoding);
  const Encoding = GUESSED_ENCODINGS.find((one) => one === encoding);
  const notes = (Encoding && !chosen) || text.includes('\ufffd') ? [NOT_UTF_8] : [];
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\t\r\n\0]/gu)?.length ?? 0;
  if (controls > 4 + sample.length / 50)
    throw badRequest(`This file holds no text, so it is not a CSV table. ${SAVE_AS_CSV}`);
  if (!/[^\s\0]/.test(text)) throw badRequest('This file is empty. Export it again.');
  return { text: text.replace(/\r+\n?/g, oneLineEndEach).replaceAll('\ufeff', ''), notes, Encoding };
}

/** `\r\r\n` is one line end that was converted twice; a run of bare `\r` is several. */
const oneLineEndEach = (run: string) => (run.endsWith('\n') ? '\n' : '\n'.repeat(run.length));
