import * as api from '@hearthline/shared-api/followup';
import { CHANGE_PATIENTS, SEE_PATIENTS } from '@hearthline/shared-api/followup';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { notFound } from '../../../core/http/refusal';
import { route, type Route } from '../../../core/http/route';
import { openPatient } from '../patients/read-patient';
import { describeCall } from './describe-calls';
import { addCall, editCall, removeCall } from './edit-call';
import { countForNurse, pageOfCalls, pageOfReviews, pageOfWellnessChecks } from './list-calls';
import { readCall } from './open-call';

async function lookAt(tx: AccountTx, actor: Actor, id: number) {
  const call = await readCall(tx, id);
  await openPatient(tx, actor, call.patient_id);
  return describeCall(tx, call);
}

export const callRoutes: Route[] = [
  route(api.listSurveyCalls, SEE_PATIENTS, async ({ tx, actor, query }) => {
    const page = await pageOfCalls(tx, query);
    const [first] = page.SurveyCalls;
    if (first && query.filterType === 'DischargePatientId')
      await openPatient(tx, actor, first.DischargePatientId);
    return page;
  }),
  route(api.listReviews, SEE_PATIENTS, ({ tx, query }) => pageOfReviews(tx, query)),
  route(api.countReviews, SEE_PATIENTS, ({ tx }) => countForNurse(tx)),
  route(api.getSurveyCall, SEE_PATIENTS, ({ tx, actor, params }) => lookAt(tx, actor, params.id)),
  route(
    api.getSurveyCallContent,
    SEE_PATIENTS,
    async ({ tx, actor, params }) => (await lookAt(tx, actor, params.id)).SurveyCallContent,
  ),
  route(api.createSurveyCall, CHANGE_PATIENTS, ({ tx, actor, body }) => addCall(tx, actor, body)),
  route(api.updateSurveyCall, CHANGE_PATIENTS, ({ tx, actor, params, body }) =>
    editCall(tx, actor, params.id, body),
  ),
  route(api.saveSurveyResponse, CHANGE_PATIENTS, ({ tx, actor, params, body }) =>
    editCall(tx, actor, params.id, { SurveyCallContent: [{ ...body, ContentId: params.contentId }] }),
  ),
  route(api.deleteSurveyCall, CHANGE_PATIENTS, ({ tx, actor, params }) => removeCall(tx, actor, params.id)),
  route(api.listWellnessChecks, SEE_PATIENTS, ({ tx, query }) => pageOfWellnessChecks(tx, query)),
  route(api.getWellnessContent, SEE_PATIENTS, async ({ tx, actor, params }) => {
    const call = await lookAt(tx, actor, params.id);
    if (!call.HasStarted) throw notFound(`Wellness check ${params.id}`);
    return call.SurveyCallContent;
  }),
];
