import type { ImportResult } from '@hearthline/shared-api/people';
import { episodesOf } from '../model/follow-up';
import type { Model, Person } from '../model/model';
import {
  dependentsOf,
  link,
  names,
  ownersOf,
  present,
  remove,
  residents,
  restore,
  roster,
  unlink,
} from '../model/people';
import { assertSame } from '../violation';
import { type Action, onOneOf, type Scene } from './action';
import { asProfile, csv, introduce, newMobile, newPerson, relativesOf } from './cast';

/** A small community, so that its people keep meeting. */
const MOST_PEOPLE = 9;
const hasRoom = (model: Model) => present(model).length < MOST_PEOPLE;
const ownGroups = (model: Model) => model.groups.filter(({ members }) => typeof members !== 'string');
const strangersTo = (model: Model, resident: Person) =>
  present(model).filter((one) => one !== resident && !resident.relatives.has(one));

async function add({ model, world }: Scene, people: Person[]): Promise<void> {
  const profiles = people.map((one) => ({
    ...asProfile(one),
    RelatedProfiles: one.type === 'Member' ? [] : relativesOf(one),
  }));
  await world.admin.post('/Profiles', profiles);
  model.people.push(...people);
}

export function renumber(model: Model, person: Person, mobile: string): void {
  for (const one of [person, ...ownersOf(model, mobile)]) model.touched.add(one);
  person.mobile = mobile;
}

/** A number that somebody else has or has written from, or else a new one. */
export function anotherNumber(scene: Scene, { mobile }: Person): string {
  const { model, dice } = scene;
  const used = [
    ...model.people.map((one) => one.mobile),
    ...model.texts.map(({ number }) => number),
    ...model.asked.map(({ number }) => number),
  ];
  const others = [...new Set(used)].filter((number) => number !== mobile);
  return dice.chance(0.6) && others.length > 0 ? dice.one(others) : newMobile(scene);
}

const archive = (reason: 'Deceased' | 'MovedOut', verb: string): Action =>
  onOneOf(present, 2, async ({ model, world, dice, tell }, person) => {
    const along = dice.chance(0.5) ? dependentsOf(person) : [];
    tell(`${person.key} ${verb}, and is archived${along.length > 0 ? ` with ${names(along)}` : ''}.`);
    await world.admin.post(`/Profiles/${person.id}/archive`, {
      Reason: reason,
      RelativeIds: along.map(({ id }) => id),
    });
    person.gone = reason;
    for (const relative of along) relative.gone = 'WithResident';
    model.touched.add(person);
  });

async function importRoster({ world }: Scene, row: Record<string, string>, action: string): Promise<void> {
  const { Rows } = await world.admin.post<ImportResult>('/Profiles/import', csv(row));
  assertSame(
    3,
    'The import says of its row',
    Rows.map(({ Action }) => Action),
    [action],
  );
}

export const ROSTER_ACTIONS = {
  admit: {
    weight: 6,
    applies: hasRoom,
    async run(scene) {
      const resident = newPerson(scene, 0, 'Member');
      const [first, second] = [newPerson(scene, 1, 'Family'), newPerson(scene, 2, 'Family')];
      if (scene.dice.chance(0.5)) Object.assign(second, { mobile: first.mobile, landLine: first.landLine });
      const family = scene.dice.chance(0.5) ? [first, second] : [first];
      for (const relative of family) link(resident, relative);
      scene.tell(`${introduce(resident)} moves in. The family is ${family.map(introduce).join(' and ')}.`);
      await add(scene, [resident, ...family]);
    },
  },

  hire: {
    weight: 1,
    applies: hasRoom,
    async run(scene) {
      const colleague = newPerson(scene, 0, 'Staff');
      scene.tell(`${introduce(colleague)} joins the staff.`);
      await add(scene, [colleague]);
    },
  },

  die: archive('Deceased', 'dies'),
  moveOut: archive('MovedOut', 'moves out'),

  restore: onOneOf(
    (model) => roster(model).filter(({ gone }) => gone),
    2,
    async ({ model, world, tell }, person) => {
      tell(`${person.key} is restored to the roster.`);
      await world.admin.post(`/Profiles/${person.id}/restore`);
      restore(person);
      model.touched.add(person);
    },
  ),

  deleteProfile: onOneOf(
    (model) => roster(model).filter((one) => episodesOf(model, one).length === 0),
    0.7,
    async ({ world, tell }, person) => {
      tell(`The profile of ${person.key} is deleted.`);
      await world.admin.delete(`/Profiles/${person.id}`);
      remove(person);
    },
  ),

  changeNumber: onOneOf(present, 6, async (scene, person) => {
    const { model, world, tell } = scene;
    const mobile = anotherNumber(scene, person);
    tell(`${person.key} gets the number ${mobile}, which ${names(ownersOf(model, mobile))} has.`);
    renumber(model, person, mobile);
    await world.admin.put(`/Profiles/${person.id}`, asProfile(person));
  }),

  switchOptIn: onOneOf(present, 1.5, async ({ world, tell }, person) => {
    person.takesTexts = !person.takesTexts;
    tell(`${person.key} opts ${person.takesTexts ? 'in to' : 'out of'} texts.`);
    await world.admin.put(`/Profiles/${person.id}`, asProfile(person));
  }),

  link: onOneOf(
    (model) => residents(model).filter((one) => strangersTo(model, one).length > 0),
    4,
    async ({ model, world, dice, tell }, resident) => {
      const relative = dice.one(strangersTo(model, resident));
      tell(`${relative.key} becomes a relative of ${resident.key}.`);
      link(resident, relative);
      await world.admin.put(`/Profiles/${resident.id}/relationships`, relativesOf(resident));
    },
  ),

  unlink: onOneOf(
    (model) => residents(model).filter(({ relatives }) => relatives.size > 0),
    3,
    async ({ world, dice, tell }, resident) => {
      const relative = dice.one([...resident.relatives]);
      tell(`${relative.key} is unlinked from ${resident.key}.`);
      unlink(resident, relative);
      await world.admin.put(`/Profiles/${resident.id}/relationships`, relativesOf(resident));
    },
  ),

  makeGroup: {
    weight: 3,
    applies: (model) => ownGroups(model).length < 2 && present(model).length > 0,
    async run({ model, world, dice, step, tell }) {
      const [key, members] = [`Wing ${step}`, dice.some(present(model), 3)];
      tell(`The group ${key} is made of ${names(members)}.`);
      const { Id } = await world.admin.post<{ Id: number }>('/groups', {
        Name: key,
        CustomerProfileIds: members.map(({ id }) => id),
      });
      model.groups.push({ key, id: Id, members: new Set(members) });
    },
  },

  changeGroup: onOneOf(
    (model) => (present(model).length > 0 ? ownGroups(model) : []),
    5,
    async ({ model, world, dice, tell }, group) => {
      const [person, members] = [dice.one(present(model)), group.members as Set<Person>];
      tell(`${person.key} ${members.has(person) ? 'leaves' : 'joins'} ${group.key}.`);
      if (members.delete(person))
        return void (await world.admin.delete(`/groups/${group.id}/members/${person.id}`));
      members.add(person);
      await world.admin.post(`/groups/${group.id}/members`, { CustomerProfileIds: [person.id] });
    },
  ),

  importNumber: onOneOf(present, 1.5, async (scene, person) => {
    const mobile = anotherNumber(scene, person);
    scene.tell(`An import gives ${person.key} the number ${mobile}.`);
    const row = {
      'Profile ID': person.id,
      'First Name': person.firstName,
      'Last Name': person.lastName,
      'Mobile Phone': mobile,
    };
    await importRoster(scene, row, 'Updated');
    renumber(scene.model, person, mobile);
  }),

  importRelative: onOneOf(
    (model) => (hasRoom(model) ? residents(model) : []),
    1.5,
    async (scene, resident) => {
      const { model, world, tell } = scene;
      const relative = { ...newPerson(scene, 0, 'Family'), landLine: '', email: '' };
      relative.mobile = anotherNumber(scene, relative);
      tell(`An import adds ${introduce(relative)}, opted in, as a relative of ${resident.key}.`);
      const row = {
        'External ID': relative.id,
        'First Name': relative.firstName,
        'Last Name': relative.lastName,
        Type: 'Family',
        'Mobile Phone': relative.mobile,
        'Text Opt In': 'Yes',
        'Voice Opt In': 'Yes',
        'Related To': resident.id,
      };
      await importRoster(scene, row, 'Created');
      [relative.id = ''] = await world.admin.get<string[]>(
        `/Profiles/ids?searchField=ExternalId&searchValue=${relative.id}`,
      );
      link(resident, relative);
      model.people.push(relative);
      model.touched.add(relative);
    },
  ),
} satisfies Record<string, Action>;
