import type { Event } from '@hearthline/shared-api/events';
import type { LinkedSend } from '@hearthline/shared-api/reports';
import { pathOf } from '../checks/results';
import type { Audience, Channel, Message, Model, Person, Plan, Question, Round, Send } from '../model/model';
import { groundsOf, names, present } from '../model/people';
import { debtsOf, isFormer, isNew, openDebts, outcomeOf, startRound } from '../model/sends';
import { addDays, DAY, dayOf, local, MINUTE, momentAt, next } from '../model/time';
import { assertSame } from '../violation';
import { type Action, onOneOf, type Scene } from './action';

const SURVEYS: Question[] = [
  { key: 'meal', choices: ['Fish', 'Chicken'] },
  { key: 'ride', choices: ['Yes', 'No'] },
];
const CONFIRMATION: Question = { key: 'confirmation', choices: ['Confirmed'] };
const CHANNEL_MIXES = ['SMS', 'SMS', 'SMS', 'SMS', 'Voice', 'Voice', 'SMS Voice', 'SMS Email'];
const TIMES = ['07:30', '10:00', '15:00', '20:55', '22:00'];

export const hasPeople = (model: Model) => present(model).length > 0;

function drawAudience({ model, dice }: Scene): Audience {
  const withFamilies = dice.chance(0.5);
  if (dice.chance(0.4)) return { groups: [dice.one(model.groups)], people: [], withFamilies };
  return { groups: [], people: dice.some(present(model), withFamilies ? 1 : 2), withFamilies };
}

export function drawMessage(scene: Scene, fixed: Partial<Message> = {}): Message {
  const { dice, step } = scene;
  return {
    mark: `notice${step}`,
    audience: drawAudience(scene),
    channels: CHANNEL_MIXES[Math.floor(dice.fraction() * CHANNEL_MIXES.length)]?.split(' ') as Channel[],
    isByName: dice.chance(0.4),
    isEmergency: false,
    ignoresQuietHours: dice.chance(0.1),
    ...fixed,
  };
}

export function describe({
  mark,
  audience,
  channels,
  isByName,
  ignoresQuietHours,
  question,
}: Message): string {
  const to =
    names([...audience.groups, ...audience.people]) + (audience.withFamilies ? ', and their families' : '');
  const notes = [
    channels.join(' and '),
    isByName && 'by name',
    ignoresQuietHours && 'even in quiet hours',
    question?.choices.join(' or '),
  ];
  return `${mark} (${notes.filter(Boolean).join(', ')}) to ${to}`;
}

function asEvent(
  { mark, audience, channels, isByName, isEmergency, ignoresQuietHours, question }: Message,
  isSeries = false,
) {
  const Content = `${isByName ? 'Dear $$FirstName$$ $$LastName$$, this' : 'This'} is ${mark}${isSeries ? ' of $$Date$$' : ''}.`;
  const sender = { Display: 'Test House', From: 'office@example.org', ReplyTo: 'office@example.org' };
  return {
    Name: mark,
    GroupIds: audience.groups.map(({ id }) => id),
    ProfileIds: audience.people.filter(({ gone }) => gone !== 'Deleted').map(({ id }) => id),
    IncludeFamilies: audience.withFamilies,
    IsEmergency: isEmergency,
    IgnoresQuietHours: ignoresQuietHours,
    AsksToConfirm: question === CONFIRMATION,
    ...(question &&
      !isEmergency && {
        EventType: 'SimpleSurvey',
        SurveyResponses: question.choices.map((Response) => ({ Response })),
      }),
    SMSContent: channels.includes('SMS') ? { Content } : null,
    VoiceContent: channels.includes('Voice') ? { Content } : null,
    EmailContent: channels.includes('Email')
      ? { ...sender, Subject: 'News', Content: btoa(`<p>${Content}</p>`) }
      : null,
  };
}

async function post(
  { model, world }: Scene,
  message: Message,
  timing: object,
  dates: Plan['dates'],
): Promise<void> {
  const isSeries = dates.length > 1;
  const [event] = await world.admin.post<[Event]>('/event', [{ ...asEvent(message, isSeries), ...timing }]);
  model.plans.push({ key: message.mark, id: event.ID, message, isSeries, dates, isDeleted: false });
}

export const sendNow = (scene: Scene, message: Message) =>
  post(scene, message, { SendNow: true }, [{ key: dayOf(scene.model.now), due: scene.model.now }]);

const sending = (weight: number, verb: string, draw: (scene: Scene) => Partial<Message>): Action => ({
  weight,
  applies: hasPeople,
  async run(scene) {
    const message = drawMessage(scene, draw(scene));
    scene.tell(`Staff send ${verb} ${describe(message)}.`);
    await sendNow(scene, message);
  },
});

const weekdayOf = (day: string) => local(momentAt(day, '12:00'), 'dd').toUpperCase();

/** `offsets` are the days after the first on which the rule should send. */
const scheduling = (weight: number, offsets: number[], ruleFrom: (first: string) => string): Action => ({
  weight,
  applies: hasPeople,
  async run(scene) {
    const [message, SendTime] = [drawMessage(scene), scene.dice.one(TIMES)];
    const StartDate = dayOf(next(SendTime, scene.model.now + MINUTE));
    const days = offsets.map((offset) => addDays(StartDate, offset));
    scene.tell(`Staff schedule ${describe(message)}, at ${SendTime} on ${days.join(' and ')}.`);
    const dates = days.map((key) => ({ key, due: momentAt(key, SendTime) }));
    await post(scene, message, { StartDate, SendTime, RRule: ruleFrom(StartDate) }, dates);
  },
});

/** Those who take texts on this person's phone. */
const sharing = (model: Model, { mobile }: Person) =>
  present(model).filter((one) => one.mobile === mobile && one.takesTexts);

const upcoming = (model: Model) => model.plans.filter(({ dates }) => dates.length > 0);
const waitingRounds = (send: Send) =>
  send.rounds.filter((round) => openDebts(send).some((debt) => debt.round === round && !debt.isExcused));
const recent = (model: Model) =>
  model.sends.filter(({ first, isMissed }) => !isMissed && model.now - first.startedAt < 2 * DAY);
const unreached = (send: Send) =>
  send.people.filter((one) => ['NotReached', 'NotTried'].includes(outcomeOf(send, one)));

/** The docs do not say whether Send Again is for somebody who has left its recipients and come back. */
const hasAnybodyReturned = (send: Send) =>
  [...send.grounds.keys()].some(
    (one) => isFormer(send, one) && groundsOf(send.message.audience, one).length > 0,
  );

const maySendAgain = (send: Send) =>
  !send.plan.isDeleted &&
  !send.first.isCancelled &&
  unreached(send).length > 0 &&
  openDebts(send).length === 0 &&
  !hasAnybodyReturned(send);

/** Stopping or deleting an event keeps back whatever has not left. What was sent again is an event of its own. */
function callOff(model: Model, plan: Plan): void {
  plan.dates = [];
  for (const send of model.sends.filter((one) => one.plan === plan && openDebts(one).length > 0)) {
    if (openDebts(send).some(({ round }) => round === send.first)) send.first.isCancelled = true;
    for (const debt of openDebts(send)) debt.isExcused = true;
    model.touched.add(send);
  }
}

export const SEND_ACTIONS = {
  broadcast: sending(4, 'the broadcast', () => ({})),
  survey: sending(3, 'the survey', ({ dice }) => ({ question: dice.one(SURVEYS) })),
  emergency: sending(1, 'the emergency', ({ dice }) => ({
    isEmergency: true,
    channels: ['SMS', 'Voice', 'Email'],
    question: dice.chance(0.6) ? CONFIRMATION : undefined,
  })),
  surveySharedPhone: onOneOf(
    (model) => present(model).filter((one) => sharing(model, one).length > 1),
    1,
    async (scene, person) => {
      const message = drawMessage(scene, {
        audience: { groups: [], people: sharing(scene.model, person), withFamilies: false },
        channels: ['SMS'],
        isByName: true,
        question: scene.dice.one(SURVEYS),
      });
      scene.tell(`Staff send the survey ${describe(message)}, who share a phone.`);
      await sendNow(scene, message);
    },
  ),
  schedule: scheduling(1.5, [0], () => ''),
  scheduleSeries: scheduling(0.7, [0, 1, 2], () => 'FREQ=DAILY;COUNT=3'),
  scheduleWeekly: scheduling(
    0.4,
    [0, 2, 7],
    (first) => `FREQ=WEEKLY;BYDAY=${weekdayOf(first)},${weekdayOf(addDays(first, 2))};COUNT=3`,
  ),

  editEvent: onOneOf(
    (model) => (hasPeople(model) ? upcoming(model) : []),
    2,
    async (scene, plan) => {
      const message = drawMessage(scene, { mark: `${plan.key}edit${scene.step}` });
      scene.tell(`Staff change ${plan.key} into ${describe(message)}.`);
      const { StartDate, SendTime, RRule } = await scene.world.admin.get<Event>(`/event/${plan.id}`);
      await scene.world.admin.put(`/event/${plan.id}`, {
        ...asEvent(message, plan.isSeries),
        StartDate,
        SendTime,
        RRule,
      });
      plan.message = message;
    },
  ),

  moveDate: onOneOf(
    (model) =>
      upcoming(model).filter(
        ({ isSeries, message }) =>
          isSeries && message.audience.people.every(({ gone }) => gone !== 'Deleted'),
      ),
    1,
    async ({ model, world, dice, tell }, plan) => {
      const date = dice.one(plan.dates);
      const SendTime = dice.one([
        '23:59',
        ...TIMES.filter((time) => momentAt(date.key, time) > model.now + MINUTE),
      ]);
      tell(`Staff move ${plan.key} of ${date.key} to ${SendTime}.`);
      const path = `/event/${plan.id}/instance/${date.key}`;
      await world.admin.put(path, { ...(await world.admin.get<Event>(path)), SendTime });
      date.due = momentAt(date.key, SendTime);
    },
  ),

  deleteDate: onOneOf(
    (model) => upcoming(model).filter(({ isSeries }) => isSeries),
    1,
    async ({ world, dice, tell }, plan) => {
      const date = dice.one(plan.dates);
      tell(`Staff delete ${plan.key} of ${date.key}.`);
      await world.admin.delete(`/event/${plan.id}/instance/${date.key}`);
      plan.dates = plan.dates.filter((one) => one !== date);
    },
  ),

  stopSeries: onOneOf(
    (model) => upcoming(model).filter(({ isSeries }) => isSeries),
    0.7,
    async ({ model, world, tell }, plan) => {
      tell(`Staff stop the series ${plan.key}.`);
      await world.admin.put(`/event/${plan.id}/stopseries`, {});
      callOff(model, plan);
    },
  ),

  deleteEvent: onOneOf(
    (model) =>
      [
        ...new Set([
          ...upcoming(model),
          ...model.sends.filter((send) => waitingRounds(send).length > 0).map(({ plan }) => plan),
        ]),
      ].filter(({ isDeleted }) => !isDeleted),
    0.7,
    async ({ model, world, tell }, plan) => {
      tell(`Staff delete the event ${plan.key}.`);
      await world.admin.delete(`/event/${plan.id}`);
      plan.isDeleted = true;
      callOff(model, plan);
    },
  ),

  cancelSend: onOneOf(
    (model) => model.sends.filter((send) => waitingRounds(send).length > 0),
    1,
    async ({ model, world, tell }, send) => {
      const round = waitingRounds(send)[0] as Round;
      tell(`Staff cancel ${round === send.first ? '' : 'the second sending of '}${send.key}.`);
      await world.admin.post(`${pathOf(round)}/cancel`);
      round.isCancelled = true;
      for (const debt of openDebts(send)) debt.isExcused ||= round === send.first;
      model.touched.add(send);
    },
  ),

  sendAgain: onOneOf(
    (model) => recent(model).filter(maySendAgain),
    3,
    async ({ model, world, dice, tell }, send) => {
      const channels = [dice.one(send.message.channels)];
      tell(`Staff use Send Again on ${send.key}, by ${channels.join()}.`);
      const { status, body } = await world.admin.attempt('POST', `${pathOf(send.first)}/resend`, {
        Channels: channels,
      });
      const { EventId, Date: date } = body as LinkedSend;
      const round = { eventId: EventId, date, channels, startedAt: model.now, isCancelled: false };
      const isNeeded = debtsOf(model, send, round, unreached(send)).some((debt) => isNew(send, debt));
      assertSame(isNeeded ? 2 : 1, 'Send Again answers', status, isNeeded ? 200 : 409);
      if (isNeeded) startRound(model, send, round, unreached(send));
    },
  ),

  tellByHand: onOneOf(
    (model) => recent(model).filter((send) => unreached(send).some(({ gone }) => !gone)),
    1,
    async ({ model, world, dice, tell }, send) => {
      const person = dice.one(unreached(send).filter(({ gone }) => !gone));
      tell(`Staff tell ${person.key} of ${send.key} in person.`);
      await world.admin.post(`${pathOf(send.first)}/told/${person.id}`, { Way: 'InPerson' });
      send.toldByHand.add(person);
      model.touched.add(send);
    },
  ),
} satisfies Record<string, Action>;
