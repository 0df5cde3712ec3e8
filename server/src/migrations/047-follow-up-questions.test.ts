import { join } from 'node:path';
import { openPool } from '../core/database/open-pool';
import { withConnection } from '../core/database/pool';
import { createLog } from '../core/log';
import { readSettings } from '../core/settings';
import { answersOf } from '../modules/followup/testing/ward';
import { loadBackup } from '../operations/backup/restore-backup';
import { eventually } from '../testing';
import { accepted } from '../testing/planner';
import { createTestDatabase } from '../testing/test-database';
import { TestPortal } from '../testing/test-portal';

// In this backup, Pat has answered one follow-up question by text, and has been sent the second.
const FILE = join(__dirname, '../../../fixtures/released/1.0.0-under-way.backup');
const [LINE, PAT] = ['+18025550100', '+16175550140'];

/** An earlier survey of Pat's, which was given up at a rating and waits for its review. */
const EARLIER_SURVEY = /* sql */ `
  insert into delivery overriding system value
  select (jsonb_populate_record(delivery, jsonb_build_object(
    'id', gen_random_uuid(), 'position', 0, 'source', 'followup:900:1', 'provider_id', null))).*
  from delivery where source = (select source from survey_call where id = 1);
  insert into survey_call
  select (jsonb_populate_record(survey_call, jsonb_build_object(
    'id', 900, 'source', null, 'next_at', null, 'telephony_status', 'Complete', 'reasons', array['Partial'],
    'script', jsonb_set(script, '{questions,1,type}', '"Rating"'),
    'review_since', started_at, 'send_at', send_at - interval '1 day'))).*
  from survey_call where id = 1;
  drop table unfinished_restore;
`;

test("a release's text survey runs to its end, and a stray digit answers no earlier survey", async () => {
  const { environment, drop } = await createTestDatabase();
  const portal = new TestPortal({ environment });
  const pool = await openPool(readSettings(environment), createLog('silent'));
  try {
    await loadBackup(pool, FILE);
    for (const statement of EARLIER_SURVEY.split(';').slice(0, -1))
      await withConnection(pool, (connection) => connection.query(statement));
  } finally {
    await pool.end();
  }
  portal.clock.jumpTo('2040-03-07T15:01:00Z');
  await portal.start();
  try {
    const texts = () => portal.sandbox.texts.filter(({ to }) => to === PAT);
    for (const [turn, body] of ['4', '2', '1', '1', '5'].entries()) {
      await portal.sandbox.sendText({ from: PAT, to: LINE, body });
      await eventually(() => expect(texts()).toHaveLength(turn + 1));
    }
    expect(texts()[0].body).toContain('call 911');
    const admin = await portal.signIn('admin@example.org');
    const { SurveyCalls } = await accepted(admin.get('/api/v2/DischargedPatient/1'));
    expect(SurveyCalls.slice(0, 2).map(answersOf)).toEqual([['No'], ['No', 'No', 'Yes', 'Yes', '5']]);
  } finally {
    await portal.stop();
    await drop();
  }
}, 180_000);
