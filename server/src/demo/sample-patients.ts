import { NewPatient } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import * as v from 'valibot';
import { after, HOUR, MINUTE } from '../core/clock';
import { type AccountTx, type Tx, withinAccount } from '../core/database/database';
import { addDays, dayOf, momentAt } from '../core/wall-clock';
import { type Outbox, storeDeliveries } from '../modules/delivery';
import * as followUp from '../modules/followup';
import { ADMIN } from './play-the-past';

const ZONE = 'America/New_York';
const NURSE = { userName: 'nurse@demo.example', displayName: 'Nadia Okafor' };
const AUTHOR = { ...ADMIN, roles: ['Admin'], permissions: [] };

/** How each call went, in turn: well, with a worrying answer, missed, cut short, or with a wish to be called back. */
type Course = 'well' | 'worrying' | 'missed' | 'partial' | 'callback';

const PATIENTS: [name: string, daysAgo: number, courses?: Course[], more?: Partial<NewPatient>][] = [
  ['Alvin Prescott', 0],
  ['Bernice Tull', 0, [], { CommunicationType: 'SMS' }],
  ['Cora Whitlock', 1, [], { Tags: ['Lives alone'] }],
  [
    'Dmitri Orlov',
    3,
    ['worrying'],
    { Tags: ['Fall risk'], Notes: '<p>Uses a walker. His son visits every evening.</p>' },
  ],
  ['Elena Marín', 3, ['well'], { CommunicationType: 'SMS' }],
  ['Floyd Gaines', 4, ['missed']],
  ['Geneva Rusk', 4, ['partial'], { Tags: ['Medication question'] }],
  [
    'Hugh Danforth',
    3,
    [],
    {
      Profile: {
        FirstName: 'Hugh',
        LastName: 'Danforth',
        LandLine: '',
        MobilePhone: '',
        Language: 'English',
      },
      ContactProfile: null,
    },
  ],
  ['Ida Sorensen', 5],
  ['Jerome Pike', 8, ['well', 'callback'], { Tags: ['Home health'] }],
  ['Kiyoko Arai', 9, ['well', 'worrying'], { CommunicationType: 'SMS', Tags: ['Lives alone', 'Fall risk'] }],
  ['Lester Voss', 10],
  ['Maxine Trent', 11, ['worrying', 'well'], { Tags: ['Medication question'] }],
  ['Ned Kowal', 12, ['missed', 'well']],
  ['Opal Finch', 13, [], { ProgramStatus: 'Readmitted' }],
  ['Percy Lund', 16],
  ['Queenie Shaw', 17, ['well', 'partial', 'well'], { Tags: ['Home health'] }],
  ['Rufus Bell', 19, [], { CommunicationType: 'SMS' }],
  ['Sylvia Ostrow', 21, [], { ProgramStatus: 'Opted Out' }],
  ['Theo Brandt', 24, ['worrying'], { Tags: ['Fall risk'] }],
  ['Una Delaney', 27],
  ['Virgil Hart', 33, ['well', 'missed']],
  ['Wanda Cho', 36, [], { Tags: ['Lives alone'] }],
  ['Xavier Roux', 41, ['worrying'], { Tags: ['Fall risk', 'Home health'] }],
  ['Yvonne Platt', 45, [], { ProgramStatus: 'Readmitted' }],
  ['Zeke Amato', 50, ['partial'], { Tags: ['Medication question'] }],
  ['Ada Lindgren', 56],
];
/** Residents who are back from the hospital, by their external ids. */
const RESIDENTS = { 'RES-105': 6, 'RES-112': 15, 'RES-121': 38 };

const DIAGNOSES = [
  'Hip replacement',
  'Pneumonia',
  'Heart failure',
  'Stroke rehabilitation',
  'Knee replacement',
];
const DESTINATIONS = ['Home', 'Home with family', 'Home with home health'];
const RELATIVES = ['Janet', 'Paul', 'Rita', 'Carl', 'Diane'];

function patientOf(at: number, name: string, DischargeDate: string, more: Partial<NewPatient>): NewPatient {
  const [FirstName, LastName] = name.split(' ');
  return v.parse(NewPatient, {
    Profile: { FirstName, LastName, MobilePhone: `24055501${10 + at}` },
    ContactProfile:
      at % 3 === 2 ? null : { FirstName: RELATIVES[at % 5], LastName, MobilePhone: `24055501${50 + at}` },
    DischargeDate,
    CommunicationType: 'Voice',
    Facility: 'Maple Court',
    MRN: `MC-${4100 + at * 7}`,
    DischargeTo: DESTINATIONS[at % 3],
    AttendingPhysician: at % 2 ? 'Dr. Varga' : 'Dr. Osei',
    AdmittingDiagnosis: DIAGNOSES[at % 5],
    ...more,
  });
}

/** Writes the rows as if the sandbox had long since taken them, so nothing old is sent. */
const outboxFor = (course: Course): Outbox => ({
  async add(tx, send, planned) {
    await storeDeliveries(tx, send, planned);
    await sql`update delivery set attempts = 1, claimed_at = created_at, sent_at = created_at, is_sandbox = true,
      status = case when channel = 'SMS' then 'Delivered' else ${course === 'missed' ? 'Voicemail' : 'Answered'} end
      where id = ${planned[0]?.id}`.execute(tx);
  },
});

async function answer(tx: AccountTx, id: number, course: Course): Promise<void> {
  const open = await followUp.openCall(tx, id);
  const questions = open.call.script?.questions ?? [];
  const isShort = course === 'partial' || course === 'callback';
  for (const [at, question] of questions.slice(0, isShort ? 2 : undefined).entries()) {
    const fine = question.type === 'Rating' ? '4' : question.flags.includes('Yes') ? 'No' : 'Yes';
    await followUp.recordAnswer(
      open,
      question,
      course === 'worrying' && at === id % 3 ? question.flags[0] : fine,
    );
  }
  await followUp.finishCall(
    open,
    course === 'callback' ? 'Asked to be called back' : isShort ? 'Partly answered' : 'Answered',
  );
  await followUp.saveAndSettle(open);
}

/** Maple Court's follow-up, played through the real use cases. The last three days' calls still wait for their review. */
export async function addSamplePatients(tx: Tx, accountId: number): Promise<void> {
  const today = tx.now;
  const at = <Result>(time: Date, work: (own: AccountTx) => Promise<Result>) =>
    withinAccount(tx, accountId, work, time);
  const residents = await tx
    .selectFrom('profile')
    .select(['id', 'external_id'])
    .where('account_id', '=', accountId)
    .where('external_id', 'in', Object.keys(RESIDENTS))
    .execute();
  const returned = residents.map(({ id, external_id }): (typeof PATIENTS)[number] => [
    '',
    RESIDENTS[external_id as keyof typeof RESIDENTS],
    [],
    { ProfileId: id, Profile: null, ContactProfile: null, DischargeTo: 'Assisted living' },
  ]);

  for (const [index, [name, daysAgo, courses = [], more = {}]] of [...PATIENTS, ...returned].entries()) {
    const day = addDays(dayOf(today, ZONE), -daysAgo);
    const added = daysAgo === 0 ? today : momentAt(day, '15:00', ZONE);
    const id = await at(added, (own) => followUp.addPatient(own, AUTHOR, patientOf(index, name, day, more)));
    const calls = await tx
      .selectFrom('survey_call')
      .select('id')
      .where('patient_id', '=', id)
      .where('send_at', '<', today)
      .orderBy('send_at')
      .execute();
    for (const [turn, call] of calls.slice(0, more.ProgramStatus ? 1 : undefined).entries()) {
      const course = courses[turn] ?? 'well';
      const read = () =>
        tx
          .selectFrom('survey_call')
          .select(['next_at', 'delivery_id', 'review_since'])
          .where('id', '=', call.id)
          .executeTakeFirstOrThrow();
      let [state, time] = [await read(), added];
      while (state.next_at) {
        time = state.delivery_id ? time : state.next_at;
        await at(time, (own) =>
          state.delivery_id && course !== 'missed'
            ? answer(own, call.id, course)
            : followUp.advanceCall(own, outboxFor(course), call.id),
        );
        state = await read();
        if (!state.delivery_id && state.next_at && state.next_at > today) break;
      }
      if (state.review_since && after(time, 72 * HOUR) < today) {
        const review = {
          TaskStatus: 'Complete',
          Comments: 'Spoke with the family. No further action.',
        } as const;
        await at(after(time, (25 + index * 9) * MINUTE), (own) =>
          followUp.editCall(own, NURSE, call.id, review),
        );
      }
    }
    const { ProgramStatus } = more;
    if (ProgramStatus)
      await at(after(added, 96 * HOUR), (own) => followUp.changePatient(own, AUTHOR, id, { ProgramStatus }));
  }
  // Their alerts were for the past.
  await tx.deleteFrom('staff_notice').where('account_id', '=', accountId).execute();
}
