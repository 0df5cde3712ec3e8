import { isRunning } from '../model/follow-up';
import { type Model, QUIET_HOURS } from '../model/model';
import { present } from '../model/people';
import { HOUR, local, MINUTE, next } from '../model/time';
import { type Action, onOneOf, type Scene } from './action';
import { describe, drawMessage, hasPeople, sendNow } from './sends';

const ACCOUNT_REFUSED = 20003;
const PHONE_IS_OFF = 30003;
/** Longer than the server waits before it asks the carrier about a message in doubt. */
const TIME_TO_ASK = 3 * MINUTE;

const living = (model: Model) => model.people.filter(({ gone }) => !gone);
const isCarrierWell = (model: Model) => hasPeople(model) && !model.isCarrierRefusing;

const passing = (weight: number, until: (scene: Scene) => number, applies = (_: Model) => true): Action => ({
  weight,
  applies,
  async run(scene) {
    const time = until(scene);
    scene.tell(`Time passes, until ${local(time, 'ddd HH:mm')}.`);
    scene.passTo(time);
  },
});

const nextDue = (model: Model) =>
  Math.min(
    ...model.plans.flatMap(({ dates }) => dates.map(({ due }) => due)),
    ...model.episodes.filter(isRunning).flatMap(({ dues }) => dues.filter((due) => due > model.now)),
  );

export const SURROUNDING_ACTIONS = {
  wait: passing(2, ({ model, dice }) => model.now + dice.one([10 * MINUTE, 2 * HOUR, 5 * HOUR])),
  nightFalls: passing(2, ({ model, dice }) => next(dice.one(['20:57', '22:30', '23:50']), model.now)),
  morningComes: passing(3, ({ model, dice }) => next(dice.one(['07:58', '08:01', '10:05']), model.now)),
  somethingFallsDue: passing(
    3,
    ({ model }) => nextDue(model),
    (model) => nextDue(model) < model.now + 26 * HOUR,
  ),

  switchQuietHours: {
    weight: 0.7,
    applies: () => true,
    async run({ model, world, tell }) {
      model.hasQuietHours = !model.hasQuietHours;
      tell(`Quiet hours are switched ${model.hasQuietHours ? 'on' : 'off'}.`);
      const { begin, end } = model.hasQuietHours ? QUIET_HOURS : { begin: '', end: '' };
      await world.admin.put('/settings/messages', { QuietBeginTime: begin, QuietEndTime: end });
    },
  },

  setTextRate: {
    weight: 0.4,
    applies: () => true,
    async run({ world, dice, tell }) {
      const rate = dice.one([5, 50, 0]) || null;
      tell(`Super sets the number's text rate to ${rate ?? 'the default'}.`);
      await world.superUser.put(`/installation/phonenumbers/${world.line}`, { TextsPerSecond: rate });
    },
  },

  changeHabit: onOneOf(living, 7, async ({ world: { sandbox, repairs }, dice, tell }, person) => {
    const habit = dice.one([
      'presses keys',
      'presses other keys',
      'no-answer',
      'busy',
      'machine',
      'hangs-up',
      'phone is off',
    ]);
    tell(`From now on, at ${person.mobile} (${person.key}): ${habit}.`);
    const number = `+1${person.mobile}`;
    sandbox.failNumber(number, habit === 'phone is off' ? PHONE_IS_OFF : null);
    if (habit === 'presses keys')
      sandbox.takeCalls(number, { keys: ['1', '2', '2', '1', '1', dice.one(['4', '5'])] });
    else if (habit === 'presses other keys')
      sandbox.takeCalls(number, { keys: dice.one(['2', '1 1', '1 2 7 1']).split(' ') });
    else if (habit !== 'phone is off') sandbox.takeCalls(number, habit);
    repairs.push(() => {
      sandbox.failNumber(number, null);
      sandbox.takeCalls(number, 'listens');
    });
  }),

  closeMailbox: onOneOf(
    (model) => present(model).filter(({ email }) => email && !model.refusedAddresses.has(email)),
    0.3,
    async ({ model, world, tell }, { email }) => {
      tell(`The mailbox ${email} is closed.`);
      world.sandbox.failAddress(email, '550 5.1.1 No such user');
      model.refusedAddresses.add(email);
    },
  ),

  carrierRefuses: {
    weight: 0.6,
    applies: isCarrierWell,
    async run({ model, world, tell }) {
      tell("The carrier starts to refuse the community's account.");
      world.sandbox.failCarrier(ACCOUNT_REFUSED, 'at-once');
      model.isCarrierRefusing = true;
    },
  },

  carrierRelents: {
    weight: 8,
    applies: (model) => model.isCarrierRefusing,
    async run({ model, world, tell, catchUp }) {
      tell('The carrier takes messages again, and an Admin presses Resume.');
      world.sandbox.failCarrier(undefined);
      await catchUp();
      for (const Channel of ['SMS', 'Voice']) await world.admin.post('/delivery/resume', { Channel });
      model.isCarrierRefusing = false;
    },
  },

  sendInOutage: {
    weight: 0.5,
    applies: isCarrierWell,
    async run(scene) {
      const { model, world, tell, catchUp } = scene;
      const message = drawMessage(scene);
      tell(`The carrier is down for a moment, as staff send ${describe(message)}.`);
      const before = world.sandbox.turnedAway();
      const inDoubt = () => world.sandbox.turnedAway() - before;
      world.sandbox.setCarrier('down');
      await sendNow(scene, message);
      await catchUp(() => ({ sending: inDoubt(), queued: inDoubt() > 0 ? Infinity : 0 }));
      world.sandbox.setCarrier('working');
      await catchUp(() => ({ sending: inDoubt() }));
      scene.passTo(model.now + TIME_TO_ASK);
      await catchUp();
      // What the carrier never got is sent again after a short wait.
      scene.passTo(model.now + MINUTE);
    },
  },

  sendUnreported: {
    weight: 0.5,
    applies: isCarrierWell,
    async run(scene) {
      const { model, world, tell, catchUp } = scene;
      const message = drawMessage(scene);
      tell(`The carrier loses its callbacks, as staff send ${describe(message)}.`);
      world.sandbox.setCarrier('silent');
      await sendNow(scene, message);
      await catchUp(() => ({ unreported: Infinity }));
      world.sandbox.setCarrier('working');
      scene.passTo(model.now + TIME_TO_ASK);
    },
  },

  restart: {
    weight: 0.15,
    applies: () => true,
    async run({ model, world, dice, tell, passTo }) {
      const minutes = dice.one([1, 30, 200]);
      tell(`The server stops, and starts again ${minutes} minutes later.`);
      await world.portal.restart({}, () => passTo(model.now + minutes * MINUTE));
    },
  },
} satisfies Record<string, Action>;
