// Of the episodes on one profile, only one has automatic calls to come, so that nobody is called for two.
import { sql } from 'kysely';
import moment from 'moment-timezone';
import { hasRows } from '../../../core/database/read-rows';
import { badRequest } from '../../../core/http/refusal';
import { handToNurse, type OpenCall } from '../calls/open-call';
import { rescheduleCalls } from '../calls/schedule';
import type { AccountTx, StoredPatient } from '../tables';
import { readPatient } from './read-patient';
import { cancelPendingCalls, hasEnded, type OpenPatient } from './status';

const DISCHARGED_AGAIN = 'The patient was discharged again.';
const HAS_LATER_DISCHARGE = 'The patient has a later discharge.';

export const episodesOf = (tx: AccountTx, profileId: string) =>
  tx
    .selectFrom('patient')
    .select(['id', 'discharge_date', 'mrn', 'additional_phone'])
    .where('profile_id', '=', profileId)
    .orderBy('id')
    .execute();

async function openEpisode(open: OpenPatient, id: number): Promise<OpenPatient> {
  return { ...open, patient: await readPatient(open.tx, id, { lock: true }) };
}

/** Answers whether the episode is the latest. If it is, the others' pending calls are cancelled. */
async function supersedeEarlier(open: OpenPatient): Promise<boolean> {
  const { tx, patient } = open;
  const others = (await episodesOf(tx, patient.profile_id)).filter(({ id }) => id !== patient.id);
  if (others.some(({ discharge_date }) => discharge_date > patient.discharge_date)) return false;
  for (const { id } of others) await cancelPendingCalls(await openEpisode(open, id), DISCHARGED_AGAIN);
  return true;
}

/** For an episode that has just been enrolled. */
export async function keepLatestCalls(open: OpenPatient): Promise<void> {
  if (!(await supersedeEarlier(open))) await cancelPendingCalls(open, HAS_LATER_DISCHARGE);
}

/** A condition on `survey_call`. */
const givenUpBy = ({ id }: StoredPatient) =>
  sql<boolean>`patient_id = ${id} and telephony_status = 'Cancelled' and started_at is null
    and slots is not null and problem in (${DISCHARGED_AGAIN}, ${HAS_LATER_DISCHARGE})`;

/** The latest episode on the same profile, unless it or this one has ended. */
async function openLatest(open: OpenPatient): Promise<OpenPatient | undefined> {
  const { tx, patient } = open;
  const episodes = await episodesOf(tx, patient.profile_id);
  const last = episodes.sort((one, other) => one.discharge_date.localeCompare(other.discharge_date)).at(-1);
  if (!last || hasEnded(open)) return undefined;
  const latest = await openEpisode(open, last.id);
  return hasEnded(latest) ? undefined : latest;
}

/** A corrected date may make this episode or another the latest after all. That one gets back the calls that it gave up. */
export async function takeOverCalls(corrected: OpenPatient): Promise<void> {
  const open = await openLatest(corrected);
  if (!open) return;
  const { tx, program, patient } = open;
  const givenUp = givenUpBy(patient);
  const hasGivenUp = await hasRows(tx.selectFrom('survey_call').where(givenUp));
  if (!hasGivenUp || !(await supersedeEarlier(open))) return;
  await tx.updateTable('survey_call').set({ telephony_status: 'Incomplete' }).where(givenUp).execute();
  await rescheduleCalls(tx, program, patient);
}

/** An episode may have given up its calls to one that is now deleted. Only a nurse can tell whether they are still wanted. */
export async function askAboutGivenUpCalls(deleted: OpenPatient): Promise<void> {
  const latest = await openLatest(deleted);
  if (!latest || latest.patient.discharge_date > deleted.patient.discharge_date) return;
  const call = await latest.tx
    .selectFrom('survey_call')
    .selectAll()
    .where(givenUpBy(latest.patient))
    .orderBy('send_at')
    .executeTakeFirst();
  if (!call) return;
  const open: OpenCall = { ...latest, call: { ...call, telephony_status: 'Incomplete', slots: null } };
  await handToNurse(
    open,
    'The calls were cancelled for a later discharge, which has been deleted. Add those that are still wanted.',
  );
}

/** Before staff plan an automatic call. */
export async function assertNoOtherEpisodeCalls(tx: AccountTx, patient: StoredPatient): Promise<void> {
  const lock = `episodes:${tx.accountId}:${patient.profile_id}`;
  await sql`select pg_advisory_xact_lock(hashtextextended(${lock}, 0))`.execute(tx);
  const other = await tx
    .selectFrom('patient')
    .innerJoin('survey_call', 'patient_id', 'patient.id')
    .select('discharge_date')
    .where('profile_id', '=', patient.profile_id)
    .where('patient.id', '!=', patient.id)
    .where('call_type', '=', 'Auto')
    .where('telephony_status', '=', 'Incomplete')
    .executeTakeFirst();
  if (other)
    throw badRequest(
      `This patient has automatic calls to come for the discharge of ${moment.utc(other.discharge_date).format('M/D/YYYY')}. Add the call there, or make this one manual.`,
    );
}
