import type { Audience, Group, Model, Person } from './model';

export const isDead = (person: Person) => person.gone === 'Deceased';
export const roster = (model: Model) =>
  model.people.filter((one) => one.isOnRoster && one.gone !== 'Deleted');
export const present = (model: Model) => roster(model).filter((one) => !one.gone);
export const residents = (model: Model) => present(model).filter((one) => one.type === 'Member');
export const ownersOf = (model: Model, number: string) =>
  model.people.filter((one) => one.mobile === number && one.gone !== 'Deleted');
export const names = (things: { key: string }[]) => things.map(({ key }) => key).join(' and ') || 'nobody';

export function link(one: Person, other: Person): void {
  one.relatives.add(other);
  other.relatives.add(one);
}

export function unlink(one: Person, other: Person): void {
  one.relatives.delete(other);
  other.relatives.delete(one);
}

export function remove(person: Person): void {
  person.gone = 'Deleted';
  for (const relative of person.relatives) unlink(person, relative);
}

/** The relatives who have no other resident here. */
export function dependentsOf(resident: Person): Person[] {
  const isAnother = (one: Person) => one !== resident && one.type === 'Member' && !one.gone;
  if (resident.type !== 'Member') return [];
  return [...resident.relatives].filter(
    (one) => one.type === 'Family' && !one.gone && ![...one.relatives].some(isAnother),
  );
}

export function die(person: Person, along: Person[]): void {
  Object.assign(person, { goneBeforeDeath: person.gone, gone: 'Deceased' });
  for (const relative of along) relative.gone = 'WithResident';
}

/** Takes back a death, or else a move-out. The relatives who were archived along come back once their resident has. */
export function restore(person: Person): void {
  Object.assign(person, { gone: person.goneBeforeDeath, goneBeforeDeath: undefined, wasRestored: true });
  if (person.gone || person.type !== 'Member') return;
  for (const one of person.relatives)
    if (one.gone === 'WithResident') Object.assign(one, { gone: undefined, wasRestored: true });
}

const isIn = ({ members }: Group, person: Person) =>
  typeof members === 'string' ? members === person.type : members.has(person);

const ownGrounds = ({ groups, people }: Audience, person: Person) => [
  ...groups.filter((group) => isIn(group, person)).map(({ key }) => key),
  ...(people.includes(person) ? ['chosen'] : []),
];

/** Each reason why a person is among the recipients now. */
export function groundsOf(audience: Audience, person: Person): string[] {
  if (!person.isOnRoster || person.gone) return [];
  const through = [...person.relatives].filter(
    (one) => audience.withFamilies && one.type === 'Member' && !one.gone,
  );
  return [
    ...ownGrounds(audience, person),
    ...through.flatMap((one) => ownGrounds(audience, one).map((ground) => `${one.key}, ${ground}`)),
  ];
}
