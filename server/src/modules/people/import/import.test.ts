import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { pairKey } from '../relationships';
import type { CurrentRoster } from './import-plan';
import { planImport } from './plan-import';
import { readPhone } from './read-cell';
import { readRoster } from './read-roster';
import { parseWrittenDate } from './written-dates';

const today = '2026-12-25';
const seeded = { seed: 20261225, numRuns: 200 };
const NOBODY: CurrentRoster = {
  profiles: [],
  groups: [{ id: 1, name: 'Family', isBuiltIn: true, isReadOnly: true }],
  members: [],
  links: [],
  archived: new Map(),
  stopped: new Set(),
};

const read = (file: string | Buffer, options = {}) => readRoster(Buffer.from(file), { today, ...options });
const valuesOf = async (file: string | Buffer) => (await read(file)).rows.map((row) => row.values);
const cell = async (heading: string, text: string) =>
  (await read(`Name\tType\t${heading}\nAnn Lee\tSenior\t${text}`)).rows[0];

/** Imports the files in turn, and answers the last result with the roster that is left. */
async function importAll(...files: string[]) {
  let roster = NOBODY;
  let result;
  for (const file of files) {
    const plan = await planImport(await read(file), roster);
    const added = plan.result.NewGroups.map((name, at) => ({
      id: roster.groups.length + at + 1,
      name,
      isBuiltIn: false,
      isReadOnly: false,
    }));
    const idOf = (group) => added.find(({ name }) => name === group)?.id ?? group;
    const latest = (items, keyOf) => [...new Map(items.map((item) => [keyOf(item), item])).values()];
    roster = {
      ...roster,
      profiles: latest([...roster.profiles, ...plan.profiles], ({ id }) => id),
      groups: [...roster.groups, ...added],
      members: [
        ...roster.members,
        ...plan.members.map((one) => ({ group_id: idOf(one.group), profile_id: one.profileId })),
      ],
      links: latest([...roster.links, ...plan.links], pairKey),
    };
    result = plan.result;
  }
  return { ...result, ...roster, actions: result.Rows.map((row) => row.Action) };
}

describe('a file as people save it', () => {
  const clean = 'First Name,Last Name,Type,Mobile Phone\nInés,Núñez,Senior,6175550142\nZoë,O’Dell,Staff,\n';

  it.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16 with a mark', iconv.encode(clean, 'utf-16le', { addBOM: true })],
    ['UTF-16 without one', iconv.encode(clean, 'utf-16be')],
    ['Windows-1252', iconv.encode(clean, 'windows-1252')],
    ['Mac Roman', iconv.encode(clean, 'macintosh')],
    [
      'two encodings',
      Buffer.concat([Buffer.from(clean.split('Zoë')[0]), iconv.encode('Zoë,O’Dell,Staff,', 'windows-1252')]),
    ],
    ['separate accents', clean.normalize('NFD')],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['a sep= line', `sep=!\n${clean.replaceAll(',', '!')}`],
    ['title rows', `Roster, "new" in May\nName:,Maple Court\n\n${clean}`],
    ['rows of separators', `${clean},,,\n   \n,,,`],
    ['headings on every page', clean.replace('Zoë', `${clean.split('\n')[0]}\nZoë`)],
    ['spaces round quotes', clean.replace('Núñez', ' "Núñez" ')],
    ['other headings', clean.replace(/.*/, 'given_name,SURNAME*,Contact Type,"Cell\n#"')],
    ['an unknown column', `${clean},,,\n`.replaceAll('\n', ',"a, b"\n')],
  ])('reads the same with %s', async (_, file) => {
    expect(await valuesOf(file)).toEqual([
      { FirstName: 'Inés', LastName: 'Núñez', UserType: 'Member', MobilePhone: '6175550142' },
      { FirstName: 'Zoë', LastName: 'O’Dell', UserType: 'Staff' },
    ]);
  });

  it('reads any names back, whatever the separator, line end and encoding', async () => {
    const name = fc.stringMatching(/^[A-Zéł李][a-zñ,;|"'%<-]{0,8}[a-z]$/);
    const people = fc.array(fc.tuple(name, name), { minLength: 1, maxLength: 5 });
    const styles = [
      fc.constantFrom(',', ';', '\t', '|'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('utf8', 'utf-16le'),
    ];
    await fc.assert(
      fc.asyncProperty(people, ...styles, async (names, separator, lineEnd, encoding) => {
        const quote = (text) =>
          text.includes(separator) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
        const text = [['First Name', 'Last Name'], ...names]
          .map((row) => row.map(quote).join(separator))
          .join(lineEnd);
        const { rows } = await read(iconv.encode(text, encoding, { addBOM: true }));
        expect(rows.map(({ line, values }) => [line, values.FirstName, values.LastName])).toEqual(
          names.map((row, at) => [at + 2, ...row]),
        );
      }),
      seeded,
    );
  });

  it('counts lines past a cell with line breaks, and refuses rows whose cells have slipped', async () => {
    const { rows } = await read(
      'Name,Type,Notes\r\nAnn Lee,Staff,"a\r\nb"\r\n\r\nLee, Bo,Staff,c\r\nCy Lee,Staff,"d\r\nDi Lee,Staff,e"\r\nEd Lee,Staff,',
    );
    expect(rows.map(({ line, problems }) => [line, problems[0]?.Message])).toEqual([
      [2, undefined],
      [5, expect.stringContaining('4 cells under 3 headings')],
      [6, expect.stringContaining('is not closed')],
      [8, undefined],
    ]);
  });

  it.each([
    ['PK\x03\x04', 'damaged'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old Excel workbook (.xls)'],
    [Buffer.from('89504e470d0a1a0a', 'hex'), 'a picture'],
    [Buffer.from(Array.from({ length: 2000 }, (_, at) => (at * 37) % 256)), 'holds no text'],
    [' \n\ufeff', 'empty'],
    ['Dear families,\nplease send us your name, phone and a photo.\nThank you', 'not a table'],
    ['[{"FirstName":"Ann","LastName":"Lee"}]', 'not a table'],
    ['Ann,Lee,Senior\nBo,Lee,Staff', 'no row of headings'],
    ['First Name,Last Name,Type\n', 'no people'],
    [`Name,Type\nAnn Lee,Staff${','.repeat(500)}x`, 'more than 500 columns'],
    ['First Name,Type\nAnn,Staff', 'no Last Name column'],
    ['Name,Type\nAnn Lee,Staff\n"Bo Lee,Staff\n', 'after line 2'],
  ])('refuses what is no roster (%#), naming the cause', async (file, cause) => {
    await expect(read(file)).rejects.toThrow(cause);
  });

  it('answers any bytes with rows or a refusal', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom('', 'Name,Type,DOB,Cell\n'),
        fc.uint8Array({ maxLength: 60 }),
        async (start, bytes) => {
          try {
            const rows = await valuesOf(Buffer.concat([Buffer.from(start), bytes]));
            return rows.flatMap(Object.values).every((value) => !/[\0\p{Surrogate}]/u.test(value));
          } catch (error) {
            return error.status === 400;
          }
        },
      ),
      seeded,
    );
  });
});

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

describe('matching', () => {
  const file = (...rows) =>
    ['External ID,Name,Type,Room,Cell,DOB,Groups,Related To,Relationship', ...rows].join('\n');

  it.each([
    ['the ID, through a new surname', ['007,Ann Lee,Senior'], ['7,Ann Park,Senior'], ['Updated']],
    [
      'name, type and one clue',
      [',Inés Varga,Senior,1,6175550142'],
      [',Inés Varga,Senior,2,6175550142'],
      ['Updated'],
    ],
    [
      'a unique name that nothing contradicts',
      [',Ann Lee,Senior,1'],
      ['R1,Ann Lee,Senior,,6175550142'],
      ['Updated'],
    ],
    ['no phone alone', [',Ann Lee,Family,,6175550142'], [',Bo Lee,Family,,6175550142'], ['Created']],
    ['no other type', [',Ann Lee,Family,,6175550142'], [',Ann Lee,Staff,,6175550142'], ['Created']],
    ['no other ID', ['R1,Ann Lee,Senior,1'], ['R2,Ann Lee,Senior,1'], ['Created']],
    ['no contradicted name', [',Ann Lee,Senior,1'], [',Ann Lee,Senior,2'], ['Refused']],
    ['no name that two have', [',Ann Lee,Senior,1', ',Ann Lee,Senior,2'], [',Ann Lee,Senior'], ['Refused']],
    ['no stranger under a reused ID', ['1,Ann Lee,Senior'], ['1,Bo Park,Staff'], ['Refused']],
    [
      'nobody whose ID is disputed',
      ['1,Ann Lee,Senior'],
      [',Ann Lee,Senior,2', '1,Bo Park,Staff'],
      ['Refused', 'Refused'],
    ],
    [
      'a new namesake beside a known one',
      [',Ann Lee,Senior,1'],
      [',Ann Lee,Senior,2', ',Ann Lee,Senior,1'],
      ['Created', 'Unchanged'],
    ],
    [
      'a repeated row once',
      [',Bo Park,Staff'],
      [',Ann Lee,Senior,1', ',ann lee,Senior,1'],
      ['Created', 'Unchanged'],
    ],
    [
      'no row that disputes an earlier one',
      [',Bo Park,Staff'],
      ['R1,Ann Lee,Senior,1', 'R1,Ann Lee,Senior,2'],
      ['Created', 'Refused'],
    ],
  ])('matches %s', async (_, before, after, actions) => {
    expect((await importAll(file(...before), file(...after))).actions).toEqual(actions);
  });

  it('links relatives by ID or name wherever they stand, and says whom it could not find', async () => {
    const { links, Rows, NewGroups, members } = await importAll(
      file(
        'F1,Bo Lee,Family,,,,"Council, family",R1|Cy Park|R9,Son|Nephew',
        'F1,Bo Lee,Family,,,,council,"Young, Di",Friend',
        'R1,Ann Lee,Senior,,,,,F1,Mother',
        'R2,Cy Park,Senior',
        'R3,Di Young,Senior',
      ),
    );
    expect(links.map(({ name }) => name)).toEqual(['Son', 'Nephew', 'Friend']);
    expect(Rows[0].Notes).toEqual([{ Column: 'Related To', Message: expect.stringContaining('"R9"') }]);
    expect([NewGroups, members.length]).toEqual([['Council'], 1]);
  });

  it('changes nothing when any file comes again, whatever was there before', async () => {
    const row = fc
      .tuple(
        fc.constantFrom('', '', 'A', 'B', 'C'),
        fc.constantFrom('Ann Lee', 'ANN LEE', 'Bo Lee'),
        fc.constantFrom('Senior', 'Senior', 'Family'),
        fc.constantFrom('', '1', '2'),
        fc.constantFrom('', '6175550142', '6175550143'),
        fc.constantFrom('', '', '1941-03-04', '1950-12-25'),
        fc.constantFrom('', 'Choir', 'choir|Bingo'),
        fc.constantFrom('', '', 'A', 'Bo Lee'),
        fc.constantFrom('', 'Son', 'Niece'),
      )
      .map((cells) => cells.join());
    const files = fc.array(row, { minLength: 1, maxLength: 5 }).map((rows) => file(...rows));
    await fc.assert(
      fc.asyncProperty(files, files, async (earlier, again) => {
        expect(await importAll(earlier, again, again)).toMatchObject({ Created: 0, Updated: 0 });
      }),
      { ...seeded, numRuns: 500 },
    );
  });

  it('knows the roster again without its External IDs', async () => {
    const roster = readFileSync(new URL('../../../../../fixtures/roster.csv', import.meta.url), 'utf8');
    expect(await importAll(roster, roster.replace('External ID', 'Ignored'))).toMatchObject({
      Unchanged: 660,
    });
  });
});

describe('what other programs write', () => {
  const ann = {
    FirstName: 'Ann',
    LastName: 'Lee',
    MobilePhone: '6175550142',
    LandLine: '6175550143',
    Email: 'ann@example.org',
    City: 'Boston',
  };
  const planOf = async (file: string) => planImport(await read(file, { defaultType: 'Family' }), NOBODY);

  it.each([
    [
      'Outlook',
      'Title,First Name,Middle Name,Last Name,Job Title,Business City,Home City,Business Fax,Home Phone,Mobile Phone,Primary Phone,Anniversary,Birthday,Categories,E-mail Address,E-mail Type,E-mail Display Name',
      'Mrs.,Ann,B,Lee,Senior Vice President of Everything,Salem,Boston,6175550199,(617) 555-0143,+1 (617) 555-0142,,0/0/00,0/0/00,Choir;Council,ann@example.org,SMTP,Ann Lee (ann@example.org)',
    ],
    [
      'Google Contacts',
      'First Name,Last Name,Phonetic First Name,Birthday,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value,Address 1 - City',
      'Ann,Lee,An,--03-04,Choir ::: Council ::: * myContacts,* Home,ann@example.org ::: lee@example.org,Home,617-555-0143,Mobile,+1 617-555-0142,Boston',
    ],
  ])('reads %s', async (_, ...lines) => {
    expect((await planOf(lines.join('\n'))).result).toMatchObject({
      Created: 1,
      Rows: [{ Profile: ann }],
      NewGroups: ['Choir', 'Council'],
    });
  });

  it("does not take the resident's name for the relative's on a list of families", async () => {
    expect(
      await valuesOf('Resident First Name,Resident Last Name,First Name,Last Name\nAnn,Lee,Bo,Park'),
    ).toEqual([{ FirstName: 'Bo', LastName: 'Park' }]);
  });

  it("takes the relatives on a resident's line, and archives those of the dead", async () => {
    const { result, links, archived } = await planOf(
      [
        'Resident Name,Type,Status,Phone,Responsible Party,Responsible Party Relationship,Responsible Party Phone,Emergency Contact 1 Name,Emergency Contact 1 Email',
        '"Lee, Ann",Resident,Active,6175550140,Bo Lee,Son,6175550141,Cy Lee,cy@example.org',
        '"Lee, Di",Resident,Deceased,,Bo Lee,Son,6175550141,Ed Park,',
        '"Fox, Flo",Resident,Active,555,Gil Fox,Son,6175550142,Self,',
      ].join('\n'),
    );
    expect(
      result.Rows.map(
        ({ Line, Action, Profile }) => `${Line} ${Profile.FirstName} ${Profile.UserType} ${Action}`,
      ),
    ).toEqual([
      '2 Ann Member Created',
      '2 Bo Family Created',
      '2 Cy Family Created',
      '3 Di Member Created',
      '3 Bo Family Unchanged',
      '3 Ed Family Created',
      '4 Flo Member Refused',
      '4 Gil Family Refused',
    ]);
    expect(result.Rows.slice(0, 2).map(({ Profile }) => Profile.MobilePhone)).toEqual([
      '6175550140',
      '6175550141',
    ]);
    expect(links.map(({ name }) => name)).toEqual(['Son', 'Son', '', '']);
    expect(archived.map(({ reason }) => reason)).toEqual(['Deceased', 'WithResident']);
  });
});
