import { sql } from 'kysely';
import { HOUR } from '../../../core/clock';
import { portalForTests, type TestAccount } from '../../../testing';
import { createPlanWriter } from '../import/apply-plan';
import { readAccountWords, readCurrentRoster } from '../import/current-roster';
import { planImport } from '../import/plan-import';
import { readRoster } from '../import/read-roster';
import { clearLeftChanges, withStagedVisible } from './clear-staged';
import { OutdatedChange, STAGED_AT_ONCE, type StagedChange, stageChange } from './staged-change';

const portal = portalForTests();
const PROFILES = '/api/v2/Profiles';
const MANY = STAGED_AT_ONCE + 10;
const phoneOf = (at: number) => `${201 + 2 * Math.floor(at / 100)}55501${String(at % 100).padStart(2, '0')}`;
const ANN = { FirstName: 'Ann', LastName: 'Lee', UserType: 'Family' };

/** Each resident is followed by a relative. */
function fileOf(people: number): Buffer {
  const rows = Array.from({ length: people }, (_, at) =>
    [
      `P${at}`,
      `Name${at}`,
      `Kin${at}`,
      phoneOf(at),
      'Yes',
      'Wing',
      'Soft',
      at % 2 ? `Family,P${at - 1}` : 'Resident,',
    ].join(),
  );
  return Buffer.from(
    ['External ID,First Name,Last Name,Mobile Phone,Text Opt In,Groups,Diet,Type,Related To', ...rows].join(
      '\n',
    ),
  );
}
const upload = ({ admin }: TestAccount, people: number, query = '') =>
  admin.post(`${PROFILES}/import?${query}`, fileOf(people), { 'content-type': 'application/octet-stream' });
const idsOf = async ({ admin }: TestAccount): Promise<string[]> => (await admin.get(`${PROFILES}/ids`)).body;
const inAccount = ({ id }: TestAccount, work) => portal.context.database.asAccount(id, work);
const actorOf = ({ id }: TestAccount) => ({
  accountId: id,
  userName: 'Importer',
  roles: ['Admin'],
  permissions: [],
});

const COUNTS = sql`select array[(select count(*) from profile), (select count(*) from profile_group where name = 'Wing'),
  (select count(*) from group_member), (select count(*) from relationship), (select count(*) from consent_change)]::integer[] as counts`;
const count = async (tx) => (await COUNTS.execute(tx)).rows[0].counts;
/** Profiles, groups, memberships, links and changes of consent. */
const shown = (account: TestAccount) => inAccount(account, count);
const stored = (account: TestAccount) => inAccount(account, (tx) => withStagedVisible(tx, () => count(tx)));
const NONE = [0, 0, 0, 0, 0];

/** Stages an import of four people, and leaves the rest to `then`. */
async function stageImport(account: TestAccount, then: (finish: () => Promise<void>) => Promise<unknown>) {
  const words = await inAccount(account, (tx) => readAccountWords(tx, false));
  const roster = await readRoster(fileOf(4), { today: '2030-01-01', words });
  const plan = await planImport(roster, await readCurrentRoster((work) => inAccount(account, work)));
  const { stageAdditions, writeRest } = createPlanWriter(plan, actorOf(account));
  await stageChange(portal.context, actorOf(account), 'addition', async ({ step, finish }: StagedChange) => {
    await stageAdditions(step);
    await then(() => finish(async () => {}, writeRest));
  });
}

const addThread = (account: TestAccount, number: string) =>
  inAccount(account, (tx) =>
    sql`with thread as (
      insert into conversation (account_number, profile_number, is_read, ordered_at) values ('8025550100', ${number}, false, clock_now()) returning id
    ) insert into reply (conversation_id, provider_id, body, is_sandbox, received_at) select id, ${number}, 'Hello', false, clock_now() from thread`.execute(
      tx,
    ),
  );
const read = async (account: TestAccount, query: string) =>
  (await inAccount(account, (tx) => sql.raw(query).execute(tx))).rows;

describe('a staged import', () => {
  it('shows nothing until it is finished, and then all', async () => {
    const account = await portal.addAccount();
    await stageImport(account, async (finish) => {
      expect([await shown(account), await idsOf(account)]).toEqual([NONE, []]);
      const everywhere = await portal.context.database.acrossAccounts((tx) =>
        tx.selectFrom('published.profile').select('id').where('external_id', '=', 'P0').execute(),
      );
      expect(everywhere).toEqual([]);
      await finish();
    });
    expect(await shown(account)).toEqual([4, 1, 4, 2, 4]);
  });

  it('leaves nothing when it fails', async () => {
    const account = await portal.addAccount();
    await expect(stageImport(account, () => Promise.reject(new Error('Cut short')))).rejects.toThrow(
      'Cut short',
    );
    expect(await stored(account)).toEqual(NONE);
  });

  it('is cleared away when its process has gone, and cannot be finished then', async () => {
    const account = await portal.addAccount();
    await stageImport(account, async (finish) => {
      await clearLeftChanges(portal.context);
      expect(await stored(account)).toEqual([4, 1, 4, 2, 4]);
      await read(account, `update roster_change set started_at = started_at - interval '${2 * HOUR} ms'`);
      await clearLeftChanges(portal.context);
      expect(await stored(account)).toEqual(NONE);
      await expect(finish()).rejects.toThrow(OutdatedChange);
    });
  });

  it('gives way to somebody who takes one of its External IDs', async () => {
    const account = await portal.addAccount();
    await stageImport(account, async (finish) => {
      expect((await account.admin.post(PROFILES, [{ ...ANN, ExternalId: 'p2' }])).status).toBe(200);
      await expect(finish()).rejects.toThrow(OutdatedChange);
    });
    expect(await stored(account)).toEqual([1, 0, 0, 0, 0]);
  });

  it("opens no patient's thread and claims no text until it is finished", async () => {
    const account = await portal.addAccount();
    await account.admin.post(PROFILES, [{ ...ANN, MobilePhone: phoneOf(0) }]);
    await read(account, 'update profile set is_on_roster = false');
    await addThread(account, phoneOf(1));
    const state = async () => [
      await read(account, `select is_private from conversation where profile_number = '${phoneOf(0)}'`),
      await read(account, 'select first_name from reply_person order by 1'),
    ];
    await stageImport(account, async (finish) => {
      await addThread(account, phoneOf(0));
      expect(await state()).toEqual([[{ is_private: true }], []]);
      await finish();
    });
    expect(await state()).toEqual([
      [{ is_private: false }],
      expect.arrayContaining([{ first_name: 'Name1' }]),
    ]);
  });
});

test('a large file that is imported twice at once gives everyone once, with a new custom field', async () => {
  const account = await portal.addAccount();
  const results = await Promise.all([upload(account, MANY), upload(account, MANY)]);
  expect(results.map(({ body }) => body.Created).sort()).toEqual([0, MANY]);
  expect(await stored(account)).toEqual([MANY, 1, MANY, MANY / 2, MANY]);

  const other = await portal.addAccount();
  expect((await upload(other, MANY, 'mapping=7:NewCustomField')).body.NewCustomFields).toEqual(['Diet']);
  expect((await other.admin.get(`${PROFILES}?perpage=1`)).body.Profiles[0].CustomFields).toEqual({
    Diet: 'Soft',
  });
});

describe('a staged deletion', () => {
  it('takes all or none, and audits each', async () => {
    const account = await portal.addAccount();
    await upload(account, MANY);
    const [kept, ...ids] = await idsOf(account);
    const before = (await account.admin.get(`${PROFILES}/${kept}`)).body;
    expect((await account.admin.post(`${PROFILES}/batchdelete`, [...ids, 'nobody'])).status).toBe(404);
    expect(await shown(account)).toEqual([MANY, 1, MANY, MANY / 2, MANY]);

    expect((await account.admin.post(`${PROFILES}/batchdelete`, ids)).status).toBe(204);
    expect(await stored(account)).toEqual([1, 1, 1, 0, MANY]);
    expect((await account.admin.get(`${PROFILES}/${kept}`)).body.Version).toBe(before.Version + 1);
    const entries = (await portal.audit(account.id)).filter(({ action }) => action === 'profile.deleted');
    expect(entries.map(({ subject }) => subject).sort()).toEqual(ids.sort());
  });

  it('that has taken effect frees its ids at once, and is completed after a crash', async () => {
    const account = await portal.addAccount();
    await upload(account, 4);
    await stageChange(portal.context, actorOf(account), 'removal', async ({ mark, finish }) => {
      for (const table of ['profile', 'group_member', 'relationship'])
        await read(account, `update ${table} set staged_in = ${mark}`);
      expect(await shown(account)).toEqual([4, 1, 4, 2, 4]);
      await finish(async () => {});
      expect(await shown(account)).toEqual([0, 1, 0, 0, 4]);
      expect((await account.admin.post(PROFILES, [{ ...ANN, ExternalId: 'P2' }])).status).toBe(200);
      await clearLeftChanges(portal.context);
      expect(await stored(account)).toEqual([1, 1, 0, 0, 4]);
    });
    expect(
      (await portal.audit(account.id)).filter(({ action }) => action === 'profile.deleted'),
    ).toHaveLength(4);
  });
});
