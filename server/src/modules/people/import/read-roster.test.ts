import fc from 'fast-check';
import iconv from 'iconv-lite';
import { read, valuesOf } from '../../../testing/roster-files';

const seeded = { seed: 20261225, numRuns: 200 };

describe('a file as people save it', () => {
  const clean = 'First Name,Last Name,Type,Mobile Phone\nInés,Núñez,Senior,6175550142\nZoë,O’Dell,Staff,\n';

  it.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16 with a mark', iconv.encode(clean, 'utf-16le', { addBOM: true })],
    ['UTF-16 without one', iconv.encode(clean, 'utf-16be')],
    ['Windows-1252', iconv.encode(clean, 'windows-1252')],
    ['Mac Roman', iconv.encode(clean, 'macintosh')],
    ['Mac Roman with its line ends', iconv.encode(clean.replaceAll('\n', '\r'), 'macintosh')],
    ['a title that begins as a bitmap does', `BMC roster\n${clean}`],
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

  it.each(['utf8', 'windows-1252'])('reads one accented name far down a file in %s', async (encoding) => {
    const file = `Name,Type,Notes\n${`Bo Lee,Staff,${'x'.repeat(999)}\n`.repeat(250)}Ana Peña,Staff,`;
    const { rows, notes } = await read(iconv.encode(file, encoding));
    expect([rows.at(-1).values.LastName, notes.length]).toEqual(['Peña', encoding === 'utf8' ? 0 : 1]);
  });

  it.each([
    ['MacRoman', '\r\n'],
    ['Windows-1252', '\r'],
  ])("reads %s with the other system's line ends, when it is told to", async (encoding, lineEnd) => {
    const file = iconv.encode(
      `Name,Type${lineEnd}${`Bo Lee,Staff${lineEnd}`.repeat(20)}Ana Peña,Staff`,
      encoding,
    );
    expect((await read(file)).table.layout.Encoding).toBeDefined();
    const { rows, notes, table } = await read(file, { encoding });
    expect([rows.at(-1).values.LastName, notes, table.layout.Encoding]).toEqual(['Peña', [], encoding]);
  });

  it('warns that the accents of a file in two encodings were guessed', async () => {
    const file = Buffer.concat([Buffer.from(clean), iconv.encode('Zoë,Fox,Staff,', 'windows-1252')]);
    expect((await read(file)).notes).toEqual([expect.stringContaining('were guessed')]);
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
