// A crowd is more people than an import or a deletion writes at once, and than a send plans at once. Nobody in it can be
// reached, so the model needs only their ids. What it checks is that the community's own people fare as ever among them.
import type { ImportResult } from '@hearthline/shared-api/people';
import { episodesOf } from '../model/follow-up';
import { present, remove } from '../model/people';
import { assertSame } from '../violation';
import { type Action, onOneOf } from './action';
import { csv } from './cast';
import { anotherNumber, renumber } from './roster';
import { describe, drawMessage, sendNow } from './sends';

const SIZE = 510;
const LAST_NAME = 'Bystander';

export const CROWD_ACTIONS = {
  importCrowd: onOneOf(
    (model) => (model.crowd.length > 0 ? [] : present(model)),
    0.3,
    async (scene, person) => {
      const { model, world, dice, step, tell } = scene;
      const mobile = anotherNumber(scene, person);
      tell(`An import adds ${SIZE} relatives without a phone, and gives ${person.key} the number ${mobile}.`);
      const rows = Array.from({ length: SIZE }, (_, at) => ({
        'Profile ID': '',
        'External ID': `crowd-${step}-${at}`,
        'First Name': `Number${at}`,
        'Last Name': LAST_NAME,
        Type: 'Family',
        'Mobile Phone': '',
      }));
      rows.splice(Math.floor(dice.fraction() * SIZE), 0, {
        'Profile ID': person.id,
        'External ID': '',
        'First Name': person.firstName,
        'Last Name': person.lastName,
        Type: person.type,
        'Mobile Phone': mobile,
      });
      const { Rows } = await world.admin.post<ImportResult>('/Profiles/import', csv(...rows));
      const countOf = (action: string) => Rows.filter(({ Action }) => Action === action).length;
      assertSame(3, 'The import creates and updates', [countOf('Created'), countOf('Updated')], [SIZE, 1]);
      renumber(model, person, mobile);
      model.crowd = await world.admin.get(`/Profiles/ids?searchField=LastName&searchValue=${LAST_NAME}`);
    },
  ),

  sendToCrowd: {
    weight: 12,
    applies: (model) => model.crowd.length > 0 && present(model).length > 0,
    async run(scene) {
      const groups = scene.model.groups.filter(({ members }) => members === 'Family');
      const message = drawMessage(scene, { audience: { groups, people: [], withFamilies: false } });
      scene.tell(`Staff send ${describe(message)}, among whom is the crowd.`);
      await sendNow(scene, message);
    },
  },

  deleteCrowd: {
    weight: 5,
    applies: (model) => model.crowd.length > 0,
    async run({ model, world, dice, tell }) {
      const others = present(model).filter((one) => episodesOf(model, one).length === 0);
      const along = others.length > 0 && dice.chance(0.5) ? [dice.one(others)] : [];
      tell(`The crowd is deleted${along.map(({ key }) => `, and ${key} with it`).join('')}.`);
      await world.admin.post('/Profiles/batchdelete', [...model.crowd, ...along.map(({ id }) => id)]);
      model.crowd = [];
      along.forEach(remove);
    },
  },
} satisfies Record<string, Action>;
