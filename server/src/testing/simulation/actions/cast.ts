import type { Person } from '../model/model';
import type { Scene } from './action';

const words = (list: string) => list.split(' ');
// The lengths share no factor, so no two people of a life get one name.
const FIRST_NAMES = words(
  'Ada Ben Cora Dev Edna Finn Gail Hugo Iris Joel Kay Leo Mae Ned Opal Paul Quinn Rosa Sam Tess Una Vic Wren Xavi Yara Zeke Alma Bert Cleo',
);
const ROSTER_NAMES = words(
  'Abbot Baker Cole Diaz Ellis Frost Grant Hale Ito Jones Kerr Lund Marsh Novak Ortiz Pike Reyes Shaw Tran Vance Webb Young Zane',
);
/** Nobody on the roster has one of these, so each is a trace of a patient. */
const PATIENT_NAMES = words(
  'Ashgrove Birchall Cresswell Dunmore Eastlake Fairholm Glenister Hawtrey Inglewood Jessop Kingsmill Lockhart Merriman Northcott Oakeshott Pemberton Quarrie Ravenhill Stanhope Thackery Underhay Verrall Whitlock',
);
const AREA_CODES = words('617 508 781 978 413 339');
const LAND_LINE_AREA_CODES = words('207 603 401 860 203 518');
const PLACES_IN_A_STEP = 3;

const placeOf = ({ step }: Scene, place: number) => step * PLACES_IN_A_STEP + place;
const numberAt = (areas: string[], at: number) =>
  `${areas[Math.floor(at / 100)]}55501${String(at % 100).padStart(2, '0')}`;

/** A number that nobody has had. `place` tells apart those of one step, from 0 to 2. */
export const newMobile = (scene: Scene, place = 0) => numberAt(AREA_CODES, placeOf(scene, place));

/** Somebody who is not saved yet. */
export function newPerson(scene: Scene, place: number, type: Person['type'], isOnRoster = true): Person {
  const at = placeOf(scene, place);
  const lastNames = isOnRoster ? ROSTER_NAMES : PATIENT_NAMES;
  const [firstName = '', lastName = ''] = [
    FIRST_NAMES[at % FIRST_NAMES.length],
    lastNames[at % lastNames.length],
  ];
  return {
    key: `${firstName} ${lastName}`,
    id: crypto.randomUUID(),
    firstName,
    lastName,
    type,
    isOnRoster,
    mobile: newMobile(scene, place),
    landLine: scene.dice.chance(0.3) ? numberAt(LAND_LINE_AREA_CODES, at) : '',
    email:
      scene.dice.chance(0.25) && isOnRoster
        ? `${firstName}.${lastName}@${scene.world.mailDomain}`.toLowerCase()
        : '',
    takesTexts: isOnRoster,
    relatives: new Set(),
  };
}

export const introduce = ({ key, mobile, landLine, email }: Person) =>
  `${key} (${[mobile, landLine, email].filter(Boolean).join(', ')})`;

export const asProfile = (person: Person) => ({
  CustomerProfileID: person.id,
  FirstName: person.firstName,
  LastName: person.lastName,
  UserType: person.type,
  MobilePhone: person.mobile,
  LandLine: person.landLine,
  Email: person.email,
  SMSOptIn: person.takesTexts,
  MobilePhoneOptIn: true,
  LandLineOptIn: true,
  EmailOptIn: true,
});

export const relativesOf = ({ relatives }: Person) =>
  [...relatives].map(({ id }) => ({ ProfileId: id, Relationship: 'Relative' }));

export const csv = (...rows: Record<string, string>[]) =>
  Buffer.from([Object.keys(rows[0] ?? {}), ...rows.map(Object.values)].map((row) => row.join()).join('\n'));
