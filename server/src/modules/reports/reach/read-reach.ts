import type { Rights } from '@hearthline/shared-api';
import {
  isToCall,
  type ReachQuery,
  SHOWN_OUTCOMES,
  shownOutcomeOf,
  WORST_FIRST,
} from '@hearthline/shared-api/reports';
import { batchesOf, eachPaced, filterPaced } from '../../../core/paced';
import { idsAroundGroup } from '../../people';
import { describeSend, listResends, readFirstSend, readOccurrence, resendChannelsOf } from '../../scheduling';
import { pageOf, searchFor, tally } from '../listing';
import type { Read } from '../short-reads';
import { describeBriefly, describePeople } from './describe-people';
import { listHouseholds } from './households';
import { listRecipients, type Recipient } from './read-outcomes';

const PEOPLE_AT_ONCE = 100;
const BRIEF_AT_ONCE = 500;

/** The parts of each list, in their order. Within a part people go by name. */
const LISTS: Record<ReachQuery['list'], ((person: Recipient) => boolean)[]> = {
  ByName: [() => true],
  WorstFirst: WORST_FIRST.map((outcome) => (person) => shownOutcomeOf(person) === outcome),
  ToCall: [isToCall],
  CallList: [isToCall, ({ isTold }) => isTold, ({ Outcome }) => Outcome === 'Waiting'],
};

/** A search finds a relative by their resident's name too. */
async function search(read: Read, firstId: number, people: Recipient[], words: string) {
  const residents = new Map<string, string[]>();
  await eachPaced(await listHouseholds(read, firstId), ({ first_name, last_name, relatives }) => {
    for (const { id } of relatives) residents.set(id, [...(residents.get(id) ?? []), first_name + last_name]);
  });
  const matches = searchFor(words);
  return filterPaced(people, ({ id, first_name, last_name, room }) =>
    matches([first_name, last_name, room, ...(residents.get(id) ?? [])]),
  );
}

/** Those whom a send was meant for, by name. A resend's outcomes are its first send's. */
export const listCounted = async (read: Read, firstId: number, id: number) =>
  (await listRecipients(read, firstId, id)).filter(({ isCounted }) => isCounted);

export const totalsOf = (all: Recipient[]) => ({
  People: all.length,
  ToCall: all.filter(isToCall).length,
  ToldByHand: all.filter(({ isTold }) => isTold).length,
  Outcomes: tally(SHOWN_OUTCOMES, all.map(shownOutcomeOf)),
});

export async function* describeEach(read: Read, reader: Rights, firstId: number, people: Recipient[]) {
  for (const batch of batchesOf(
    people.map(({ id }) => id),
    PEOPLE_AT_ONCE,
  ))
    yield* await read((tx) => describePeople(tx, reader, firstId, batch));
}

/** In full for the unreached who head the list, and briefly for all the others. */
async function* describeBoard(read: Read, reader: Rights, firstId: number, people: Recipient[]) {
  const firstOther = people.findIndex(
    (person) => !['NotReached', 'NotTried'].includes(shownOutcomeOf(person)),
  );
  const inFull = Math.min(firstOther < 0 ? people.length : firstOther, PEOPLE_AT_ONCE);
  yield* describeEach(read, reader, firstId, people.slice(0, inFull));
  for (const batch of batchesOf(people.slice(inFull), BRIEF_AT_ONCE))
    yield* await read((tx) => describeBriefly(tx, firstId, batch));
}

export async function readReach(
  read: Read,
  reader: Rights,
  send: { id: number; date: string },
  query: ReachQuery,
) {
  const { id, firstId, ...links } = await read(async (tx) => {
    const occurrence = await readOccurrence(tx, send.id, send.date);
    const first = await readFirstSend(tx, occurrence);
    const isResend = first.id !== occurrence.id;
    return {
      id: occurrence.id,
      firstId: first.id,
      HasUnlisted: occurrence.planned_through !== null,
      First: isResend ? describeSend(first) : null,
      Resends: isResend ? [] : await listResends(tx, first),
      ResendChannels: resendChannelsOf(first),
    };
  });
  const { groupId, profileId, outcome } = query;
  const members = groupId === undefined ? undefined : await read((tx) => idsAroundGroup(tx, reader, groupId));
  const all = await listCounted(read, firstId, id);
  const wanted = all.filter(
    (person) =>
      (!outcome || shownOutcomeOf(person) === outcome) &&
      (!profileId || person.id === profileId) &&
      (members?.has(person.id) ?? true),
  );
  const found = query.search ? await search(read, firstId, wanted, query.search) : wanted;
  const { shown, Pagination } = pageOf(
    LISTS[query.list].flatMap((isIn) => found.filter(isIn)),
    query,
  );
  return {
    ...links,
    Totals: totalsOf(all),
    Pagination,
    People: (query.brief ? describeBoard : describeEach)(read, reader, firstId, shown),
  };
}
