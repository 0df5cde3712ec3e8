import {
  type ProofPerson,
  type ProofQuery,
  type ProofResident,
  STANDINGS,
} from '@hearthline/shared-api/reports';
import { batchesOf, filterPaced } from '../../../core/paced';
import { pageOf, searchFor, tally } from '../listing';
import type { Recipient } from '../reach/read-outcomes';
import type { Read } from '../short-reads';
import type { AccountTx } from '../tables';
import { type Outline, type Resident, standingOf } from './outline-proof';
import { readPeople } from './read-people';
import { createWordings, createWordingsReader, type Wordings } from './read-wordings';

/** Some residents, or some other recipients, who can be read in one short transaction. */
export type Part<Entry> = (tx: AccountTx, wordings: Wordings) => Promise<Entry[]>;

const RESIDENTS_AT_ONCE = 25;
const OTHERS_AT_ONCE = 75;

/** A standing is judged again from the messages that are shown beside it. */
export const residentParts = ({ occurrenceId }: Outline, residents: Resident[]) =>
  [...batchesOf(residents, RESIDENTS_AT_ONCE)].map((batch): Part<ProofResident> => async (tx, wordings) => {
    const ids = batch.flatMap(({ id, family }) => [id, ...family.map((relative) => relative.id)]);
    const people = await readPeople(tx, occurrenceId, ids, wordings);
    return batch.map(({ id, first_name, last_name, room, relatives }) => {
      const Relatives = relatives.flatMap(({ id, relationship }) => {
        const relative = people.get(id);
        return relative ? { ...relative, Relationship: relationship } : [];
      });
      const self = people.get(id);
      const Standing = standingOf(Relatives, self);
      return {
        ProfileId: id,
        Name: `${first_name} ${last_name}`,
        Room: room,
        Standing,
        Relatives,
        Self: self ?? null,
      };
    });
  });

export const otherParts = ({ occurrenceId }: Outline, others: Recipient[]) =>
  [...batchesOf(others, OTHERS_AT_ONCE)].map((batch): Part<ProofPerson> => async (tx, wordings) => {
    const ids = batch.map(({ id }) => id);
    const people = await readPeople(tx, occurrenceId, ids, wordings);
    return ids.flatMap((id) => people.get(id) ?? []);
  });

const nameOf = ({ first_name, last_name }: Resident | Recipient) => first_name + last_name;

/** The other recipients follow the residents, and the pages run through both. */
export async function readProof(read: Read, outline: Outline, { search, standing, ...page }: ProofQuery) {
  const matches = searchFor(search);
  const residents = await filterPaced(
    outline.residents,
    (one) =>
      (!standing || one.standing === standing) && matches([nameOf(one), one.room, ...one.family.map(nameOf)]),
  );
  const others = standing ? [] : await filterPaced(outline.others, (one) => matches([nameOf(one)]));
  const { shown, Pagination } = pageOf([...residents, ...others], page);

  const wordings = createWordings();
  async function* entriesOf<Entry>(parts: Part<Entry>[]) {
    for (const part of parts) yield* await read((tx) => part(tx, wordings));
  }
  return {
    ...outline.facts,
    Totals: {
      Residents: outline.residents.length,
      Others: outline.others.length,
      MatchingResidents: residents.length,
      Standings: tally(
        STANDINGS,
        outline.residents.map((one) => one.standing),
      ),
    },
    Pagination,
    Residents: entriesOf(
      residentParts(
        outline,
        shown.filter((one) => 'standing' in one),
      ),
    ),
    Others: entriesOf(
      otherParts(
        outline,
        shown.filter((one) => 'Outcome' in one),
      ),
    ),
    // Last, since it is the lists that meet the words.
    Wordings: createWordingsReader(read)(wordings),
  };
}
