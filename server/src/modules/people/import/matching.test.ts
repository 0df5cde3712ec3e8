import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { NOBODY, read, valuesOf } from '../../../testing/roster-files';
import { pairKey } from '../relationships';
import { planImport } from './plan-import';

const seeded = { seed: 20261225, numRuns: 200 };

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

  it.each([
    ['a reused ID', ['1,Ann Lee,Senior'], ['1,Di Park,Senior', '2,Bo Park,Family,,,,,1']],
    [
      'an ID that an earlier row took',
      [',Cy Fox,Staff'],
      ['1,Ann Lee,Senior', '1,Di Park,Senior', '2,Bo Park,Family,,,,,1'],
    ],
    [
      'a name that another row has',
      [',Cy Fox,Staff'],
      ['R1,Ann Lee,Senior,1', 'R2,Ann Lee,Senior,2,555', ',Bo Lee,Family,,,,,Ann Lee'],
    ],
    ['a name in question', [',Ann Lee,Senior,1'], [',Ann Lee,Senior,2', ',Bo Lee,Family,,,,,"Lee, Ann"']],
    ['the name of a colleague', [',Ann Lee,Staff'], [',Ann Lee,Senior,2,555', ',Bo Lee,Family,,,,,Ann Lee']],
  ])('gives nobody else the relative of a resident who is refused, with %s', async (_, before, after) => {
    const { links, Refused, RefusedFile } = await importAll(file(...before), file(...after));
    expect([Refused, links]).toEqual([1, []]);
    expect(RefusedFile).toMatch(/Keep this row.*Bo /);
  });

  it.each(['R1', 'Ann Lee'])(
    'links to %s, who is known, though her own row is refused',
    async (reference) => {
      const { links } = await importAll(
        file('R1,Ann Lee,Senior,1'),
        file('R1,Ann Lee,Senior,2,555', `,Bo Lee,Family,,,,,${reference}`),
      );
      expect(links).toHaveLength(1);
    },
  );

  it('takes Resident ID on a list of relatives for whose they are, and leaves the resident alone', async () => {
    const known = await importAll(file('R1,Ann Lee,Senior,1'));
    const relatives = 'Resident ID,First Name,Last Name,Relationship,Phone\nR1,Bo,Lee,Son,6175550141';
    const { result, links } = await planImport(await read(relatives, { defaultType: 'Family' }), known);
    expect(result.Rows).toMatchObject([{ Action: 'Created', Profile: { FirstName: 'Bo', ExternalId: '' } }]);
    expect(links).toMatchObject([{ name: 'Son' }]);
  });

  it('refuses a list of relatives without first names, and takes no row for its resident', async () => {
    const relatives = read('Resident ID,Last Name,Relationship,Phone\nR1,Lee,Son,6175550141');
    await expect(relatives).rejects.toThrow(/First Name/);
  });

  it('reads 7.0 as the ID, room or resident 7, and keeps room 2.10', async () => {
    const { Created, Unchanged, links } = await importAll(
      file('7,Ann Lee,Senior,4', '8,Cy Fox,Senior,2.10'),
      file('7.0,Ann Lee,Senior,4.0', '8.0,Cy Fox,Senior,2.10', '9.0,Bo Lee,Family,,,,,7.0'),
    );
    expect([Created, Unchanged, links.length]).toEqual([1, 2, 1]);
  });

  it.each(['Room,Relationship', 'Type,Relationship', 'Emergency Contact,Relationship', 'Phone'])(
    "takes Resident ID for the person's own beside %s",
    async (headings) => {
      const [resident] = await valuesOf(`Resident ID,Name,${headings}\nR1,Ann Lee`);
      expect(resident).toMatchObject({ ExternalId: 'R1' });
    },
  );

  it('gives the default type to new people only', async () => {
    const known = await importAll(file('R1,Ann Lee,Senior,1'));
    const untyped = await read('External ID,Name\nR1,Ann Lee\nF1,Bo Lee', { defaultType: 'Family' });
    expect((await planImport(untyped, known)).result.Rows).toMatchObject([
      { Action: 'Unchanged', Profile: { UserType: 'Member', RoomNumber: '1' } },
      { Action: 'Created', Profile: { UserType: 'Family' } },
    ]);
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
