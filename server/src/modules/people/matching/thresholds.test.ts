import { matchesAmong } from './thresholds';

const ann = {
  FirstName: 'Ann',
  LastName: 'Lee',
  UserType: 'Member',
  ExternalId: '007',
  MobilePhone: '6175550142',
  LifeDate1: '1941-03-04',
};
const name = { FirstName: 'ANN', LastName: 'Lée' };
const phone = { LandLine: ann.MobilePhone };

it.each([
  ['her ID and name', { ...name, ExternalId: '7' }, 'same same same ask'],
  ['her ID as an MRN, and a new surname', { ...name, LastName: 'Park', mrns: ['0-07'] }, 'same ask same ask'],
  ['her name and phone', { ...name, ...phone }, 'same same same ask'],
  ["her name and phone, and another system's MRN", { ...name, ...phone, mrns: ['M1'] }, 'same same same ask'],
  [
    'her name and phone, and another birthday',
    { ...name, ...phone, LifeDate1: '1970-01-02' },
    'same ask no ask',
  ],
  ['her name and phone, and another ID', { ...name, ...phone, ExternalId: '8' }, 'no ask same ask'],
  ['her name and phone, and another type', { ...name, ...phone, UserType: 'Staff' }, 'no no no no'],
  ['her name alone', name, 'same ask no ask'],
  ['her name and another phone', { ...name, LandLine: '6175550199' }, 'ask ask no ask'],
  ['a longer first name and her phone', { ...name, ...phone, FirstName: 'Annie' }, 'no no no ask'],
  ["her husband's name and her phone", { ...name, ...phone, FirstName: 'Bo' }, 'no no no no'],
])('a record with %s', (_, values, verdicts) => {
  const verdictOf = (source) => matchesAmong(source, values, [{ values: ann }])[0]?.verdict ?? 'no';
  expect(['roster', 'discharges', 'partner', 'form'].map(verdictOf).join(' ')).toBe(verdicts);
});
