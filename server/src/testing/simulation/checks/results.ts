import type { CalendarEntry } from '@hearthline/shared-api/events';
import type {
  ChannelSummary,
  DeliveryResult,
  PersonReach,
  Proof,
  SendReach,
} from '@hearthline/shared-api/reports';
import type { Channel, Debt, Model, Person, Round, Send } from '../model/model';
import { isDue, isFormer, objectionTo, openDebts, outcomeOf, reaches, writeOff } from '../model/sends';
import { assertSame, Violation } from '../violation';
import type { User } from '../world/user';
import { NOUNS } from './send-traffic';
import { take } from './traffic';

const WAITING = ['Queued', 'Held', 'Sending'];
const SENT = ['Sent', 'Delivered', 'Answered', 'Voicemail'];
const FAILED = ['Failed', 'NoAnswer'];

export const pathOf = ({ eventId, date }: Round) => `/event/${eventId}/instance/${date}`;

/** Pairs a person's rows on one channel with their debts. A row that pairs with none must be a skip with its reason. */
function checkRows(
  model: Model,
  send: Send,
  person: Person,
  channel: Channel,
  shown: PersonReach['Messages'],
) {
  const rows = shown.filter(({ Channel }) => Channel === channel);
  const what = `The results of ${send.key} show the ${NOUNS[channel]} to ${person.key} as ${rows.map(({ Status }) => Status).join(', ') || 'nothing'}`;
  if (rows.length === 0 && send.first.channels.includes(channel)) throw new Violation(2, `${what}.`);
  const paired = new Set();
  const unpaired = () =>
    send.debts.filter((one) => one.person === person && one.channel === channel && !paired.has(one));
  // Rows do not say which phone they are for, so the debt likeliest to have been skipped is paired last.
  const doubtOf = (debt: Debt) => Number(debt.isExcused) + Number(Boolean(objectionTo(model, send, debt)));
  for (let debt; (debt = unpaired().toSorted((one, other) => doubtOf(one) - doubtOf(other))[0]);) {
    const { fate, isExcused } = debt;
    const statuses = fate ? [fate] : isDue(model, debt) && !isExcused ? [] : WAITING;
    if (take(rows, ({ Status }) => statuses.includes(Status))) paired.add(debt);
    else if (isExcused) writeOff(send, debt);
    else throw new Violation(4, `${what}, but by the carrier's log one is ${fate ?? 'still to leave'}.`);
  }
  for (const { Status, Reason } of rows) {
    if (Status !== 'Skipped') throw new Violation(4, `${what}, but nothing that was theirs is ${Status}.`);
    if (!Reason) throw new Violation(2, `${what}, with no reason.`);
  }
}

/** The results leave out a former recipient, whose messages may be skipped or still held. */
function writeOffUnlisted(model: Model, send: Send, person: Person): void {
  const isSkipped = (debt: Debt) =>
    debt.person === person && debt.isExcused && (debt.fate ? reaches(debt.fate) : isDue(model, debt));
  for (let debt; (debt = send.debts.find(isSkipped));) writeOff(send, debt);
}

const isReached = (send: Send, person: Person) => ['Confirmed', 'Reached'].includes(outcomeOf(send, person));
const mayBeUnlisted = (send: Send, person: Person) => isFormer(send, person) && !isReached(send, person);

/** An emergency that the carrier refuses puts its people on the call list while it waits. */
const mayShow = (model: Model, send: Send, outcome: string) =>
  outcome === 'Waiting' && send.message.isEmergency && model.isCarrierRefusing
    ? [outcome, 'NotReached']
    : [outcome];

function checkOutcomes(
  model: Model,
  send: Send,
  where: string,
  shown: { ProfileId: string; Outcome: string }[],
) {
  for (const person of send.people) {
    const right = outcomeOf(send, person);
    const outcomes = shown.filter(({ ProfileId }) => ProfileId === person.id).map(({ Outcome }) => Outcome);
    if (outcomes.length === 0 && mayBeUnlisted(send, person)) continue;
    // A former recipient's held message may be skipped before its time, and only the results' rows would tell the model.
    const onceSkipped = send.debts.some((debt) => debt.person === person && debt.fate)
      ? 'NotReached'
      : 'NotTried';
    if (right === 'Waiting' && mayBeUnlisted(send, person) && outcomes.every((one) => one === onceSkipped))
      continue;
    for (const outcome of outcomes.length > 0 ? outcomes : ['missing'])
      if (!mayShow(model, send, right).includes(outcome))
        assertSame(4, `${person.key} in ${where} of ${send.key}`, outcome, right);
  }
  const stranger = shown.find(
    ({ ProfileId, Outcome }) => Outcome !== 'NotTried' && !send.people.some(({ id }) => id === ProfileId),
  );
  if (stranger)
    throw new Violation(4, `Somebody it was not for is ${stranger.Outcome} in ${where} of ${send.key}.`);
}

/** Invariants 2 and 4: each person's rows and outcome. It also learns which excused debts the server has skipped. */
export async function checkPeople(model: Model, reader: User, send: Send): Promise<void> {
  const { People } = await reader.get<SendReach>(`${pathOf(send.first)}/people`);
  for (const person of send.people) {
    const rows = People.find(({ ProfileId }) => ProfileId === person.id)?.Messages;
    if (!rows) writeOffUnlisted(model, send, person);
    else
      for (const channel of ['SMS', 'Voice', 'Email'] as const) checkRows(model, send, person, channel, rows);
  }
  checkOutcomes(model, send, 'the results', People);
}

function statusOf(send: Send, channel: Channel): string[] {
  if (send.isMissed) return ['Missed'];
  // A send that is stopped or deleted when nothing is left to keep back stays as it was.
  if (send.first.isCancelled) return ['Cancelled', 'Complete'];
  const waiting = openDebts(send).filter(({ round }) => round === send.first);
  if (waiting.length === 0) return ['Complete'];
  return waiting.some((debt) => debt.channel === channel && !debt.isExcused)
    ? ['Sending']
    : ['Sending', 'Complete'];
}

const countOf = (send: Send, channel: Channel, fates: string[]) =>
  send.handovers.filter(
    (one) => one.round === send.first && one.channel === channel && fates.includes(one.fate),
  ).length;

async function checkSummary(_model: Model, reader: User, send: Send): Promise<void> {
  const { eventId, date } = send.first;
  const summary = await reader.get<ChannelSummary[]>(`/event/${eventId}/summary/${date}`);
  const what = `The summary of ${send.key}`;
  assertSame(
    4,
    `${what} has the channels`,
    summary.map(({ Channel }) => Channel).sort(),
    [...send.first.channels].sort(),
  );
  for (const { Channel, Status, MessagesSent, MessagesFailed } of summary) {
    const statuses = statusOf(send, Channel);
    if (!statuses.includes(Status)) assertSame(4, `${what}, for ${Channel}`, Status, statuses[0]);
    assertSame(4, `${what} counts as sent by ${Channel}`, MessagesSent, countOf(send, Channel, SENT));
    // A mail that is refused at the door is in no log.
    if (Channel !== 'Email')
      assertSame(4, `${what} counts as failed by ${Channel}`, MessagesFailed, countOf(send, Channel, FAILED));
  }
}

async function checkDestinations(_model: Model, reader: User, send: Send): Promise<void> {
  const { eventId, date, channels } = send.first;
  for (const channel of channels.filter((one) => one !== 'Email')) {
    const path = `/reports/eventdetails/${eventId}/${date.replaceAll('-', '/')}/${channel.toLowerCase()}`;
    const rows = (await reader.get<DeliveryResult[]>(path)).filter(({ Status }) =>
      [...SENT, ...FAILED].includes(Status),
    );
    const logged = send.handovers.filter((one) => one.round === send.first && one.channel === channel);
    assertSame(
      4,
      `The ${NOUNS[channel]}s of ${send.key} are listed as`,
      rows.map(({ PhoneNumber, Status }) => `${PhoneNumber} ${Status}`).sort(),
      logged.map(({ destination, fate }) => `${destination} ${fate}`).sort(),
    );
  }
}

async function checkProof(model: Model, reader: User, send: Send): Promise<void> {
  const { Residents, Others } = await reader.get<Proof>(
    `/event/${send.first.eventId}/proof/${send.first.date}`,
  );
  const listed = [
    ...Others,
    ...Residents.flatMap(({ Relatives, Self }) => (Self ? [Self, ...Relatives] : Relatives)),
  ];
  checkOutcomes(model, send, 'the proof', listed);
}

async function checkCalendar(_model: Model, reader: User, send: Send): Promise<void> {
  const { eventId, date } = send.first;
  const entries = await reader.post<CalendarEntry[]>('/calendar/CalendarEventsFilter', {
    startDate: date,
    endDate: date,
  });
  const reached = send.people.filter((one) => isReached(send, one));
  const shown = entries.filter(({ EventId }) => EventId === eventId).map(({ Reached }) => Reached ?? 0);
  assertSame(4, `The calendar counts as reached by ${send.key}`, shown, [reached.length]);
}

/** Invariant 4: the other places that tell what became of a send. */
export const VIEWS_OF_A_SEND = [checkSummary, checkDestinations, checkProof, checkCalendar];
