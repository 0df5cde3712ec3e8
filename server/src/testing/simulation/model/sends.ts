import {
  type Channel,
  type Debt,
  type Fate,
  type Handover,
  type Model,
  type Person,
  type Plan,
  QUIET_HOURS,
  type Round,
  type Send,
} from './model';
import { groundsOf } from './people';
import { DAY, HOUR, next, timeOf } from './time';

const MISSED_AFTER = 2 * HOUR;
const EXPIRES_AFTER = DAY;

export const reaches = (fate?: Fate) => fate === 'Delivered' || fate === 'Answered' || fate === 'Voicemail';
const gotThrough = (fate?: Fate) => reaches(fate) || fate === 'Sent';
export const openDebts = (send: Send) => send.debts.filter(({ fate }) => !fate);
const greeted = ({ message }: Send, person: Person) => (message.isByName ? person.key : '');

/** They have been no recipient at some time since it started. */
export const isFormer = (send: Send, person: Person) => send.grounds.get(person)?.length === 0;

export function isQuiet(model: Model): boolean {
  const time = timeOf(model.now);
  return model.hasQuietHours && (time >= QUIET_HOURS.begin || time < QUIET_HOURS.end);
}

export const isHeld = (model: Model, { message, first }: Send, { channel, round }: Debt) =>
  channel !== 'Email' &&
  !message.isEmergency &&
  !(message.ignoresQuietHours && round === first) &&
  isQuiet(model);

/** Why a message must not leave now, if it must not. */
export function objectionTo(model: Model, { message }: Send, debt: Debt): string | undefined {
  const { person, channel, destination } = debt;
  if (person.gone) return person.gone === 'Deceased' ? 'has died' : 'is archived or deleted';
  if (groundsOf(message.audience, person).length === 0) return 'is no longer among its recipients';
  if (debt.round.isCancelled) return 'was to get it, but it was cancelled';
  if (![person.mobile, person.landLine, person.email].includes(destination)) return 'has another number now';
  if (channel !== 'SMS') return undefined;
  if (model.stopped.has(destination)) return 'has replied STOP';
  if (message.isEmergency) return undefined;
  if (model.likelyOptOuts.has(destination)) return 'has asked us to stop';
  return person.takesTexts ? undefined : 'is not opted in';
}

export const isFor = (send: Send, debt: Debt, { channel, destination, name }: Omit<Handover, 'round'>) =>
  debt.channel === channel && debt.destination === destination && greeted(send, debt.person) === name;

/** Words that have gone to a destination are not owed to it again, unless they failed in an earlier round. */
function owe(send: Send, debt: Debt): void {
  const shared = send.handovers.findLast(
    (one) => isFor(send, debt, one) && (one.round === debt.round || gotThrough(one.fate)),
  );
  send.debts.push({ ...debt, fate: shared?.fate });
}

function destinationsOf({ message }: Send, { mobile, landLine, email }: Person, channel: Channel) {
  if (channel !== 'Voice') return [{ destination: channel === 'SMS' ? mobile : email, fallback: '' }];
  if (mobile && !message.isEmergency) return [{ destination: mobile, fallback: landLine }];
  return [mobile, landLine].map((destination) => ({ destination, fallback: '' }));
}

/** What each of these people is owed if a round starts now. */
export function debtsOf(model: Model, send: Send, round: Round, people: Person[]): Debt[] {
  return people
    .flatMap((person) =>
      round.channels.flatMap((channel) =>
        destinationsOf(send, person, channel).map((way): Debt => ({
          person,
          round,
          channel,
          ...way,
          heldUntil: 0,
          isExcused: false,
        })),
      ),
    )
    .filter((debt) => debt.destination && !objectionTo(model, send, debt));
}

export function startRound(model: Model, send: Send, round: Round, people: Person[]): void {
  send.rounds.push(round);
  for (const debt of debtsOf(model, send, round, people)) owe(send, debt);
  model.touched.add(send);
}

/** Whether Send Again would have anything to send for this debt. */
export const isNew = (send: Send, debt: Debt) =>
  !send.handovers.some((one) => isFor(send, debt, one) && gotThrough(one.fate));

export function oweLandLine(send: Send, debt: Debt): void {
  if (debt.fallback) owe(send, { ...debt, destination: debt.fallback, fallback: '', fate: undefined });
}

/** For an excused debt that the server has skipped. It may still try the land line. */
export function writeOff(send: Send, debt: Debt): void {
  send.debts.splice(send.debts.indexOf(debt), 1);
  if (!debt.fate || reaches(debt.fate)) oweLandLine(send, debt);
}

/** An emergency's call that has not left may be skipped once its person has confirmed. */
export function expectAnswer(send: Send, answer: Send['newAnswers'][number]): void {
  send.newAnswers.push(answer);
  for (const debt of send.message.isEmergency ? openDebts(send) : [])
    debt.isExcused ||= debt.channel === 'Voice' && answer.candidates.includes(debt.person);
}

function start(model: Model, plan: Plan, date: string, due: number): void {
  const { message } = plan;
  const isMissed = model.now - due >= MISSED_AFTER;
  const first = {
    eventId: plan.id,
    date,
    channels: message.channels,
    startedAt: model.now,
    isCancelled: false,
  };
  const people = isMissed ? [] : model.people.filter((one) => groundsOf(message.audience, one).length > 0);
  const send: Send = {
    key: plan.isSeries ? `${plan.key} of ${date}` : plan.key,
    plan,
    message,
    first,
    isMissed,
    rounds: [],
    people,
    grounds: new Map(
      model.people
        .filter((one) => one.gone || people.includes(one))
        .map((one) => [one, groundsOf(message.audience, one)]),
    ),
    debts: [],
    handovers: [],
    toldByHand: new Set(),
    answers: new Map(),
    newAnswers: [],
  };
  model.sends.push(send);
  startRound(model, send, first, send.people);
}

export function startWhatIsDue(model: Model): void {
  for (const plan of model.plans) {
    for (const { key, due } of plan.dates) if (due <= model.now) start(model, plan, key, due);
    plan.dates = plan.dates.filter(({ due }) => due > model.now);
  }
}

/** The server may look at a waiting message at any moment, so whatever holds now may be what it has acted on. */
export function reviewDebts(model: Model): void {
  for (const send of model.sends) {
    for (const [person, earlier] of send.grounds) {
      const grounds = groundsOf(send.message.audience, person);
      send.grounds.set(
        person,
        earlier.filter((ground) => grounds.includes(ground)),
      );
    }
    for (const debt of openDebts(send)) {
      const isExpired = model.now - debt.round.startedAt >= EXPIRES_AFTER;
      const isExcused = isExpired || isFormer(send, debt.person) || objectionTo(model, send, debt);
      if (isExcused && !debt.isExcused) model.touched.add(send);
      debt.isExcused ||= Boolean(isExcused);
      if (isHeld(model, send, debt) && debt.heldUntil <= model.now)
        debt.heldUntil = next(QUIET_HOURS.end, model.now);
      if (debt.channel === 'Email' && model.refusedAddresses.has(debt.destination)) debt.fate = 'Failed';
    }
  }
}

export const isDue = (model: Model, debt: Debt) =>
  debt.heldUntil <= model.now && (debt.channel === 'Email' || !model.isCarrierRefusing);

/** What the results must say of a person. */
export function outcomeOf(send: Send, person: Person): string {
  const debts = send.debts.filter((debt) => debt.person === person);
  if (send.answers.has(person)) return 'Confirmed';
  if (send.toldByHand.has(person) || debts.some(({ fate }) => reaches(fate))) return 'Reached';
  if (debts.some(({ fate }) => !fate)) return 'Waiting';
  return debts.length > 0 ? 'NotReached' : 'NotTried';
}
