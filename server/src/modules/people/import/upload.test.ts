import { readFileSync } from 'node:fs';
import { resolveRecipients } from '..';
import { portalForTests } from '../../../testing';
import {
  create,
  firstNames,
  groupsByName,
  list,
  PROFILES,
  read,
  upload,
} from '../../../testing/profile-calls';

const portal = portalForTests();
const fixture = (name: string) => readFileSync(new URL(`../../../../../fixtures/${name}`, import.meta.url));
const ines = { FirstName: 'Inés', LastName: 'Varga', UserType: 'Senior' };

const counts = ({ body }) => [body.Created, body.Updated, body.Unchanged, body.Refused];

describe('an import', () => {
  it('previews the roster, creates it once though sent twice at once, and then changes nothing', async () => {
    const { id, admin } = await portal.addAccount();
    const roster = fixture('roster.csv');
    expect(counts(await upload(admin, roster, '?dryRun=true'))).toEqual([660, 0, 0, 0]);
    expect(Object.keys(await groupsByName(admin))).toEqual(['Master', 'Seniors', 'Staff', 'Family']);
    expect(await firstNames(admin)).toEqual([]);

    const both = await Promise.all([upload(admin, roster), upload(admin, roster)]);
    expect(both.map(counts).sort()).toEqual([
      [0, 0, 660, 0],
      [660, 0, 0, 0],
    ]);
    const groups = await groupsByName(admin);
    expect(groups).toMatchObject({
      Master: { ProfileCount: 660, GroupType: 0, IsReadonly: true },
      Seniors: { ProfileCount: 180 },
      Family: { ProfileCount: 360 },
      Staff: { ProfileCount: 120 },
      Bingo: { ProfileCount: 36 },
    });
    const [wei] = (await list(admin, { searchValue: 'F001' })).Profiles;
    expect(wei.Version).toBe(1);
    expect(wei.RelatedProfiles).toMatchObject([
      { FirstName: 'Wanda', Relationship: 'Child' },
      { FirstName: 'Harold', Relationship: 'Child' },
    ]);

    const family = await portal.context.database.asAccount(id, (tx) =>
      resolveRecipients(tx, { groupIds: [groups.Family.Id], profileIds: [] }),
    );
    const textable = family.filter((one) => one.smsOptIn && one.mobilePhone);
    expect(new Set(textable.map((one) => one.mobilePhone)).size).toBe(336);
    expect(new Set(family.filter((one) => one.emailOptIn && one.email).map((one) => one.email)).size).toBe(
      345,
    );
    expect((await portal.audit(id)).filter(({ action }) => action === 'profile.imported')).toHaveLength(2);
  });

  it('takes a roster as Excel saved it', async () => {
    const { admin } = await portal.addAccount();
    const answer = await upload(admin, fixture('roster-saved-by-excel.csv'));
    expect(counts(answer)).toEqual([3, 0, 0, 1]);
    expect(answer.body.Rows.at(-1)).toMatchObject({
      Line: 8,
      Action: 'Refused',
      Problems: [{ Column: 'Cell', Message: expect.stringContaining('Excel rounded') }],
    });
    expect((await list(admin)).Profiles).toMatchObject([
      {
        FirstName: 'Łukasz',
        UserType: 'Family',
        MobilePhone: '6175550143',
        ZipCode: '02134',
        SMSOptIn: true,
      },
      { LastName: "O'Dell", UserType: 'Staff', LifeDate1: '1980-12-05', SMSOptIn: false },
      { FirstName: 'Inés', UserType: 'Member', LifeDate1: '1941-03-04', SMSOptIn: true, EmailOptIn: false },
    ]);
    expect(counts(await upload(admin, fixture('roster-saved-by-excel.csv')))).toEqual([0, 0, 3, 1]);
  });

  it('updates what the file states, but never reverses an opt-out', async () => {
    const { admin } = await portal.addAccount();
    const profile = { ...ines, CustomerProfileID: 'ines', ExternalId: 'R1', City: 'Boston' };
    await create(admin, { ...profile, SMSOptIn: true });
    await admin.put(`${PROFILES}/ines`, profile);
    const { body } = await upload(admin, 'External ID,Room,City,Text OK,Email OK\nR1,12,,yes,yes');
    expect(body.Rows[0].Notes).toEqual([
      { Column: 'Text OK', Message: expect.stringContaining('opted out') },
    ]);
    expect(await read(admin, 'ines')).toMatchObject({
      Room: '12',
      City: 'Boston',
      SMSOptIn: false,
      EmailOptIn: true,
      Version: 3,
    });
  });

  it('needs the permissions that the same work needs by hand', async () => {
    const { id, admin } = await portal.addAccount();
    const clerk = await portal.addUser(id, { permissions: ['Profiles:Create', 'Profiles:Read'] });
    expect(counts(await upload(clerk, 'Name\nAnn Lee', '?defaultType=Senior'))).toEqual([1, 0, 0, 0]);
    for (const [file, permission] of [
      ['Name,Type,Room\nAnn Lee,Senior,4\nBo Lee,Senior,5', 'Profiles:Update'],
      ['Name,Type,Groups\nBo Lee,Senior,Choir', 'Groups:Create'],
    ]) {
      expect(await upload(clerk, file)).toMatchObject({
        status: 403,
        body: { Message: expect.stringContaining(permission) },
      });
    }
    expect((await list(admin)).Profiles).toMatchObject([{ FirstName: 'Ann', Room: '' }]);
  });

  it('refuses a file that is no table or past a limit, and writes nothing', async () => {
    const { admin } = await portal.addAccount();
    for (const [file, status, cause] of [
      ['%PDF-1.7\n', 400, 'a PDF'],
      ['', 400, 'empty'],
      [`Name,Type\n${'Ann Lee,Staff\n'.repeat(50_001)}`, 400, '50,000 rows'],
      ['x'.repeat(20 * 1024 * 1024 + 1), 413, '20 MB'],
    ]) {
      const answer = await upload(admin, file);
      expect([answer.status, answer.body.Message]).toEqual([status, expect.stringContaining(cause)]);
    }
    expect(await firstNames(admin)).toEqual([]);
  });
});
