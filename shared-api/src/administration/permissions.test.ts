import { hasPermission } from '../rules/access';
import { mayGrant, PERMISSIONS, PRESETS, rightsBeyond, whoCanGrant, withReads } from './permissions';

const as = (roles: string[], permissions: string[] = []) => ({ roles, permissions });
const held = (rights) => PERMISSIONS.filter((permission) => hasPermission(rights, permission));

test.each([
  ['DischargedPatients', ['Discharged Patients:Read', 'Discharged Patients:Update']],
  ['Enterprise', ['Enterprise:Read']],
  ['Accushield', ['Reports:115']],
])('the role %s grants exactly %j', (role, permissions) => {
  expect(held(as([role]))).toEqual(permissions);
});

test.each([
  [as(['Super', 'DischargedPatients']), true],
  [as([], ['Survey Question Lists:Update']), true],
  [as(['Super']), false],
  [as(['Admin', 'DischargedPatients']), false],
])('question lists for %j: %s', (rights, expected) => {
  expect(hasPermission(rights, 'Survey Question Lists:Update')).toBe(expected);
});

test('Super grants anything, and an Admin all but releases and question lists', () => {
  expect(PERMISSIONS.filter((one) => !mayGrant(as(['Super']), one))).toEqual([]);
  const withheld = PERMISSIONS.filter((one) => !mayGrant(as(['Admin']), one));
  expect(new Set(withheld.map((one) => one.split(':')[0]))).toEqual(
    new Set(['Releases', 'Survey Question Lists']),
  );
});

test('holding every permission makes nobody an Admin, and being one makes nobody Super', () => {
  expect(rightsBeyond(as([], [...PERMISSIONS]), as(['Admin', 'Enterprise']))).toEqual(['Admin']);
  expect(rightsBeyond(as(['Admin']), as(['Super', 'Admin', 'DischargedPatients']))).toEqual(['Super']);
  expect(rightsBeyond(as([], ['Discharged Patients:Read']), as(['DischargedPatients']))).toEqual([
    'DischargedPatients',
  ]);
});

test.each(PRESETS)('the preset $name holds known permissions that an Admin can grant', (preset) => {
  expect(PERMISSIONS).toEqual(expect.arrayContaining([...preset.permissions]));
  expect(rightsBeyond(as(['Admin']), preset)).toEqual([]);
});

test('whoever may update may read, and no other action brings Read', () => {
  expect(held(as([], ['Profiles:Update']))).toEqual(['Profiles:Read', 'Profiles:Update']);
  expect(withReads(['Groups:Update', 'Discharged Patients:Create', 'Releases:Update']).sort()).toEqual([
    'Discharged Patients:Create',
    'Groups:Read',
    'Groups:Update',
    'Releases:Update',
  ]);
});

test.each(PRESETS)(
  'the preset $name is stored as it is, and so is recognized afterwards',
  ({ permissions }) => {
    expect(withReads([...permissions]).sort()).toEqual([...permissions].sort());
  },
);

test.each([
  [{ permission: 'Profiles:Read' }, 'Admin'],
  [{ role: 'Admin' }, 'Admin'],
  [{ permission: ['Survey Question Lists:Update', 'Discharged Patients:Read'] }, 'Admin'],
  [{ permission: 'Survey Question Lists:Update' }, 'Super'],
  [{ permission: 'Releases:Update' }, 'Super'],
  [{ role: 'Super' }, 'Super'],
])('%j can be given by %s', (gate, who) => {
  expect(whoCanGrant(gate)).toBe(who);
});
