import { createHash } from 'node:crypto';

/** Too varied to compress, which is what it takes to overflow an index's row. */
const noise = (length: number) =>
  createHash('shake256', { outputLength: length }).update('noise').digest('base64url').slice(0, length);

const nested = (wrap: (inner: unknown) => unknown) => Array.from({ length: 500 }).reduce(wrap, 1);
const base64 = (text: string) => Buffer.from(text).toString('base64');

const WRONG_TYPES = [undefined, null, true, false, [], {}, [null], [[]], ['a', 'b'], { length: 1e9 }];

const NUMBERS = [0, -1, 1, 0.5, 31, 32_768, 1e6, 2 ** 31 - 1, 2 ** 31, 2 ** 53, -(2 ** 63), 1e308, Infinity];

const DATES = [
  ...['0000-00-00', '0001-01-01', '0099-12-31', '1883-11-18', '2100-02-29', '2400-02-29', '9999-12-31'],
  ...[
    '0001-01-01T00:00:00+23:59',
    '9999-12-31T23:59:59-23:59',
    '+275760-09-13T00:00:00Z',
    '2030-03-10T02:30',
  ],
  ...['2030-01-01T99:99', '0000-01-01T00:00:00Z', '00:00', '23:59:59', '24:00', 'infinity'],
];

/** None is the address of a host, so nothing that the server might fetch leads anywhere. */
const TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    'a\udc00',
    '\uffff',
    '\u202e\u200b',
    '\u0301',
    '\u0001\u001b',
    'İßǅﷺ',
    '١٢٣',
  ],
  ...[
    'a\r\nb: c',
    "'; --",
    '"',
    '\\',
    '%',
    '%00',
    '(*[?',
    '$&$1',
    '$$constructor$$',
    '=1+1',
    '<b><!--',
    '&#0;&#xD800;',
  ],
  ...['constructor', '__proto__', 'toString', 'NaN', 'http://', '00000000-0000-4000-8000-000000000000'],
  ...['null', '{"0":"\\u0000"}', '{"__proto__":1}', '[[]]', 'reply-99999999999999999999'],
  // Wherever one of each pair is cut short, the cut falls inside a character.
  ...[24, 60, 290, 3000].flatMap((count) => ['😀'.repeat(count), `a${'😀'.repeat(count)}`]),
  ...['ﷺ'.repeat(50), noise(250), noise(4000), noise(200_000), '9'.repeat(400), `a${' '.repeat(50_000)}a`],
];

const ENCODED = ['\0', '<p>a\0b</p>', '<p>&#0;&#xD800;</p>', '<div>'.repeat(5000), '<'.repeat(100_000)].map(
  base64,
);

const ODD_VALUES = [
  ...WRONG_TYPES,
  ...NUMBERS,
  ...TEXTS,
  nested((inner) => [inner]),
  nested((inner) => ({ inner })),
];

const ODD_KEYS = ['', '\0', 'constructor', '__proto__', '😀', noise(4000)];

/** What to put in the place of a valid value: the odd values, and near misses of the value itself. */
export function oddValuesFor(valid: unknown, name: string): unknown[] {
  if (/date|time|start|end$/i.test(name)) return [...ODD_VALUES, ...DATES];
  if (/(EmailContent\.Content|Data)$/.test(name)) return [...ODD_VALUES, ...ENCODED];
  if (typeof valid === 'string')
    return [
      ...ODD_VALUES,
      valid.toUpperCase(),
      ` ${valid}\n`,
      valid + valid,
      valid.slice(0, -1),
      `${valid}😀`,
    ];
  if (Array.isArray(valid))
    return [...ODD_VALUES, [valid, valid].flat(), Array.from({ length: 101 }, () => valid[0] as unknown)];
  if (typeof valid === 'object' && valid !== null)
    return [...ODD_VALUES, ...ODD_KEYS.map((key) => ({ ...valid, [key]: Object.values(valid)[0] ?? 'a' }))];
  return ODD_VALUES;
}

const NUMERALS = ['-1', '0.5', '2147483648', '1e308'];

/** The same for a form's field, which is always text. */
export const oddTexts = (valid: string) => [
  ...NUMERALS,
  ...oddValuesFor(valid, '').flatMap((one) =>
    typeof one === 'string' ? one.replace(/\p{Cs}/gu, '\ufffd') : [],
  ),
];
