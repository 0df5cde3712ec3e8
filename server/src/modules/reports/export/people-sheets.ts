import type { Rights } from '@hearthline/shared-api';
import {
  describeOutcome,
  HAND_WAY_LABELS,
  isToCall,
  type PersonReach,
  SHOWN_OUTCOME_LABELS,
  SHOWN_OUTCOMES,
  shownOutcomeOf,
} from '@hearthline/shared-api/reports';
import type { Cell, Sheet } from '../../../core/http/xlsx-download';
import type { Whom } from '../../delivery';
import { collect } from '../listing';
import { describePeople } from '../reach/describe-people';
import { readRecipients } from '../reach/read-outcomes';
import { describeEach, listCounted, totalsOf } from '../reach/read-reach';
import { inSlices, oneOf, type Read } from '../short-reads';
import type { AccountTx } from '../tables';
import { timeCell, yesOrNo } from './cells';

/** Going by name takes memory for each row, so a longer list goes by profile id. */
export const LONGEST_BY_NAME = 3000;
const ROWS_AT_ONCE = 300;

/** What the results page says of a send's people, read a part at a time. `firstId` is the send that `id` repeats, or itself. */
export function createPeopleReader(read: Read, reader: Rights, firstId: number, id: number) {
  const counted = async (tx: AccountTx, whom: Whom) =>
    (await readRecipients(tx, firstId, whom, id)).filter(({ isCounted }) => isCounted);

  async function* addOutcomes<Row extends { ProfileId: string }>(rows: Row[]) {
    if (rows.length === 0) return;
    const people = await read((tx) => counted(tx, oneOf(rows.map(({ ProfileId }) => ProfileId))));
    const outcomes = new Map(people.map((one) => [one.id, SHOWN_OUTCOME_LABELS[shownOutcomeOf(one)]]));
    for (const row of rows) yield { ...row, Outcome: outcomes.get(row.ProfileId) ?? '' };
  }

  return {
    totalsInParts: () =>
      collect(inSlices(read, firstId, async (tx, whom) => [totalsOf(await counted(tx, whom))])),
    async *people(total: number): AsyncGenerator<PersonReach> {
      yield* total <= LONGEST_BY_NAME
        ? describeEach(read, reader, firstId, await listCounted(read, firstId, id))
        : inSlices(read, firstId, async (tx, whom) =>
            describePeople(
              tx,
              reader,
              firstId,
              (await counted(tx, whom)).map((one) => one.id),
            ),
          );
    },
    /** Each message with what became of its person in the end. */
    async *withOutcomes<Row extends { ProfileId: string }>(rows: AsyncIterable<Row>) {
      const batch: Row[] = [];
      for await (const row of rows) if (batch.push(row) === ROWS_AT_ONCE) yield* addOutcomes(batch.splice(0));
      yield* addOutcomes(batch);
    },
  };
}

const describeMessage = ({
  Channel,
  Status,
  IsSandbox,
  IsUnconfirmed,
  IsResend,
}: PersonReach['Messages'][number]) =>
  `${IsResend ? 'Sent again: ' : ''}${describeOutcome(Channel, Status, IsSandbox, IsUnconfirmed)}`;

/** A row for each person, as the results page lists them. */
function peopleSheet(
  people: AsyncIterable<PersonReach>,
  zone: string,
  typeNames: Record<string, string>,
): Sheet {
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const person of people) {
      const told = person.ToldByHand;
      yield [
        person.FirstName,
        person.LastName,
        typeNames[person.UserType] ?? person.UserType,
        person.Room,
        person.RelativeOf.join(', '),
        SHOWN_OUTCOME_LABELS[shownOutcomeOf(person)],
        yesOrNo(isToCall(person)),
        person.Messages.map(describeMessage).join('; '),
        told ? `${HAND_WAY_LABELS[told.Way]} by ${told.ToldBy}` : '',
        timeCell(told?.ToldDateUTC ?? null, zone),
        told?.Note ?? '',
        person.ProfileId,
      ];
    }
  }
  return {
    name: 'People',
    columns: [
      ['First Name', 16],
      ['Last Name', 18],
      ['User Type', 12],
      ['Room', 8],
      ['Relative Of', 24],
      ['Outcome', 22],
      ['On Call List', 12],
      ['Messages', 50],
      ['Told By Hand', 32],
      ['Told At', 20],
      ['Note', 36],
      ['Profile ID', 16],
    ],
    rows: rows(),
  };
}

/** The page's totals, and its list. */
export async function peopleSheets(
  reader: ReturnType<typeof createPeopleReader>,
  zone: string,
  typeNames: Record<string, string>,
): Promise<Sheet[]> {
  const parts = await reader.totalsInParts();
  const sum = (countOf: (part: (typeof parts)[number]) => number) =>
    parts.reduce((all, part) => all + countOf(part), 0);
  const total = sum(({ People }) => People);
  const outcomes: Sheet = {
    name: 'Outcomes',
    columns: [
      ['Outcome', 30],
      ['People', 10],
    ],
    rows: [
      ...SHOWN_OUTCOMES.map((outcome) => [
        SHOWN_OUTCOME_LABELS[outcome],
        sum(({ Outcomes }) => Outcomes[outcome]),
      ]),
      ['Total', total],
      ['Of these, told by hand', sum(({ ToldByHand }) => ToldByHand)],
      ['Of these, on the Call List', sum(({ ToCall }) => ToCall)],
    ],
  };
  return [outcomes, peopleSheet(reader.people(total), zone, typeNames)];
}
