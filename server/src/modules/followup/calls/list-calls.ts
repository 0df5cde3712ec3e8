import type { PageRequest } from '@hearthline/shared-api';
import { FLAG_REASONS, type listSurveyCalls, type ReviewItem } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import type * as v from 'valibot';
import { countRows, readPage } from '../../../core/database/read-rows';
import { describeCalls } from './describe-calls';
import type { AccountTx } from '../tables';

const COLUMN_OF = {
  DischargePatientId: 'patient_id',
  CallType: 'call_type',
  TelephonyStatus: 'telephony_status',
  TaskStatus: 'task_status',
};

export const IS_FLAGGED = sql<boolean>`(review_since is not null and reasons && ${FLAG_REASONS}::text[])`;

export async function pageOfCalls(tx: AccountTx, query: v.InferOutput<typeof listSurveyCalls.query>) {
  const { filterType, filterValue } = query;
  let found = tx.selectFrom('survey_call').selectAll().orderBy('send_at', query.sortDirection).orderBy('id');
  if (filterType)
    found = found.where(sql<boolean>`lower(${sql.ref(COLUMN_OF[filterType])}::text) = lower(${filterValue})`);
  const { rows, Pagination } = await readPage(found, query);
  return { SurveyCalls: await describeCalls(tx, rows), Pagination };
}

const forNurse = (tx: AccountTx) =>
  tx
    .selectFrom('survey_call')
    .where(
      sql<boolean>`(review_since is not null or (call_type = 'Manual' and telephony_status = 'Incomplete' and send_at <= ${tx.now}))`,
    );

export const countForNurse = (tx: AccountTx) => countRows(forNurse(tx));

export async function pageOfReviews(tx: AccountTx, page: PageRequest) {
  const waiting = forNurse(tx)
    .innerJoin('patient', 'patient.id', 'patient_id')
    .leftJoin('published.profile as profile', 'profile.id', 'profile_id')
    .select([
      'survey_call.id',
      'patient_id',
      'facility',
      'call_type',
      'reasons',
      'problem',
      'script',
      IS_FLAGGED.as('is_flagged'),
    ])
    .select(({ fn }) => [
      fn.coalesce('profile.first_name', 'patient.first_name').as('first_name'),
      fn.coalesce('profile.last_name', 'patient.last_name').as('last_name'),
      fn.coalesce('review_since', 'send_at').as('since'),
    ])
    .orderBy(sql`is_flagged desc, review_since nulls last, send_at, survey_call.id`);
  const { rows, Pagination } = await readPage(waiting, page);
  const Calls = rows.map((call): ReviewItem => ({
    SurveyCallId: call.id,
    DischargePatientId: call.patient_id,
    FirstName: call.first_name,
    LastName: call.last_name,
    Facility: call.facility,
    CallType: call.call_type,
    Reasons: call.reasons,
    IsFlagged: call.is_flagged,
    FlaggedAnswers: (call.script?.questions ?? []).flatMap(({ sms, answer = '', flags }) =>
      flags.includes(answer) ? [{ Question: sms, Answer: answer }] : [],
    ),
    Problem: call.problem,
    WaitingSinceUtc: call.since.toISOString(),
  }));
  return { Calls, Pagination };
}

export async function pageOfWellnessChecks(tx: AccountTx, page: PageRequest) {
  const started = tx.selectFrom('survey_call').where('started_at', 'is not', null);
  const checks = started.select(['id', 'script', 'started_at', 'telephony_status']);
  const { rows, Pagination } = await readPage(checks.orderBy('started_at', 'desc').orderBy('id'), page);
  const WellnessChecks = rows.map(({ id, script, started_at, telephony_status }) => ({
    WellnessCheckId: id,
    SurveyCallId: id,
    Name: script?.name ?? '',
    StartedDateUtc: started_at?.toISOString() ?? '',
    Status: telephony_status,
  }));
  return { WellnessChecks, Pagination };
}
