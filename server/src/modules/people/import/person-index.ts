import type { ProfileDetails } from '@hearthline/shared-api';
import { foldText } from '../fold-text';
import { eachPaced } from './paced';

export type Known = Partial<ProfileDetails> & { ProfileId?: string };

/** More namesakes than this are never compared one by one, which keeps a file of one name linear. */
export const MOST_COMPARED = 25;

/** Some programs write a column of whole numbers as 4.0 and 12.0. */
export const withoutPointZero = (text: string) => text.replace(/^(\d+)\.0$/, '$1');

/** Case and the leading zeros that Excel drops do not make another ID. */
export const externalIdKey = (id: string) =>
  withoutPointZero(id)
    .toLowerCase()
    .replace(/^0+(?=\d+$)/, '');

function nameKey({ FirstName, LastName, UserType }: Known): string | undefined {
  return FirstName && LastName && UserType
    ? `${UserType}\n${foldText(FirstName)}\n${foldText(LastName)}`
    : undefined;
}

/** The values that tell namesakes apart, by kind. A number counts the same as mobile or land line. */
function cluesOf(person: Known): string[][] {
  const kinds = {
    born: [person.LifeDate1],
    room: [person.RoomNumber && foldText(person.RoomNumber)],
    phone: [person.MobilePhone, person.LandLine],
    email: [person.Email?.toLowerCase()],
  };
  return Object.entries(kinds).map(([kind, values]) =>
    values.filter(Boolean).map((value) => `${kind} ${value}`),
  );
}

export const hasClues = (person: Known) => cluesOf(person).flat().length > 0;

/** In how many of birthday, room, phone and e-mail two records agree, and in how many they differ. */
export function compareClues(one: Known, other: Known): { agree: number; differ: number } {
  const theirs = cluesOf(other);
  const result = { agree: 0, differ: 0 };
  cluesOf(one).forEach((ours, kind) => {
    if (ours.length === 0 || !theirs[kind]?.length) return;
    result[ours.some((clue) => theirs[kind]?.includes(clue)) ? 'agree' : 'differ'] += 1;
  });
  return result;
}

/** Finds people by External ID, or by name and type. Two different External IDs are always two people. */
export class PersonIndex<Person extends { values: Known }> {
  private readonly lists = new Map<string, Set<Person>>();

  static async of<Person extends { values: Known }>(people: Iterable<Person>) {
    const index = new PersonIndex<Person>();
    await eachPaced(people, (person) => index.add(person));
    return index;
  }

  /** Call it again when a person's values have grown. */
  add(person: Person) {
    const { ExternalId } = person.values;
    if (ExternalId) this.file(`id\n${externalIdKey(ExternalId)}`, person);
    const name = nameKey(person.values);
    if (!name) return;
    for (const clue of ['', ...cluesOf(person.values).flat()]) {
      this.file(`all\n${name}\n${clue}`, person);
      if (!ExternalId) this.file(`without id\n${name}\n${clue}`, person);
    }
  }

  withExternalId(id: string, zeros?: 'zeros count'): Person | undefined {
    const found = this.read(`id\n${externalIdKey(id)}`);
    return (
      found.find(({ values }) => values.ExternalId?.toLowerCase() === id.toLowerCase()) ??
      (zeros ? undefined : found[0])
    );
  }

  namesakes(values: Known): Person[] {
    return this.lookUp(values, ['']);
  }

  /** The namesakes who share a birthday, room, phone or e-mail. */
  namesakesWithClue(values: Known): Person[] {
    return this.lookUp(values, cluesOf(values).flat());
  }

  private lookUp(values: Known, clues: string[]): Person[] {
    const name = nameKey(values);
    if (!name) return [];
    const scope = values.ExternalId ? 'without id' : 'all';
    const found = new Set(clues.flatMap((clue) => this.read(`${scope}\n${name}\n${clue}`)));
    return [...found].filter((person) => !(values.ExternalId && person.values.ExternalId));
  }

  private file(key: string, person: Person) {
    const list = this.lists.get(key) ?? new Set();
    if (list.size < MOST_COMPARED) this.lists.set(key, list.add(person));
  }

  private read(key: string): Person[] {
    return [...(this.lists.get(key) ?? [])];
  }
}
