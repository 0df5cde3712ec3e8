/**
 * With a year of weekly sends, fails when a screen takes over twice as long for 5,000 people as for 500. Then it times
 * every GET route and every report at both sizes, and prints the worst. One engine: `tsx e2e/benchmarks/tenfold.ts embedded`.
 */
import { Teardown } from '../../server/src/core/teardown';
import { DEMO_PASSWORD } from '../../server/src/demo/sample-accounts';
import { addSampleData } from '../../server/src/demo/sample-data';
import { sampleIds } from '../../server/src/testing/route-facts';
import { everyRequest } from './support/every-route';
import { type Engine, enginesOf } from './support/sending-installation';
import { judgeScreens, walk } from './support/tenfold-measures';
import { addYear, asOwner, startQuietPortal } from './support/year-installation';

/** The demo's first community, which has something for every route to show, with a year added to it. */
async function open(teardown: Teardown, engine: Engine, people: number) {
  const portal = await startQuietPortal(teardown, engine);
  await addSampleData(portal.context);
  const user = await portal.signIn('super@demo.example', DEMO_PASSWORD);
  const { AccountID } = (await user.get('/api/v2/user/info')).body.AccountDetail;
  const ids = await portal.context.database.asAccount(AccountID, sampleIds);
  await portal.context.database.asAccount(AccountID, async (tx) => {
    const { features } = await tx.selectFrom('account').select('features').executeTakeFirstOrThrow();
    await tx
      .updateTable('account')
      .set({ features: [...features, 'caremerge-integration'], partner_facility_id: 77 })
      .execute();
  });
  await addYear(portal, AccountID, {
    people,
    weeks: 52,
    html: '<h1>News</h1><p>The lift works again.</p>',
  });
  return { portal, url: portal.url, token: user.token as string, requests: everyRequest(portal, ids) };
}

async function measure(teardown: Teardown, engine: Engine): Promise<void> {
  const [small, large] = [await open(teardown, engine, 500), await open(teardown, engine, 5000)];
  if (engine === 'embedded') await judgeScreens('embedded without statistics', small, large);
  // What autovacuum, or the embedded engine's upkeep, would have done over the year.
  for (const { portal } of [small, large]) await asOwner(portal, ['vacuum (analyze)']);
  await judgeScreens(engine, small, large);
  await walk(engine, small, large);
}

for (const engine of enginesOf(process.argv[2])) {
  const teardown = new Teardown();
  await measure(teardown, engine).finally(() => teardown.run());
}
