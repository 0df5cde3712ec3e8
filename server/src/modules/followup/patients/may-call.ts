// The one rule for whether calls may be planned for somebody. The forms, the API and the import all ask it.
import type { PatientQuestion, Person } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { badRequest, conflict } from '../../../core/http/refusal';
import { findPerson } from '../../people';
import { type LiveProgram, readProgram } from '../program/read-program';
import type { AccountTx } from '../tables';

/** A care system lists deaths among its discharges. */
export const saysDied = (text: string) =>
  /\b(expired|deceased|died|dead|death|funeral|morgue|mortuary|passed away)\b/i.test(text);

interface Obstacle {
  message: string;
  /** With one, a yes from staff goes on. Without, it is a refusal. */
  question?: PatientQuestion;
  /** The latest episode, if there is one. */
  patientId?: number;
}

/** A death is a refusal, and an opt-out in the latest episode is a question. */
export async function obstacleToCalls(
  tx: AccountTx,
  { statuses }: LiveProgram,
  profileId: string,
): Promise<Obstacle | undefined> {
  const person = await findPerson(tx, profileId);
  const latest = await tx
    .selectFrom('patient')
    .select(['id', 'status', 'first_name', 'last_name'])
    .where('profile_id', '=', profileId)
    .orderBy('discharge_date', 'desc')
    .executeTakeFirst();
  const name = `${person?.FirstName ?? latest?.first_name} ${person?.LastName ?? latest?.last_name}`;
  const patientId = latest?.id;
  if (person?.IsDeceased || latest?.status === statuses.DeceasedState)
    return { patientId, message: `${name} is recorded as deceased, so no call can be scheduled.` };
  if (latest?.status === statuses.OptedOutState)
    return { patientId, question: 'OptedOut', message: `${name} opted out of follow-up.` };
  return undefined;
}

/** The dead whose profile has been deleted from the roster. Their episodes still know their names. */
export async function readDeletedDead(tx: AccountTx): Promise<Person[]> {
  const names = await tx
    .selectFrom('patient')
    .distinctOn('profile_id')
    .select(['profile_id as CustomerProfileID', 'first_name as FirstName', 'last_name as LastName'])
    .where('status', '=', (await readProgram(tx)).statuses.DeceasedState)
    .where(sql<boolean>`not exists (select from published.profile where id = profile_id)`)
    .execute();
  const unknown = {
    MobilePhone: '',
    LandLine: '',
    Language: 'English',
    IsOnRoster: false,
    HasStopped: false,
  } as const;
  return names.map((name) => ({ ...name, ...unknown, IsDeceased: true }));
}

/** A question is a 409, until the request comes again with it in `Confirmed`. */
export function assertPassed(obstacle: Obstacle | undefined, confirmed: PatientQuestion[] = []): void {
  if (!obstacle) return;
  const { message, question, patientId } = obstacle;
  if (!question) throw badRequest(message);
  if (!confirmed.includes(question))
    throw conflict(message, { Question: question, DischargePatientId: patientId });
}

/** For a change to calls that were agreed to already, which only a death stands against. */
export async function assertAlive(tx: AccountTx, program: LiveProgram, profileId: string): Promise<void> {
  assertPassed(await obstacleToCalls(tx, program, profileId), ['OptedOut']);
}

export function assertDischargedAlive(dischargeTo: string | undefined): void {
  if (dischargeTo && saysDied(dischargeTo))
    throw badRequest(
      `"${dischargeTo}" says that the patient has died, so they cannot be in follow-up. If they are enrolled, change their status.`,
      'DischargeTo',
    );
}
