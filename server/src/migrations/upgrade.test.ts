import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { HOUR } from '../core/clock';
import { migrate } from '../core/database/migrate';
import { openPool } from '../core/database/open-pool';
import { type Pool, withConnection } from '../core/database/pool';
import { createLog } from '../core/log';
import { readSettings } from '../core/settings';
import { readBatches } from '../operations/backup/read-backup';
import { letterOf } from '../modules/delivery/letters';
import { loadBackup, restoreBackup } from '../operations/backup/restore-backup';
import { eventually, postWebhook } from '../testing';
import { accepted } from '../testing/planner';
import { createTestDatabase } from '../testing/test-database';
import { TestPortal } from '../testing/test-portal';
import { migrations } from '.';

const RELEASED = join(__dirname, '../../../fixtures/released');
const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function withNewDatabase(work: (pool: Pool) => Promise<unknown>) {
  const { environment, drop } = await createTestDatabase();
  cleanUps.push(drop);
  const pool = await openPool(readSettings(environment), createLog('silent'));
  await work(pool).finally(() => pool.end());
  return environment;
}

const query = async (pool: Pool, text: string, values = []) =>
  (await withConnection(pool, (connection) => connection.query(text, values))).rows;

/** The database as the release left it in its data folder. */
async function asReleased(pool: Pool, file: string) {
  await loadBackup(pool, file);
  await query(pool, 'drop table unfinished_restore');
}

const idIn = (source: string) => Number(source.split(':')[1]);
const CAUSES = { occurrence: 'occurrence_id', transaction: 'transaction_id', followup: 'survey_call_id' };

/** Where the values that a migration has moved are now. */
const MOVED = {
  delivery: ({ source, first_source, ...row }) => {
    const column = CAUSES[source.split(':')[0]];
    const cause = column ? { [column]: idIn(source) } : { request_key: source.replace(/^\w+:/, '') };
    // Follow-up's calls have no script now, and its texts may hold their question.
    const dialogue = column === 'survey_call_id' && { call: null, question: undefined };
    const letters = row.channel === 'Email' && {
      body: '',
      source_body: null,
      letter_id: letterOf(row.body).id,
      source_letter_id: row.source_body && letterOf(row.source_body).id,
    };
    return {
      ...row,
      ...cause,
      ...dialogue,
      ...letters,
      first_occurrence_id: first_source && idIn(first_source),
    };
  },
  // A nurse's gains a permission, and with it a version.
  membership: ({ version: _raised, ...row }) => row,
  scheduled_report: ({ context_type: _followsFromReport, request_key: _spent, ...row }) => row,
  hand_notice: ({ source, ...row }) => ({ ...row, occurrence_id: idIn(source) }),
  survey_call: (
    { source, request_key: _spent, progress: { messages: _count, ...progress }, ...row },
    tables,
  ) => ({
    ...row,
    progress,
    delivery_id: source && tables.delivery.find((delivery) => delivery.source === source).id,
  }),
};

test.each(readdirSync(RELEASED).filter((name) => name.endsWith('.backup')))(
  '%s, from a release, opens with every value',
  async (name) => {
    const tables = {};
    for await (const [table, rows] of readBatches(join(RELEASED, name)))
      (tables[table] ??= []).push(...JSON.parse(rows));
    tables.letter = tables.delivery
      .filter(({ channel }) => channel === 'Email')
      .map(({ account_id, body }) => ({ account_id, id: letterOf(body).id, html: body }));
    await withNewDatabase(async (pool) => {
      await asReleased(pool, join(RELEASED, name));
      await migrate(pool, migrations);
      const lost = {};
      for (const [table, rows] of Object.entries(tables)) {
        const wanted = rows.map((row) => MOVED[table]?.(row, tables) ?? row);
        // A time is written in the connection's zone.
        const [missing] = await withConnection(pool, async (connection) => {
          await connection.query('set timezone = utc');
          const found = await connection.query(
            `with kept as materialized (select to_jsonb(whole.*) as found from "${table}" whole)
             select wanted from jsonb_array_elements($1::text::jsonb) wanted
             where not exists (select from kept where found @> wanted) limit 1`,
            [JSON.stringify(wanted)],
          );
          return found.rows;
        });
        if (missing) lost[table] = missing.wanted;
      }
      expect(lost).toEqual({});
    });
  },
  180_000,
);

// The release stopped at 10:00 with all this under way. A concert's text has reached Ann, and is held until noon for Ben,
// who was named, and for Cy, who is Roy's son. Ann has been asked about a picnic. A text from the inbox to Di is
// queued. Pat has answered one follow-up question by text, and Val, who is on the line, has answered one by key.
describe('work that was under way', () => {
  const FILE = join(RELEASED, '1.0.0-under-way.backup');
  const NOW = new Date('2040-03-07T15:01:00Z');
  const [LINE, PAT, ANN, BEN, DI] = ['8025550100', '6175550140', '6175550150', '6175550151', '6175550153'];
  const VALS_NEXT_STEP = '/hooks/twilio/followup/71c355c4-cbf6-4996-984b-45fcc4a0d557?step=f5-3-1';

  async function open(prepare: (pool: Pool) => Promise<unknown>) {
    const portal = new TestPortal({ environment: await withNewDatabase(prepare) });
    portal.clock.jumpTo(NOW);
    await portal.start();
    cleanUps.push(() => portal.stop());
    return { portal, admin: await portal.signIn('admin@example.org') };
  }

  const textsTo = (portal, number) =>
    portal.sandbox.texts.filter(({ to }) => to === `+1${number}`).map(({ body }) => body);
  const firstCallOf = async (admin, id) =>
    (await accepted(admin.get(`/api/v2/DischargedPatient/${id}`))).SurveyCalls[0];
  const answersIn = ({ SurveyCallContent }) =>
    SurveyCallContent.flatMap(({ SurveyResponse }) => SurveyResponse ?? []);

  async function expectTextsToCarryOn(portal: TestPortal, admin) {
    const reply = (from, body) => portal.sandbox.sendText({ from: `+1${from}`, to: `+1${LINE}`, body });
    await reply(ANN, 'No');
    expect((await accepted(admin.get('/api/v2/event/2/instance/2040-03-07/answers'))).People).toMatchObject([
      { FirstName: 'Ann', Response: 'No' },
    ]);

    await reply(PAT, '2');
    await eventually(() => expect(textsTo(portal, PAT)).toEqual([expect.stringContaining('medicines')]));
    expect(answersIn(await firstCallOf(admin, 1))).toEqual(['No', 'No']);

    const { Profiles } = await accepted(admin.get('/api/v2/Profiles'));
    const roy = Profiles.find(({ FirstName }) => FirstName === 'Roy').CustomerProfileID;
    await accepted(admin.post(`/api/v2/Profiles/${roy}/archive`, { Reason: 'Deceased' }));
    portal.clock.jump(2 * HOUR);
    const reader = await portal.signIn('admin@example.org');
    await eventually(async () => {
      const rows = await accepted(reader.get('/api/v2/reports/eventdetails/1/2040/03/07/sms'));
      expect(Object.fromEntries(rows.map(({ FirstName, Status }) => [FirstName, Status]))).toMatchObject({
        Ann: 'Delivered',
        Ben: 'Delivered',
        Cy: 'Skipped',
      });
    });
    expect([textsTo(portal, ANN), textsTo(portal, BEN)]).toEqual([[], ['Concert at two']]);
  }

  test('shows its patients to no user without the right', async () => {
    const { portal } = await open((pool) => asReleased(pool, FILE));
    const numbersSeenBy = async (roles) => {
      const { rows } = await portal.context.database.asUser({ accountId: 1, roles, permissions: [] }, (tx) =>
        sql`select 'thread ' || profile_number as seen from conversation union select 'text ' || destination from delivery
          union select 'writer ' || first_name from reply_person`.execute(tx),
      );
      return rows.map(({ seen }) => seen);
    };
    const [ofPat, ofDi] = [
      [`thread ${PAT}`, `text ${PAT}`, 'writer Pat'],
      [`thread ${DI}`, `text ${DI}`],
    ];
    expect(await numbersSeenBy(['Admin'])).toEqual(expect.arrayContaining([...ofPat, ...ofDi]));
    const seen = await numbersSeenBy([]);
    expect([...ofPat, ...ofDi].filter((one) => seen.includes(one))).toEqual(ofDi);
  });

  test('carries on in the same database', async () => {
    const { portal, admin } = await open((pool) => asReleased(pool, FILE));
    const { body } = await postWebhook(portal, VALS_NEXT_STEP, { Digits: '2' });
    expect(String(body)).toContain('medicines');
    expect(answersIn(await firstCallOf(admin, 2))).toEqual(['No', 'No']);
    await expectTextsToCarryOn(portal, admin);
    expect(textsTo(portal, DI)).toEqual(['Your parcel is here']);
  });

  test('an old text is from whom we had last texted at its number, or else from its present owner', async () => {
    // Ben's text has not left, nobody has the third number, and Di now has the one at which Ann was texted.
    const SINCE = `do $$ begin
      perform set_config('hearthline.now', '${NOW.toISOString()}', true);
      insert into conversation (account_id, account_number, profile_number)
      select id, '${LINE}', unnest(array['${ANN}', '${BEN}', '6175550199']) from account on conflict do nothing;
      insert into reply (account_id, conversation_id, provider_id, body, is_sandbox)
      select account_id, id, profile_number, 'Hello', true from conversation
      where profile_number in ('${ANN}', '${BEN}', '6175550199');
      update profile set mobile_phone = '' where first_name = 'Ann';
      update profile set mobile_phone = '${ANN}' where first_name = 'Di';
    end $$`;
    await withNewDatabase(async (pool) => {
      await asReleased(pool, FILE);
      await query(pool, SINCE);
      await migrate(pool, migrations);
      const people = await query(
        pool,
        `select provider_id, first_name from reply join reply_person on reply_id = id where body = 'Hello' order by provider_id`,
      );
      expect(people).toEqual([
        { provider_id: ANN, first_name: 'Ann' },
        { provider_id: BEN, first_name: 'Ben' },
      ]);
    });
  });

  test('archives the family of a resident who is Deceased as a patient, and gives a sharer her own answer', async () => {
    const { admin } = await open(async (pool) => {
      await asReleased(pool, FILE);
      for (const statement of [
        `insert into patient (id, account_id, profile_id, first_name, last_name, discharge_date, status, communication)
         select 101, account_id, id, first_name, last_name, '2040-01-05', 'Deceased', 'Voice' from profile where first_name = 'Roy'`,
        `update delivery set keypress = '2', response = 'No', answered_by = 'Text', answered_at = created_at where source = 'occurrence:2'`,
        `insert into delivery select (jsonb_populate_record(asked, jsonb_build_object('id', gen_random_uuid(), 'position', 99,
           'profile_id', (select id from profile where first_name = 'Ben'), 'first_name', 'Ben', 'status', 'Duplicate',
           'duplicate_of', id, 'keypress', null, 'response', null, 'answered_by', null, 'answered_at', null))).*
         from delivery asked where source = 'occurrence:2'`,
      ])
        await query(pool, statement);
    });
    const { Profiles } = await accepted(admin.get('/api/v2/Profiles'));
    expect(Profiles.map(({ FirstName }) => FirstName).sort()).toEqual(['Ann', 'Ben', 'Di']);
    const { People } = await accepted(admin.get('/api/v2/event/2/instance/2040-03-07/answers'));
    expect(People.map(({ FirstName, Response }) => `${FirstName} ${Response}`)).toEqual(['Ann No', 'Ben No']);
  });

  test('stops for a patient who is Deceased on another record or on the roster, until that is taken back', async () => {
    const { portal, admin } = await open(async (pool) => {
      await asReleased(pool, FILE);
      for (const statement of [
        `update profile set archive_reason = 'MovedOut', archived_at = '2040-01-01' where first_name = 'Roy'`,
        `update profile set archive_reason = 'Deceased', archived_at = '2040-03-07' where first_name = 'Val'`,
        `update survey_call set reasons = '{Flagged}', review_since = started_at where patient_id = 2 and started_at is not null`,
        `insert into patient (id, account_id, profile_id, first_name, last_name, discharge_date, status, communication, enrolled_at)
         select case first_name when 'Pat' then 101 else 102 end, account_id, id, first_name, last_name, '2040-01-05', 'Deceased', 'Voice', '2040-01-05'
         from profile where first_name in ('Pat', 'Roy')`,
        `insert into patient_event (id, account_id, patient_id, kind, value, detail, at)
         select id * 10, account_id, id, 'Status', status, 'It was Readmitted.', '2040-03-06' from patient where id = 101`,
        `insert into survey_call (id, account_id, patient_id, call_type, list_id, redial, send_at, time_zone, telephony_status, task_status, problem)
         select 1020, account_id, 102, 'Auto', list_id, redial, '2040-04-01', time_zone, 'Cancelled', 'Complete', 'The status was set to Deceased.'
         from survey_call limit 1`,
      ])
        await query(pool, statement);
    });
    const path = (id) => `/api/v2/DischargedPatient/${id}`;
    const read = (id) => accepted(admin.get(path(id)));
    const dead = { ProgramStatus: 'Deceased', IncompleteCallCount: 0, Profile: { IsDeceased: true } };
    expect([await read(1), await read(2), await read(102)]).toMatchObject([
      { ...dead, ReviewRequired: false },
      { ...dead, ReviewRequired: true },
      dead,
    ]);
    await portal.sandbox.sendText({ from: `+1${PAT}`, to: `+1${LINE}`, body: '2' });
    expect(answersIn(await firstCallOf(admin, 1))).toEqual(['No']);

    const alive = { ProgramStatus: 'In Program' };
    const pat = await accepted(admin.put(path(1), alive));
    expect(pat.SurveyCalls.map(({ TelephonyStatus }) => TelephonyStatus)).not.toContain('Cancelled');
    expect((await read(101)).ProgramStatus).toBe('Readmitted');
    const roy = await accepted(admin.put(path(102), alive));
    expect(roy.IncompleteCallCount).toBe(1);
    expect((await accepted(admin.get(`/api/v2/Profiles/${roy.ProfileId}`))).ArchiveReason).toBe('MovedOut');
  });

  test('leaves out of its totals somebody whom the release skipped as archived', async () => {
    const { admin } = await open(async (pool) => {
      await asReleased(pool, FILE);
      await query(
        pool,
        `update delivery set status = 'Skipped', note = 'Archived: moved out' where first_name = 'Ben'`,
      );
      await query(
        pool,
        `update profile set archive_reason = 'MovedOut', archived_at = '2040-03-07' where first_name = 'Ben'`,
      );
    });
    const { People } = await accepted(admin.get('/api/v2/event/1/instance/2040-03-07/people'));
    const names = People.map(({ FirstName }) => FirstName);
    expect([names.includes('Ann'), names.includes('Ben')]).toEqual([true, false]);
  });

  test('carries on in a restored copy once it is resumed, but for what the original may have done since', async () => {
    const { portal, admin } = await open((pool) => restoreBackup(pool, FILE, { now: () => NOW }));
    await accepted(admin.post('/api/v2/delivery/resume', { Channel: 'SMS' }));
    const vals = await firstCallOf(admin, 2);
    expect([vals.ReviewRequired, answersIn(vals)]).toEqual([true, ['No']]);
    await expectTextsToCarryOn(portal, admin);
    expect(textsTo(portal, DI)).toEqual([]);
  });
});
