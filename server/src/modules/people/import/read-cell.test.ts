import fc from 'fast-check';
import { readPhone } from './read-cell';
import { readRoster } from './read-roster';
import { parseWrittenDate } from '../../tabular';

const today = '2026-12-25';
const seeded = { seed: 20261225, numRuns: 200 };

const read = (file: string | Buffer, options = {}) => readRoster(Buffer.from(file), { today, ...options });
const valuesOf = async (file: string | Buffer) => (await read(file)).rows.map((row) => row.values);
const cell = async (heading: string, text: string) =>
  (await read(`Name\tType\t${heading}\nAnn Lee\tSenior\t${text}`)).rows[0];

describe('a cell', () => {
  it.each([
    ['Cell', '6.175550142E+09', { MobilePhone: '6175550142' }],
    ['Cell', '16175550142.0', { MobilePhone: '6175550142' }],
    ['Cell', "'+1 617 555 0142", { MobilePhone: '6175550142' }],
    ['Cell', 'N/A', {}],
    ['E-mail', 'Ann Lee <ann@example.org>', { Email: 'ann@example.org' }],
    ['ZIP', '2134', { ZipCode: '02134' }],
    ['ZIP', '="02134"', { ZipCode: '02134' }],
    ['Room', '=2+3', { RoomNumber: '=2+3' }],
    ['Language', 'Español', { Language: 'Spanish' }],
    ['Language', 'Tagalog', {}],
    ['DOB', '3/14/24', { LifeDate1: '1924-03-14' }],
    ['DOB', 'Tuesday, March 4th, 1941', { LifeDate1: '1941-03-04' }],
    ['DOB', '3/14/1941 12:00:00 AM', { LifeDate1: '1941-03-14' }],
    ['DOB', '0001-01-01T00:00:00', {}],
    ['Anniversary', '4-Mar-24', { LifeDate2: '2024-03-04' }],
    ['Voice Opt In', 'Y', { MobilePhoneOptIn: true, LandLineOptIn: true }],
    ['OK to text?', 'Opted out', { SMSOptIn: false }],
    ['On Demand', '617 555 0142', { OnDemand: '6175550142' }],
    ['Do Not Call From', '9:30 pm', { BlockBeginTime: '21:30' }],
    ['Do Not Call Until', '12 AM', { BlockEndTime: '00:00' }],
    ['Inactive', 'x', { IsInactive: true }],
    ['Compliance Date 3', '1/31/28', { ComplianceDate3: '2028-01-31' }],
    ['Do Not Text', 'Yes', {}],
  ])('under %s reads %s', async (heading, text, values) => {
    const row = await cell(heading, text);
    expect([row.values, row.problems]).toEqual([
      { FirstName: 'Ann', LastName: 'Lee', UserType: 'Member', ...values },
      [],
    ]);
  });

  it.each([
    ['Cell', '6.17555E+09', 'Excel rounded'],
    ['Cell', '555-0142', 'Invalid Phone Number'],
    ['Cell', '617-555-0142 x12', 'extension'],
    ['Email', 'a@example.org; b@example.org', 'not one email'],
    ['DOB', '2/29/1941', 'not a real date'],
    ['DOB', '1941', 'not a real date'],
    ['DOB', '2041-03-04', 'future'],
    ['Do Not Call From', '9', 'not a time'],
    ['DOB', '3/4/1941', 'day or the month first'],
    ['Text OK', 'maybe', 'neither Yes nor No'],
    ['Room', 'x'.repeat(31), 'must not exceed 30'],
  ])('under %s refuses %s', async (Column, text, cause) => {
    expect((await cell(Column, text)).problems).toEqual([
      { Column, Message: expect.stringContaining(cause) },
    ]);
  });

  it.each([
    ['Varga, Inés', 'Inés', 'Varga'],
    ['Mary Ann de la Cruz', 'Mary Ann', 'de la Cruz'],
    ['Otis Hale, Jr.', 'Otis', 'Hale Jr.'],
    ['Na Null', 'Na', 'Null'],
  ])('splits the name %s', async (name, FirstName, LastName) => {
    expect(await valuesOf(`Name;Room\n${name};`)).toEqual([{ FirstName, LastName }]);
  });

  it('takes the order of day and month from the whole column, and otherwise asks', async () => {
    const dates = async (texts, dateOrder?) => {
      const { rows, notes, ambiguousDate } = await read(
        `Name,DOB\n${texts.map((text) => `Ann Lee,${text}`).join('\n')}`,
        { dateOrder },
      );
      return [rows.map((row) => row.values.LifeDate1), ambiguousDate, ...notes];
    };
    expect(await dates(['03/04/1941', '25/12/1950'], 'month-first')).toEqual([
      ['1941-04-03', '1950-12-25'],
      null,
      expect.stringContaining('25/12/1950'),
    ]);
    expect(await dates(['03/04/1941'])).toEqual([[undefined], '03/04/1941']);
    expect(await dates(['03/04/1941'], 'day-first')).toEqual([['1941-04-03'], '03/04/1941']);
    expect(await dates(['03/04/1941', '25/12/1950', '12/25/1950'])).toEqual([
      [undefined, '1950-12-25', '1950-12-25'],
      '03/04/1941',
    ]);
  });

  it('reads every spelling of a phone number alike', () => {
    const gap = fc.constantFrom('', ' ', '-', '.', '\u00a0', '–');
    fc.assert(
      fc.property(
        fc.stringMatching(/^[2-9]\d\d[2-9]\d{6}$/),
        fc.constantFrom('', '1', '+1', '1-'),
        gap,
        fc.boolean(),
        (digits, prefix, between, brackets) => {
          const area = brackets ? `(${digits.slice(0, 3)})` : digits.slice(0, 3);
          expect(readPhone(prefix + [area, digits.slice(3, 6), digits.slice(6)].join(between))).toEqual({
            value: digits,
          });
        },
      ),
      seeded,
    );
  });

  it('reads every spelling of a date alike', () => {
    const dates = fc.integer({ min: 10_000, max: 46_000 });
    fc.assert(
      fc.property(dates, (serial) => {
        const date = new Date(Date.UTC(1899, 11, 30 + serial));
        const iso = date.toISOString().slice(0, 10);
        const written = (locale, dateStyle) =>
          date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
        const american = [
          iso,
          date.toISOString(),
          iso.replaceAll('-', ''),
          String(serial),
          ...['short', 'medium', 'full'].map((style) => written('en-US', style)),
        ];
        const european = [written('en-GB', 'short'), written('en-GB', 'medium'), written('de-DE', 'medium')];
        for (const text of american)
          expect([text, parseWrittenDate(text, 'month-first', today)]).toEqual([text, iso]);
        for (const text of european)
          expect([text, parseWrittenDate(text, 'day-first', today)]).toEqual([text, iso]);
      }),
      seeded,
    );
  });
});
