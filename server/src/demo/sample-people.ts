import type { AccountTx } from '../core/database/database';
import { foldText } from '../core/fold-text';
import { addRoster } from '../modules/people';

const words = (text: string) => text.trim().split(/,\s*/);

const RESIDENT_NAMES = words(`
  Margaret, Walter, Dolores, Eugene, Inés, Harold, Beatrice, Stanley, Mei, Clarence, Lorraine, Tadeusz, Ruth,
  Arthur, Gloria, Vernon, Thuy, Leonard, Evelyn, Ramón, Florence, Howard, Yolanda, Milton, Agnes, Chester,
  Norma, Desmond, Pearl, Irving, Josephine, Otis, Hazel, Salvatore, Winifred, Lloyd, Estelle, Hiro, Mabel, Amos`);
const FAMILY_NAMES = words(`
  Abbott, Brennan, Castillo, Dubois, Molnar, Ellison, Fitzgerald, Goldberg, Chen, Hayes, Iverson, Kowalski,
  Lindqvist, O'Dell, Patel, Quill, Nguyễn, Rosen, Sutton, Núñez, Thornton, Underwood, Vasquez, Whitaker, Young,
  Zielinski, Acheson, Baptiste, Calloway, Dreyer, Eastman, Freeman, Gallagher, Marino, Holloway, Jennings,
  Kaplan, Tanaka, Lockhart, Mercer`);
const DAUGHTERS = words(
  'Susan, Karen, Lucía, Denise, Priya, Joanne, Renée, Tracy, Monica, Zoë, Ellen, Paula, Naomi',
);
const SONS = words('David, Michael, Łukasz, Brian, Andre, Kevin, Marco, Peter, Glenn, Victor, Russell');
const MARRIED_NAMES = words('Bishop, Moreno, Sandler, Okoye, Pruitt, Lang, Haddad, Novak, Reilly');
const STAFF_NAMES = words(`
  Grace Adeyemi, Tom Becker, Marisol Cruz, Devon Clarke, Hannah Weiss, Luis Ortega, Joy Santos, Omar Farouk,
  Bethany Cole, Isaac Mensah, Carla Duarte, Neil Foster, Fatima Noor, Greg Paulsen, Imani Brooks, Jonas Meyer,
  Kim Tran, Lena Petrov, Miles Archer, Rosa Delgado`);
const JOBS = [
  ['Nursing', 'Registered Nurse'],
  ['Nursing', 'Care Aide'],
  ['Dining', 'Cook'],
  ['Nursing', 'Medication Aide'],
  ['Activities', 'Coordinator'],
  ['Nursing', 'Care Aide'],
  ['Facilities', 'Maintenance'],
] as const;
const LANGUAGE_OF: Record<string, string> = {
  Castillo: 'Spanish',
  Núñez: 'Spanish',
  Vasquez: 'Spanish',
  Chen: 'Mandarin',
  Kowalski: 'Polish',
  Nguyễn: 'Vietnamese',
};

const COMMUNITIES = {
  'maple-court': {
    residents: 40,
    staff: 20,
    nameShift: 0,
    wings: ['East Wing', 'West Wing', 'Memory Care'],
    areaCodes: { Senior: '202', Family: '301', Staff: '703' },
    place: { City: 'Washington', State: 'DC', Zip: '20008' },
    staffDomain: 'maplecourt.example',
  },
  'cedar-house': {
    residents: 12,
    staff: 6,
    nameShift: 17,
    wings: ['Garden Level', 'Upper Level'],
    areaCodes: { Senior: '503', Family: '971', Staff: '360' },
    place: { City: 'Portland', State: 'OR', Zip: '97205' },
    staffDomain: 'cedarhouse.example',
  },
};
type Community = (typeof COMMUNITIES)[keyof typeof COMMUNITIES];

/** A row of a roster, by heading. */
type Row = Record<string, string | boolean>;

const pick = <Item>(list: readonly Item[], at: number) => list[at % list.length] as Item;
const twoDigits = (value: number) => String(value).padStart(2, '0');
const birthday = (year: number, at: number) =>
  `${year}-${twoDigits(((at * 5) % 12) + 1)}-${twoDigits(((at * 11) % 28) + 1)}`;
/** 555-0100 to 555-0109 are left to the accounts' own lines. */
const phone = (areaCode: string, at: number) => `${areaCode}55501${10 + at}`;
const email = (first: string, last: string, domain: string) =>
  `${foldText(first)}.${foldText(last)}@${domain}`;

function resident({ wings, areaCodes, place, nameShift }: Community, at: number): Row {
  const lastName = pick(FAMILY_NAMES, at + nameShift);
  const wing = pick(wings, at);
  const hasMobile = at % 4 === 0;
  const clubs = [at % 5 === 0 && 'Garden Club', at % 4 === 1 && 'Bingo', at % 7 === 3 && 'Choir'];
  return {
    'External ID': `RES-${101 + at}`,
    'First Name': pick(RESIDENT_NAMES, at),
    'Last Name': lastName,
    Type: 'Senior',
    Language: LANGUAGE_OF[lastName] ?? 'English',
    Room: `${wing[0]}${101 + Math.floor(at / wings.length)}`,
    'Land Line': phone(areaCodes.Senior, at),
    Mobile: hasMobile ? phone(areaCodes.Senior, 50 + at / 4) : '',
    ...place,
    Birthday: birthday(1931 + ((at * 7) % 18), at),
    Groups: [wing, ...clubs].filter(Boolean).join('|'),
    'Text Opt In': hasMobile,
    'Mobile Opt In': hasMobile,
    'Land Line Opt In': wing !== 'Memory Care',
  };
}

function relatives({ residents, areaCodes, nameShift }: Community): Row[] {
  const households = Array.from({ length: residents }, (_, at) => at).flatMap((at) =>
    (at % 4 === 3 ? [0] : [0, 1]).map((order) => ({ residentAt: at, order })),
  );
  return households.map(({ residentAt, order }, at) => {
    const isWoman = (residentAt + order) % 2 === 0;
    const isGrandchild = order === 1 && residentAt % 5 === 2;
    const firstName = pick(isWoman ? DAUGHTERS : SONS, at + nameShift);
    const lastName =
      isWoman && order === 1 ? pick(MARRIED_NAMES, at) : pick(FAMILY_NAMES, residentAt + nameShift);
    const kinds = isGrandchild ? ['Grandson', 'Granddaughter'] : ['Son', 'Daughter'];
    return {
      'External ID': `FAM-${101 + at}`,
      'First Name': firstName,
      'Last Name': lastName,
      Type: 'Family',
      // A brother and sister share one phone.
      Mobile: phone(areaCodes.Family, at === 5 ? 4 : at),
      Email:
        at % 9 === 8
          ? ''
          : email(firstName, lastName, pick(['example.com', 'example.org', 'example.net'], at)),
      Groups: at % 8 === 0 ? 'Family Council' : '',
      'Related To': `RES-${101 + residentAt}`,
      Relationship: pick(kinds, Number(isWoman)),
      'Text Opt In': at % 13 !== 12,
      'Mobile Opt In': at % 6 !== 0 || at === 0,
      'Email Opt In': at % 9 !== 8 && at !== 12,
    };
  });
}

function colleague({ areaCodes, staffDomain, nameShift }: Community, at: number): Row {
  const [firstName = '', lastName = ''] = pick(STAFF_NAMES, at).split(' ');
  const ownLastName = nameShift ? pick(MARRIED_NAMES, at) : lastName;
  const [Job, Role] = pick(JOBS, at);
  return {
    'External ID': `EMP-${101 + at}`,
    'First Name': firstName,
    'Last Name': ownLastName,
    Type: 'Staff',
    Job,
    Role,
    Mobile: phone(areaCodes.Staff, at),
    Email: email(firstName, ownLastName, staffDomain),
    Birthday: birthday(1966 + ((at * 7) % 33), at),
    Groups: pick(['Day Shift', 'Evening Shift', 'Day Shift', 'Night Shift'], at),
    'Text Opt In': true,
    'Mobile Opt In': true,
    'Email Opt In': true,
  };
}

/** The sample people arrive as a community's own do, through the import. */
export async function addSamplePeople(tx: AccountTx, name: keyof typeof COMMUNITIES): Promise<void> {
  const community = COMMUNITIES[name];
  const rows = [
    ...Array.from({ length: community.residents }, (_, at) => resident(community, at)),
    ...relatives(community),
    ...Array.from({ length: community.staff }, (_, at) => colleague(community, at)),
  ];
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ''))];
  const { Rows } = await addRoster(tx, Buffer.from(lines.map((line) => line.join('\t')).join('\n')));
  const refused = Rows.find(({ Action }) => Action === 'Refused');
  if (refused) throw new Error(`A sample person was refused: ${refused.Problems[0]?.Message}`);
}
