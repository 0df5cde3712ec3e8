import { systemClock } from '../../../server/src/core/clock';
import { createDatabase } from '../../../server/src/core/database/database';
import { migrate } from '../../../server/src/core/database/migrate';
import { type Pool, withConnection } from '../../../server/src/core/database/pool';
import { migrations } from '../../../server/src/migrations';
import { createAccount, createUser, hashPassword } from '../../../server/src/modules/identity';
import { identityPorts } from '../../../server/src/wire';
import { DEMO_PASSWORD } from '../../support/sign-in';
import { GROWN_ROWS, LINE, ROSTER } from './grown-rows';

/** The front desk may not see patients, so its inbox must leave their numbers out. */
export const USERS = { admin: 'admin@example.org', frontDesk: 'desk@example.org' };
export const TIME_ZONE = 'America/New_York';
const MEASURED_SHARE = 1 / 5;

/** The measured account's id comes first. */
async function addAccounts(pool: Pool, count: number): Promise<number[]> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  return createDatabase(pool, systemClock).acrossAccounts(async (tx) => {
    const add = (name: string, phoneNumber?: string) =>
      createAccount(tx, identityPorts, { name, phoneNumber, timeZone: TIME_ZONE, senderEmail: USERS.admin });
    const accountId = await add('Measured', LINE);
    for (const email of Object.values(USERS))
      await createUser(tx, {
        ...{ email, firstName: 'Test', lastName: 'User', passwordHash },
        memberships: [
          email === USERS.admin
            ? { accountId, roles: ['Admin'] }
            : { accountId, permissions: ['Inbox:Read'] },
        ],
      });
    const ids = [accountId];
    while (ids.length < count) ids.push(await add(`Community ${ids.length}`));
    return ids;
  });
}

/**
 * Fills an empty database with that many profiles, replies, past occurrences and deliveries. A fifth are the measured
 * account's, and the rest belong to accounts of one size, so ten times the rows are ten times its history and ten
 * times the neighbors.
 */
export async function growInstallation(pool: Pool, rows: number): Promise<void> {
  await migrate(pool, migrations);
  const own = rows * MEASURED_SHARE;
  const ids = await addAccounts(pool, 1 + (rows - own) / ROSTER);
  const places = ids.map((id, at) =>
    at ? `(${id}, ${ROSTER}, ${own + (at - 1) * ROSTER})` : `(${id}, ${own}, 0)`,
  );
  const slots = `with slot as (
    select * from (values ${places.join()}) place (account_id, size, first_number), generate_series(0, size - 1) n)`;
  const triggers = (change: string) =>
    `alter table reply ${change} trigger tell_inbox; alter table delivery ${change} trigger tell_inbox;
    alter table text_stop ${change} trigger tell_inbox`;

  await withConnection(pool, async (connection) => {
    await connection.query(triggers('disable'));
    for (const statement of GROWN_ROWS)
      await connection.query(`begin; set local role hearthline_installation; set local jit = off; set local work_mem = '64MB';
        select set_config('hearthline.now', now()::text, true); ${slots} ${statement}; commit`);
    await connection.query(triggers('enable'));
    // What autovacuum, or the embedded engine's daily upkeep, would have done over the years.
    await connection.query('vacuum (analyze)');
  });
}
