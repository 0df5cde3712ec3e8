import { portalForTests } from '../../testing';
import { accepted } from '../../testing/planner';

const portal = portalForTests();

test('a search of all fields finds a job, a role and a custom field', async () => {
  const { admin } = await portal.addAccount();
  await accepted(admin.put('/api/v2/settings/customfields', { Fields: [{ FieldName: 'Shift' }] }));
  const staff = { UserType: 'Staff', LastName: 'Ek' };
  await accepted(
    admin.post('/api/v2/Profiles', [
      { ...staff, FirstName: 'Ada', JobClassification: 'Dietitian', Role: 'Café lead' },
      { ...staff, FirstName: 'Bo', CustomFields: { Shift: 'Nights' } },
    ]),
  );
  const found = async (searchValue: string) =>
    (await accepted(admin.get(`/api/v2/Profiles?${new URLSearchParams({ searchValue })}`))).Profiles.map(
      ({ FirstName }) => FirstName,
    );
  expect(await Promise.all(['dietit', 'cafe lead', 'ek nights', 'dietitiancafe'].map(found))).toEqual([
    ['Ada'],
    ['Ada'],
    ['Bo'],
    [],
  ]);
});
