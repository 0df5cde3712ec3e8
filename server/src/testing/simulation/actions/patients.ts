import type { DischargeImport, Patient } from '@hearthline/shared-api/followup';
import { enroll, episodesOf, isRunning } from '../model/follow-up';
import type { Episode, Model, Person } from '../model/model';
import { dependentsOf, die, isDead, names, ownersOf, residents, restore } from '../model/people';
import { addDays, dayOf } from '../model/time';
import { assertSame } from '../violation';
import { type Action, onOneOf, type Scene } from './action';
import { csv, introduce, newPerson } from './cast';
import { anotherNumber, renumber } from './roster';

const PATIENTS = '/DischargedPatient';
const MOST_RUNNING = 3;

const running = (model: Model) => model.episodes.filter(isRunning);
const hasRoom = (model: Model) => running(model).length < MOST_RUNNING;
const latest = (model: Model) =>
  model.episodes.filter((one) => model.episodes.findLast(({ patient }) => patient === one.patient) === one);
const readmittable = (model: Model) => latest(model).filter(({ date }) => date < dayOf(model.now));

const asPerson = ({ id, firstName, lastName, mobile, landLine }: Person) => ({
  CustomerProfileID: id,
  FirstName: firstName,
  LastName: lastName,
  MobilePhone: mobile,
  LandLine: landLine,
});

const mrnOf = ({ key }: Person) => key.replace(' ', '-');

const asRow = ({ patient, channel }: Episode, date: string) => ({
  'First Name': patient.firstName,
  'Last Name': patient.lastName,
  MRN: mrnOf(patient),
  'Mobile Phone': patient.mobile,
  'Discharge Date': date,
  Communication: channel,
});

async function discharge(
  scene: Scene,
  patient: Person,
  contact: Person | undefined,
  date: string,
): Promise<void> {
  const { model, world, dice, step, tell } = scene;
  const channel = dice.one(['SMS', 'Voice']);
  tell(
    `${introduce(patient)} is discharged as of ${date} (discharge${step}), with follow-up by ${channel}${contact ? ` and the contact ${introduce(contact)}` : ''}.`,
  );
  const isKnown = (person: Person) => model.people.includes(person);
  const [{ DischargePatientId: id }] = await world.admin.post<[Patient]>(PATIENTS, [
    {
      ...(isKnown(patient) ? { ProfileId: patient.id } : { Profile: asPerson(patient) }),
      ...(contact &&
        (isKnown(contact) ? { ContactProfileId: contact.id } : { ContactProfile: asPerson(contact) })),
      MRN: mrnOf(patient),
      DischargeDate: date,
      CommunicationType: channel,
      // A stranger may have another's first name and phone.
      Confirmed: ['OptedOut', 'DeceasedNamesake', 'SameDischarge'],
    },
  ]);
  model.people.push(
    ...[patient, contact ?? patient].filter((one, at, both) => both.indexOf(one) === at && !isKnown(one)),
  );
  enroll(model, { key: `discharge${step} of ${patient.key}`, id, patient, contact, channel, date });
}

const lately = ({ model, dice }: Scene) => addDays(dayOf(model.now), -dice.one([1, 2, 3, 6]));

function setStatus({ model, world, tell }: Scene, episode: Episode, ProgramStatus: string) {
  tell(`The status of ${episode.key} is set to ${ProgramStatus}.`);
  model.touched.add(episode.patient);
  return world.admin.put(`${PATIENTS}/${episode.id}`, { ProgramStatus });
}

/** Where nobody is asked about a resident's dependent relatives, they are archived too. */
const dieAsPatient = ({ patient }: Episode) => die(patient, patient.gone ? [] : dependentsOf(patient));

export const PATIENT_ACTIONS = {
  dischargeStranger: {
    weight: 2,
    applies: hasRoom,
    async run(scene) {
      const patient = newPerson(scene, 0, 'Member', false);
      if (scene.dice.chance(0.4)) patient.mobile = anotherNumber(scene, patient);
      const contact = scene.dice.chance(0.5) ? newPerson(scene, 1, 'Family', false) : undefined;
      await discharge(scene, patient, contact, lately(scene));
    },
  },

  dischargeResident: onOneOf(
    (model) => (hasRoom(model) ? residents(model).filter((one) => episodesOf(model, one).length === 0) : []),
    1.5,
    async (scene, resident) => {
      const free = [...resident.relatives].filter(
        (one) => one.type === 'Family' && !one.gone && episodesOf(scene.model, one).length === 0,
      );
      await discharge(scene, resident, scene.dice.some(free, 1)[0], lately(scene));
    },
  ),

  readmit: onOneOf(
    (model) =>
      readmittable(model).filter(({ patient, contact }) => !isDead(patient) && !(contact && isDead(contact))),
    1,
    (scene, { patient, contact, date }) => discharge(scene, patient, contact, addDays(date, 1)),
  ),

  importReadmission: onOneOf(
    (model) =>
      readmittable(model).filter(({ patient, contact, isEnded }) => !isDead(patient) && !contact && !isEnded),
    0.7,
    async ({ model, world, step, tell }, earlier) => {
      const date = addDays(earlier.date, 1);
      tell(`An import discharges ${earlier.patient.key} again, as of ${date} (discharge${step}).`);
      const { Rows } = await world.admin.post<DischargeImport>(
        `${PATIENTS}/import`,
        csv(asRow(earlier, date)),
      );
      assertSame(
        2,
        'The import says of its row',
        Rows.map(({ Action }) => Action),
        ['Readmitted'],
      );
      const { patient, channel } = earlier;
      enroll(model, {
        key: `discharge${step} of ${patient.key}`,
        id: Rows[0]?.DischargePatientId ?? 0,
        patient,
        channel,
        date,
      });
    },
  ),

  dieByStatus: onOneOf(
    (model) => model.episodes.filter(({ patient }) => !isDead(patient)),
    1,
    async (scene, episode) => {
      await setStatus(scene, episode, 'Deceased');
      dieAsPatient(episode);
    },
  ),

  dieByImport: onOneOf(
    (model) => latest(model).filter(({ patient }) => !isDead(patient)),
    0.5,
    async ({ model, world, tell }, episode) => {
      tell(`An import of discharges says that ${episode.patient.key} has expired.`);
      await world.admin.post(
        `${PATIENTS}/import`,
        csv({ ...asRow(episode, dayOf(model.now)), 'Discharge To': 'Expired' }),
      );
      dieAsPatient(episode);
      model.touched.add(episode.patient);
    },
  ),

  undoDeath: onOneOf(
    (model) => latest(model).filter(({ patient, isEnded }) => isDead(patient) && !isEnded),
    1,
    async (scene, episode) => {
      await setStatus(scene, episode, 'In Program');
      restore(episode.patient);
    },
  ),

  enrollTheDead: onOneOf(
    (model) => readmittable(model).filter(({ patient }) => isDead(patient)),
    1,
    async ({ model, world: { admin }, dice, tell }, episode) => {
      const { patient, channel, id } = episode;
      const [way, date] = [dice.one(['the form', 'an import', 'a new survey event']), dayOf(model.now)];
      tell(`Staff try to have ${patient.key}, who has died, called by way of ${way}.`);
      const { status, body } = await {
        'the form': () =>
          admin.attempt('POST', PATIENTS, [
            { ProfileId: patient.id, DischargeDate: date, CommunicationType: channel },
          ]),
        'an import': () => admin.attempt('POST', `${PATIENTS}/import`, csv(asRow(episode, date))),
        'a new survey event': () =>
          admin.attempt('POST', '/SurveyCalls', {
            DischargePatientId: id,
            SendDate: addDays(date, 1),
            SendTime: '11:00',
          }),
      }[way]();
      assertSame(1, 'It is refused', status >= 400 || body.Refused === 1, true);
      model.touched.add(patient);
    },
  ),

  optOutOfProgram: onOneOf(running, 0.5, async (scene, episode) => {
    await setStatus(scene, episode, 'Opted Out');
    episode.isEnded = true;
  }),

  changePatientsNumber: onOneOf(
    (model) => running(model).filter(({ patient }) => !patient.isOnRoster),
    1.5,
    async (scene, { id, patient }) => {
      const mobile = anotherNumber(scene, patient);
      scene.tell(
        `${patient.key} gets the number ${mobile}, which ${names(ownersOf(scene.model, mobile))} has.`,
      );
      renumber(scene.model, patient, mobile);
      await scene.world.admin.put(`${PATIENTS}/${id}`, { Profile: asPerson(patient) });
    },
  ),
} satisfies Record<string, Action>;
