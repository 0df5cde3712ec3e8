import { DEMO_PASSWORD } from '../../demo/sample-accounts';
import { addSampleData } from '../../demo/sample-data';
import { sampleIds } from '../route-facts';
import type { TestPortal } from '../test-portal';
import { readTargets } from './targets';

/** Adds the sample data, and gives Super's valid request to each route. */
export async function sampleTargets(portal: TestPortal) {
  await addSampleData(portal.context);
  const user = await portal.signIn('super@demo.example', DEMO_PASSWORD);
  const { AccountID } = (await user.get('/api/v2/user/info')).body.AccountDetail;
  const ids = await portal.context.database.asAccount(AccountID, sampleIds);
  return { user, ids, targets: await readTargets(portal, user, ids) };
}
