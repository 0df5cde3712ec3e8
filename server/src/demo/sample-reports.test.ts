import { portalForTests } from '../testing';
import { accepted } from '../testing/planner';
import { DEMO_PASSWORD } from './sample-accounts';
import { addSampleData } from './sample-data';

const portal = portalForTests();
beforeAll(async () => {
  portal.clock.jumpTo('2040-06-20T16:00Z');
  await addSampleData(portal.context);
});

test('the demo leaves no report empty', async () => {
  const admin = await portal.signIn('admin@demo.example', DEMO_PASSWORD);
  for (const { Name, LocalRange, UtcRange, Columns } of await accepted(
    admin.get('/api/v2/reports/catalog'),
  )) {
    const range = LocalRange ?? UtcRange;
    const Parameters = range && { [range[0]]: '2040-06-01', [range[1]]: '2040-06-30' };
    const { Results } = await accepted(admin.post('/api/v2/report', { ReportName: Name, Parameters }));
    expect([Name, ...Object.keys(Results[0] ?? {})]).toEqual(
      expect.arrayContaining([Name, ...Columns.map(({ Key }) => Key)]),
    );
  }
});
