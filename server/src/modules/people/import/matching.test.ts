import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { pairKey } from '../relationships';
import type { CurrentRoster } from './import-plan';
import { planImport } from './plan-import';
import { readRoster } from './read-roster';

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

  it.each([
    'Relative 1 Full Name,Relative 1 Mobile Phone,Relative 2 Full Name,Relative 2 Phone',
    'Relative 1 Full Name,Relative 1 Mobile Phone,Emergency Contact,Emergency Contact Phone',
    'Emergency Contact,Emergency Contact Phone,Emergency Contact 2,Emergency Contact Phone 2',
    'Emergency Contact 1,Emergency Contact Phone 1,Emergency Contact 2,Emergency Contact Phone 2',
  ])('gives each relative their own number under %s', async (headings) => {
    const [, ...relatives] = await valuesOf(`Name,${headings}\nAnn Lee,Bo Lee,6175550141,Cy Fox,6175550142`);
    expect(relatives).toEqual([
      { FirstName: 'Bo', LastName: 'Lee', UserType: 'Family', MobilePhone: '6175550141' },
      { FirstName: 'Cy', LastName: 'Fox', UserType: 'Family', MobilePhone: '6175550142' },
    ]);
  });

  it.each(['', ',POA 2,POA 2 Phone 1'])("takes Phone 2 for the same relative's before '%s'", async (more) => {
    const [, relative] = await valuesOf(
      `Name,POA,POA Phone 1,POA Phone 2${more}\nAnn Lee,Bo Lee,6175550141,6175550142`,
    );
    expect(relative).toMatchObject({ MobilePhone: '6175550141', LandLine: '6175550142' });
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

  it('warns of a relative, on a line of their own, who would get messages though their residents are archived', async () => {
    const { result } = await planOf(
      [
        'ID,Name,Type,Status,Related To',
        'R1,Ann Lee,Senior,Deceased,',
        'R2,Di Lee,Senior,,',
        'F1,Bo Lee,Family,,R1',
        'F2,Cy Lee,Family,,R1|R2',
        'F3,Ed Lee,Family,Moved out,R1',
      ].join('\n'),
    );
    const warned = result.Rows.filter(({ Notes }) =>
      Notes.some(({ Message }) => Message.startsWith('Ann Lee is archived (Deceased), but')),
    );
    expect(warned.map(({ Profile }) => Profile.FirstName)).toEqual(['Bo']);
  });
});
