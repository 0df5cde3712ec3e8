import { foldText } from '../../../core/fold-text';
import { eachPaced } from '../../../core/paced';
import { detailsOf, externalIdKey, idsOf, type Known } from './compare';

/** More namesakes than this are never compared one by one, which keeps a file of one name linear. */
export const MOST_COMPARED = 25;

/** A person is filed under each ID, under their name and type, and under those with each detail. */
function keysOf(values: Known): string[] {
  const { FirstName, LastName, UserType = '' } = values;
  const ids = idsOf(values).map((id) => `id\n${id}`);
  if (!FirstName || !LastName) return ids;
  const name = `${UserType}\n${foldText(FirstName)}\n${foldText(LastName)}\n`;
  const details = Object.values(detailsOf(values)).flat();
  return [...ids, name, ...details.map((detail) => name + detail)];
}

/** Narrows many people down to those who are worth comparing. It decides nothing. */
export class PersonIndex<Person extends { values: Known }> {
  private readonly lists = new Map<string, Set<Person>>();

  static async of<Person extends { values: Known }>(people: Iterable<Person>) {
    const index = new PersonIndex<Person>();
    await eachPaced(people, (person) => index.add(person));
    return index;
  }

  /** Call it again when a person's values have grown. */
  add(person: Person) {
    for (const key of keysOf(person.values)) {
      const list = this.lists.get(key) ?? new Set();
      if (list.size < MOST_COMPARED) this.lists.set(key, list.add(person));
    }
  }

  /** Those with the same ID, or the same name and type. */
  candidates(values: Known): Person[] {
    return [...new Set(keysOf(values).flatMap((key) => [...(this.lists.get(key) ?? [])]))];
  }

  withExternalId(id: string, zeros?: 'zeros count'): Person | undefined {
    const holders = this.candidates({ ExternalId: id });
    const holder = (key: (id: string) => string) =>
      holders.find(({ values }) => key(values.ExternalId ?? '') === key(id));
    return holder((one) => one.toLowerCase()) ?? (zeros ? undefined : holder(externalIdKey));
  }
}
