import { layOver, valuesOf } from './patient-values';

const original = {
  ...valuesOf(),
  ContactId: 'ann',
  ContactFirstName: 'Ann',
  ContactMobilePhone: '(617) 555-0101',
};

test('only what I typed is laid over their copy', () => {
  const [mine, theirs] = [
    { ...original, MRN: 'mine' },
    { ...original, MRN: 'theirs', Facility: 'East' },
  ];
  expect(layOver(original, mine, theirs)).toEqual({ ...theirs, MRN: 'mine' });
});

test("one responsible party never gets another's number", () => {
  const mine = { ...original, ContactMobilePhone: '(617) 555-0102' };
  const theirs = { ...original, ContactId: 'bob', ContactFirstName: 'Bob' };
  expect(layOver(original, mine, theirs)).toEqual(mine);
  expect(layOver(original, original, theirs)).toEqual(theirs);
});
