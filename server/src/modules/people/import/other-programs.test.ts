import { NOBODY, read, valuesOf } from '../../../testing/roster-files';
import { planImport } from './plan-import';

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
