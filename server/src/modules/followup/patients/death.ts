// A death is a fact about the person, which `people` keeps. This is how their episodes follow it.
import { hasPermission, type Rights } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { forbidden } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import {
  findPerson,
  matchesAmong,
  readPeople,
  recordDeath,
  registerDeathListener,
  restore,
  surest,
  whoMightBe,
} from '../../people';
import { handToNurse, type OpenCall, openCall, saveCall } from '../calls/open-call';
import { readProgram } from '../program/read-program';
import { episodesOf } from './episodes';
import { readPatient } from './read-patient';
import { callsOf, cancelPendingCalls, type OpenPatient, storeStatus } from './status';
import type { AccountTx } from '../tables';

const HAS_DIED = 'The patient has died.';
const NAMESAKE_HAS_DIED =
  'Somebody with this name and phone has been recorded as deceased. Check whether it is this patient.';

/** Those whose time is still to come are back as they were. Of the rest, a nurse is asked about the last. */
async function bringCallsBack(open: OpenPatient): Promise<void> {
  let lapsed: OpenCall | undefined;
  for (const cancelled of await callsOf(open.tx, open.patient.id)) {
    if (cancelled.telephony_status !== 'Cancelled' || cancelled.problem !== HAS_DIED) continue;
    const { call_type, send_at, started_at } = cancelled;
    const call: OpenCall['call'] = {
      ...cancelled,
      telephony_status: 'Incomplete',
      task_status: 'Incomplete',
      problem: '',
      next_at: call_type === 'Auto' ? send_at : null,
    };
    if (started_at || send_at <= open.tx.now) lapsed = { ...open, call };
    else await saveCall({ ...open, call });
  }
  if (lapsed) await handToNurse(lapsed, 'This call was due while the patient was recorded as deceased.');
}

async function followDeath(
  tx: AccountTx,
  actor: AuditActor & { displayName?: string },
  profileIds: string[],
  isDeceased: boolean,
): Promise<void> {
  const program = await readProgram(tx);
  const { DeceasedState, States, StartState } = program.statuses;
  const episodes = await tx
    .selectFrom('patient')
    .select('id')
    .where(sql<boolean>`profile_id = any(${profileIds})`)
    .where('status', isDeceased ? '!=' : '=', DeceasedState)
    .orderBy('id')
    .execute();
  for (const { id } of episodes) {
    const patient = await readPatient(tx, id, { lock: true });
    const open = { tx, program, patient, by: actor.displayName ?? actor.userName };
    const earlier = States.find((state) => state === patient.status_before_death) ?? StartState;
    await storeStatus(open, isDeceased ? DeceasedState : earlier);
    await (isDeceased ? cancelPendingCalls(open, HAS_DIED) : bringCallsBack(open));
    await recordAudit(tx, actor, { action: 'patient.statusChanged', subject: id });
  }
}

/** A patient who moved in later was typed in anew, so has two profiles. Only a nurse can tell that they are one person. */
async function askAboutSecondProfiles(tx: AccountTx, profileIds: string[]): Promise<void> {
  for (const dead of (await readPeople(tx, profileIds)).values()) {
    const others = (await whoMightBe(tx, dead)).filter((row) => !row.is_on_roster && !row.archive_reason);
    const candidates = [
      ...(
        await readPeople(
          tx,
          others.map(({ id }) => id),
        )
      ).values(),
    ].map((values) => ({ values }));
    for (const { values } of surest(matchesAmong('discharges', dead, candidates)))
      for (const { id } of await episodesOf(tx, values.CustomerProfileID))
        for (const call of await callsOf(tx, id))
          if (call.call_type === 'Auto' && call.telephony_status === 'Incomplete')
            await handToNurse(await openCall(tx, call.id), NAMESAKE_HAS_DIED);
  }
}

registerDeathListener(async (tx, actor, profileIds, isDeceased) => {
  await followDeath(tx, actor, profileIds, isDeceased);
  if (isDeceased) await askAboutSecondProfiles(tx, profileIds);
});

/** Whoever may change a patient may tell of their death, since the calls must stop. The caller holds the roster's lock. */
export async function reportDeath(
  { tx, patient }: OpenPatient,
  actor: AuditActor & Rights,
  relativeIds?: string[],
) {
  if (relativeIds && !hasPermission(actor, 'Profiles:Update'))
    throw forbidden('Choosing the relatives to archive needs Profiles:Update.');
  await recordDeath(tx, actor, patient.profile_id, relativeIds);
  // A profile that has been deleted from the roster tells nobody.
  await followDeath(tx, actor, [patient.profile_id], true);
  await tx
    .updateTable('patient')
    .set({ reported_death: true })
    .where('profile_id', '=', patient.profile_id)
    .execute();
}

/** What was recorded on the roster is for those who may change the roster to take back. */
export async function takeBackDeath({ tx, patient }: OpenPatient, actor: AuditActor & Rights) {
  const person = await findPerson(tx, patient.profile_id);
  if (person?.IsOnRoster && !patient.reported_death && !hasPermission(actor, 'Profiles:Update'))
    throw forbidden('This death was recorded on the roster, so taking it back needs Profiles:Update.');
  if (person?.IsDeceased) await restore(tx, actor, patient.profile_id);
  else await followDeath(tx, actor, [patient.profile_id], false);
}
