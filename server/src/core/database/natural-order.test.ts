import { portalForTests } from '../../testing';

const portal = portalForTests();
const IN_ORDER = [
  '4 West',
  '33 West',
  'Éclair',
  'floor 2',
  'Floor 03',
  'Floor 10',
  'Floor 10 B',
  'Fund 9',
  `Fund ${'1'.repeat(20)}`,
];

test('groups and labels are listed with their numbers in order, whatever the case or accent', async () => {
  const { admin } = await portal.addAccount();
  for (const Name of IN_ORDER.toReversed()) {
    await admin.post('/api/v2/groups', { Name });
    await admin.post('/api/v2/entitylabel', [{ Name }]);
  }
  const namesAt = async (path: string) => (await admin.get(path)).body.map(({ Name }) => Name);
  expect((await namesAt('/api/v2/groups')).slice(4)).toEqual(IN_ORDER);
  expect(await namesAt('/api/v2/entitylabel')).toEqual(IN_ORDER);
});
