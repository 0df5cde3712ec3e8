import { isEmailAddress, OptionalPhone } from '@hearthline/shared-api';
import { requiredLine } from '@hearthline/shared-api/administration';
import { NewPassword } from '@hearthline/shared-api/identity';
import { sql } from 'kysely';
import moment from 'moment-timezone';
import * as v from 'valibot';
import { systemClock } from '../core/clock';
import { createDatabase } from '../core/database/database';
import { migrate } from '../core/database/migrate';
import { randomSecret } from '../core/random-secret';
import { type Environment, readSettings } from '../core/settings';
import { StartupError } from '../core/startup-error';
import { migrations } from '../migrations';
import { auditIn, createAccount, createUser, hashPassword, listAccountIds } from '../modules/identity';
import { assertNotDemo } from '../operations/demo-mark';
import { identityPorts } from '../wire';
import { withPool } from './with-pool';

const Options = v.object({
  email: v.pipe(v.string(), v.trim(), v.check(isEmailAddress, '--email must be one e-mail address')),
  firstName: requiredLine('--first-name', 100),
  lastName: requiredLine('--last-name', 100),
  account: requiredLine('--account', 100),
  timeZone: v.pipe(
    v.string(),
    v.check((zone) => moment.tz.zone(zone) !== null, '--time-zone must be a name such as America/Chicago'),
  ),
  phone: OptionalPhone,
  password: v.optional(NewPassword),
});

/** Makes the first account and its user, who is Super. Resolves with what to tell the operator. */
export async function setUp(environment: Environment, given: object): Promise<string> {
  const parsed = v.safeParse(Options, { ...given, password: environment.SETUP_PASSWORD || undefined });
  if (!parsed.success) throw new StartupError(parsed.issues.map(({ message }) => message).join('\n'));
  const { email, firstName, lastName, account: name, timeZone, phone, password: chosen } = parsed.output;
  const password = chosen ?? randomSecret();
  const passwordHash = await hashPassword(password);

  await withPool(readSettings(environment), async (pool) => {
    await migrate(pool, migrations);
    await createDatabase(pool, systemClock).acrossAccounts(async (tx) => {
      await sql`select pg_advisory_xact_lock(hashtext('setup'), 0)`.execute(tx);
      await assertNotDemo(tx);
      if ((await listAccountIds(tx)).length > 0)
        throw new StartupError(
          'This installation is set up already. Sign in as Super to add accounts and users.',
        );
      const accountId = await createAccount(tx, identityPorts, {
        name,
        timeZone,
        phoneNumber: phone,
        senderEmail: email,
      });
      await createUser(tx, {
        email,
        firstName,
        lastName,
        passwordHash,
        isSuper: true,
        mustChangePassword: !chosen,
        memberships: [{ accountId, roles: ['Admin', 'DischargedPatients'] }],
      });
      const entry = { action: 'account.created', subject: accountId, details: { name } };
      await auditIn(tx, accountId, { userName: 'hearthline setup' }, entry);
    });
  });
  return `${name} is set up. Run "hearthline serve", and sign in as ${email}${chosen ? '.' : ` with this password, which you will be asked to change:\n${password}`}`;
}
