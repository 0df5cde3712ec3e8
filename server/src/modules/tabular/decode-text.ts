import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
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

const SAMPLE_BYTES = 4096;

export interface DecodedText {
  /** Every line ends in `\n`. */
  text: string;
  notes: string[];
}

export function decodeText(bytes: Buffer): DecodedText {
  const start = bytes.toString('latin1', 0, 8);
  const format = OTHER_FORMATS.find(([signature]) => start.startsWith(signature));
  if (format) throw badRequest(`This file is ${format[1]}, which cannot be imported. ${SAVE_AS_CSV}`);

  const { text, notes } = decode(bytes);
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\t\r\n\0]/gu)?.length ?? 0;
  if (controls > 4 + sample.length / 50)
    throw badRequest(`This file holds no text, so it is not a CSV table. ${SAVE_AS_CSV}`);
  if (!/[^\s\0]/.test(text)) throw badRequest('This file is empty. Export it again.');
  return { text: text.replace(/\r+\n?/g, oneLineEndEach).replaceAll('\ufeff', ''), notes };
}

/** `\r\r\n` is one line end that was converted twice; a run of bare `\r` is several. */
const oneLineEndEach = (run: string) => (run.endsWith('\n') ? '\n' : '\n'.repeat(run.length));

function decode(bytes: Buffer): DecodedText {
  const wide = wideEncoding(bytes);
  if (wide) return { text: iconv.decode(bytes, wide), notes: [] };
  if (isUtf8(bytes)) return { text: bytes.toString('utf8'), notes: [] };

  // Rows pasted from two systems can differ in encoding, so each run of accented bytes is judged alone.
  const raw = bytes.toString('latin1');
  const encoding = looksLikeMacRoman(raw) ? 'macintosh' : 'windows-1252';
  const decoded = new Map<string, string>();
  const text = raw.replace(/[\x80-\xff]+/g, (run) => {
    let letters = decoded.get(run);
    if (letters === undefined) {
      const runBytes = Buffer.from(run, 'latin1');
      letters = iconv.decode(runBytes, isUtf8(runBytes) ? 'utf8' : encoding);
      if (decoded.size < 1000) decoded.set(run, letters);
    }
    return letters;
  });
  return {
    text,
    notes: [
      'The file is not in UTF-8, so it was read as Western European. If a name looks wrong, save it as "CSV UTF-8".',
    ],
  };
}

function wideEncoding(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 4);
  if (start === '\xff\xfe\0\0') return 'utf-32le';
  if (start === '\0\0\xfe\xff') return 'utf-32be';
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';

  // Without a mark, UTF-16 shows in the zero that goes with every plain letter.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > sample.length / 4) return 'utf-16le';
  if (zeros(0) > sample.length / 4) return 'utf-16be';
  return undefined;
}

/** Excel for Mac keeps its small accented letters where Windows has rare capitals and signs. */
function looksLikeMacRoman(raw: string): boolean {
  const sample = raw.slice(0, 1_000_000);
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  return count(/[a-z][\x87-\x89\x8b-\x90\x95\x98\x9d\x9f]|[a-z][\x96\x97][a-z]/g) > count(/[\xe0-\xfc]/g);
}
