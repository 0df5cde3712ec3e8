import { PRESETS } from '@hearthline/shared-api/administration';
import { sql } from 'kysely';
import { portalForTests } from '../testing';
import nursesAddPatients from './061-nurses-add-patients';

const portal = portalForTests();

test('those who hold exactly the former Nurse preset get the present one, and nobody else gains', async () => {
  const { id } = await portal.addAccount();
  const { roles, permissions } = PRESETS.find(({ name }) => name === 'Nurse');
  const former = permissions.filter((one) => !one.startsWith('Discharged Patients:'));
  const nurse = await portal.addUser(id, { roles, permissions: former });
  const narrower = await portal.addUser(id, { roles, permissions: former.slice(1) });

  await portal.context.database.acrossAccounts((tx) => sql.raw(nursesAddPatients).execute(tx));
  const held = async (user) => (await user.get('/api/v2/user')).body.Permissions;
  expect([await held(nurse), await held(narrower)]).toEqual([permissions, former.slice(1)]);
});
