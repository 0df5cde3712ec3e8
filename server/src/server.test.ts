import { sql } from 'kysely';
import { createHttpServer } from './core/http/http-server';
import { addSampleData } from './demo/sample-data';
import { portalForTests, type TestAccount } from './testing';
import { wire } from './wire';

const portal = portalForTests();
let account: TestAccount;
beforeAll(async () => {
  await addSampleData(portal.context);
  account = await portal.addAccount();
});

describe('the database', () => {
  const asOwnAccount = (query) =>
    portal.context.database.asAccount(account.id, async (tx) => (await query.execute(tx)).rows);
  const tablesWhere = (condition) =>
    asOwnAccount(
      sql`select relname from pg_class c where relkind = 'r' and relnamespace = 'public'::regnamespace and ${condition}`,
    );
  const hasAccountId = sql`exists (select from pg_attribute where attrelid = c.oid and attname = 'account_id')`;

  test('forces row-level security on every table that an account can read', async () => {
    expect(await tablesWhere(sql`has_table_privilege(c.oid, 'select') and not relforcerowsecurity`)).toEqual(
      [],
    );
  });

  test("shows an account no row of another's, in any table", async () => {
    const tables = await tablesWhere(sql`relforcerowsecurity and ${hasAccountId}`);
    expect(tables.length).toBeGreaterThan(8);
    for (const { relname } of tables) {
      const foreign = await asOwnAccount(
        sql`select 1 from ${sql.table(relname)} where account_id is distinct from ${account.id}`,
      );
      expect([relname, foreign]).toEqual([relname, []]);
    }
    expect(await asOwnAccount(sql`select id from account`)).toEqual([{ id: account.id }]);
    expect(
      await asOwnAccount(sql`select user_name from staff_user where user_name like '%@demo.example'`),
    ).toEqual([]);
  });

  test('refuses a write into another account, and any change to the audit log', async () => {
    await expect(
      asOwnAccount(sql`insert into phone_line (number, account_id) values ('1', ${account.id - 1})`),
    ).rejects.toThrow('row-level security');
    for (const change of [sql`delete from audit_entry`, sql`update audit_entry set action = ''`]) {
      await expect(portal.context.database.acrossAccounts((tx) => change.execute(tx))).rejects.toThrow(
        'permission denied',
      );
    }
  });

  test('reads the same types on either engine', async () => {
    const query = sql`select 5::bigint as big, '1940-02-29'::date as day, ${Buffer.from('hi')}::bytea as bytes,
      ${['a,b', 'c"']}::text[] as list, ${JSON.stringify([{ a: 1 }])}::jsonb as json`;
    const [row] = await asOwnAccount(query);
    expect({ ...row, bytes: row.bytes.toString() }).toEqual({
      big: 5,
      day: '1940-02-29',
      bytes: 'hi',
      list: ['a,b', 'c"'],
      json: [{ a: 1 }],
    });
  });

  test('refuses a transaction inside another, which would hang', async () => {
    const { database } = portal.context;
    await expect(database.acrossAccounts(() => database.acrossAccounts(async () => 1))).rejects.toThrow(
      'inside another',
    );
  });
});

describe('the API', () => {
  test('does not start with a route that declares no access', async () => {
    const careless = { plugin: (app) => void app.get('/secret', () => 'secret') };
    await expect(
      createHttpServer(portal.context, [careless], wire(portal.context).guardPorts),
    ).rejects.toThrow('GET /secret declares no access');
  });

  test('describes a body from its schema', async () => {
    const { paths } = (await portal.visitor.get('/api/openapi.json')).body;
    const { schema } = paths['/api/v2/event'].post.requestBody.content['application/json'];
    expect(schema.items.properties).toMatchObject({
      Name: { type: 'string', maxLength: 50 },
      SendNow: expect.anything(),
    });
  });

  test.each([
    ['broken JSON', '[{', 400, 'The body is not valid JSON.'],
    ['no body', '', 400, 'The body is required'],
    ['a NUL', '[{"Name":"a\\u0000"}]', 400, 'holds a NUL'],
    ['half a character', '[{"Name":"\\ud800"}]', 400, 'half of a character pair'],
    ['endless nesting', '['.repeat(5000) + ']'.repeat(5000), 400, 'nested more than 32 levels'],
    ['two megabytes', JSON.stringify(['x'.repeat(2 ** 21)]), 413, 'larger than the limit of 1 MB'],
  ])('refuses %s with its cause', async (_name, body, status, cause) => {
    const answer = await account.admin.post('/api/v2/Profiles', Buffer.from(body), {
      'content-type': 'application/json',
    });
    expect(answer).toMatchObject({ status, body: { Message: expect.stringContaining(cause) } });
  });

  test('ignores the case of a path and a trailing slash', async () => {
    expect((await account.admin.get('/API/v2/User/Info/')).status).toBe(200);
  });

  test('says that it is alive and ready', async () => {
    expect([
      (await portal.visitor.get('/healthz')).status,
      (await portal.visitor.get('/readyz')).status,
    ]).toEqual([200, 200]);
  });
});

describe('the sample data', () => {
  test('fills Maple Court, leaves Harbor View empty, and sends nothing', async () => {
    const count = async (userName: string, path: string) =>
      (await (await portal.signIn(userName, 'hearthline-demo')).get(path)).body.Pagination.TotalItems;
    expect(await count('admin@demo.example', '/api/v2/Profiles')).toBeGreaterThan(100);
    expect(await count('frontdesk@demo.example', '/api/v2/Inbox/smsConversations')).toBeGreaterThan(5);
    expect(await count('harbor@demo.example', '/api/v2/Profiles')).toBe(0);
    expect([portal.sandbox.texts, portal.sandbox.calls, portal.sandbox.mails]).toEqual([[], [], []]);
  });

  test('is added once', async () => {
    const accounts = () =>
      portal.context.database.acrossAccounts((tx) => tx.selectFrom('account').select('id').execute());
    const before = await accounts();
    await addSampleData(portal.context);
    expect(await accounts()).toEqual(before);
  });
});
