import { sql } from 'kysely';
import { portalForTests } from '../testing';
import { createLog } from './log';

const portal = portalForTests();
const NAME = 'Wilhelmina';

test('a database error is logged with its code and without any value, however it is handed over', async () => {
  const { id } = await portal.addAccount();
  const failureOf = (statement) =>
    portal.context.database.asAccount(id, (tx) => statement.execute(tx)).catch((error) => error);
  const failures = [
    await failureOf(sql`insert into private_number (number) values (${NAME}), (${NAME})`),
    await failureOf(sql`select ${`${NAME}\n    at ${NAME}:1:1`}::text::integer`),
    await failureOf(sql`select ${`{"name": ${NAME}}`}::text::json`),
  ];
  const quoting = expect.stringContaining(NAME);
  // The embedded engine hands over no detail in the first place.
  const detailed = process.env.TEST_DATABASE_URL ? { detail: quoting, where: quoting } : { code: '22P02' };
  expect(failures.slice(1)).toMatchObject([{ message: quoting }, detailed]);
  let written = '';
  const log = createLog('info', { write: (line) => (written += line) }).child({ reqId: 1 });
  for (const error of failures) {
    const copy = { ...error, message: `${error.message} (Queue: send)`, stack: error.stack };
    log.error(error);
    log.error(error, 'A request failed');
    log.error({ err: error, job: 'send' }, 'A job failed');
    log.error({ err: error }, error.message);
    log.error(copy, 'The job queue failed');
  }
  log.error(new Error('The carrier hung up'), 'A send failed');

  expect(written).not.toContain(NAME);
  for (const kept of [
    '23505',
    '22P02',
    'private_number_pkey',
    '"job":"send"',
    'The job queue failed',
    'The carrier hung up',
  ])
    expect(written).toContain(kept);
});
