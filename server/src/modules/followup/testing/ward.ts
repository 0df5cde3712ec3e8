import type { Patient, SurveyCall } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { eventually, type TestPortal, type watchOutsideWorld } from '../../../testing';
import { accepted } from '../../../testing/planner';
import { IS_DUE } from '../engine/advance';

type Fields = Record<string, unknown>;
type Manner = Parameters<TestPortal['sandbox']['takeCalls']>[1];

export const [PATIENT, RELATIVE, DESK, CALLER_ID] = ['6175550140', '6175550141', '6175550199', '3125550100'];
export const NURSES = 'nurses@example.org';
export const [PATIENTS, CALLS] = ['/api/v2/DischargedPatient', '/api/v2/SurveyCalls'];
/** The keys of somebody who says who they are, and then answers the starting list with nothing to worry about. */
export const ALL_WELL = ['1', '2', '2', '1', '1', '5'];
export const WITH_RELATIVE = {
  ContactProfile: { FirstName: 'Rita', LastName: 'Moss', MobilePhone: RELATIVE },
};

/**
 * A new account in New York, by default on Monday 1 March 2027, and the ways in which its Admin follows patients up as
 * the clock jumps. The portal needs its second worker.
 */
export async function openWard(
  portal: TestPortal,
  outside: ReturnType<typeof watchOutsideWorld>,
  now = '2027-03-01T15:00-05:00',
) {
  const { database } = portal.context;
  // What an earlier test left waiting would come due as this one jumps.
  await database.acrossAccounts((tx) =>
    tx.updateTable('survey_call').set({ next_at: null, delivery_id: null }).execute(),
  );
  portal.clock.jumpTo(now);
  await database.acrossAccounts((tx) => tx.updateTable('send_pace').set({ free_at: 0 }).execute());
  const account = await portal.addAccount();
  const takes = (number: string, manner: Manner) => portal.sandbox.takeCalls(`+1${number}`, manner);
  for (const number of [PATIENT, RELATIVE, DESK]) takes(number, 'listens');

  async function send(method: string, path: string, body?: unknown, headers?: Record<string, string>) {
    const answer = await account.admin.send(method, path, body, headers);
    if (answer.status !== 401) return answer;
    account.admin = await portal.signIn(account.admin.userName);
    return account.admin.send(method, path, body, headers);
  }
  const get = (path: string) => accepted(send('GET', path));

  const settled = () =>
    eventually(async () => {
      portal.wakeWorkers();
      await portal.sandbox.idle();
      const isOnTheLine = portal.sandbox.calls.some(({ waitingFor }) => waitingFor);
      const { rows } = await database.asAccount(account.id, (tx) =>
        sql`select from survey_call where ${IS_DUE} union all select from staff_notice union all select from delivery
          where status = 'Sending' or (status in ('Queued', 'Held') and not_before <= clock_now())
            or (status = 'Sent' and channel = 'Voice' and not ${isOnTheLine})`.execute(tx),
      );
      if (rows.length > 0) throw new Error('Follow-up is still busy');
    });

  /** Resolves with the calls and texts that the act brought, and accounts for them. */
  async function during(act: () => unknown) {
    const before = { calls: portal.sandbox.calls.length, texts: portal.sandbox.texts.length };
    await act();
    await settled();
    const [calls, texts] = [
      portal.sandbox.calls.slice(before.calls),
      portal.sandbox.texts.slice(before.texts),
    ];
    for (const { to } of calls) await outside.call(to.slice(2));
    for (const { to, body } of texts) await outside.text(to.slice(2), body);
    return { calls, texts, to: [...calls, ...texts].map(({ to }) => to.slice(2)) };
  }

  const post = (fields: Fields = {}) =>
    send('POST', PATIENTS, [
      {
        Profile: { FirstName: 'Pat', LastName: 'Moss', MobilePhone: PATIENT },
        ...{
          DischargeDate: now.slice(0, 10),
          CommunicationType: 'Voice',
          AdmittingDiagnosis: 'Pneumonia',
          ...fields,
        },
      },
    ]);
  const read = ({ DischargePatientId }: Patient): Promise<Patient> =>
    get(`${PATIENTS}/${DischargePatientId}`);

  return {
    ...{ account, send, get, takes, during, post, read },
    add: async (fields?: Fields): Promise<Patient> => (await accepted(post(fields)))[0],
    change: ({ DischargePatientId }: Patient, changes: Fields) =>
      send('PUT', `${PATIENTS}/${DischargePatientId}`, changes),
    callOf: async (patient: Patient, at = 0) => (await read(patient)).SurveyCalls[at] as SurveyCall,
    edit: ({ SurveyCallId }: SurveyCall, changes: Fields) => send('PUT', `${CALLS}/${SurveyCallId}`, changes),
    timeline: async ({ DischargePatientId }: Patient): Promise<string[]> =>
      (await get(`${PATIENTS}/${DischargePatientId}/timeline`))
        .map(({ Summary }: Fields) => Summary)
        .reverse(),
    jumpTo: (time: string) => during(() => portal.clock.jumpTo(time)),
    text: (body: string, from = PATIENT) =>
      during(() => portal.sandbox.sendText({ from: `+1${from}`, to: `+1${account.line}`, body })),
    dial: (keys: string[], from = PATIENT, to = account.line) =>
      portal.sandbox.dial({ from: `+1${from}`, to: `+1${to}`, keys }),
    alert: (to = account.admin.userName) => outside.mail(to, 'A follow-up call needs review'),
    /** A schedule of these days, a forward number, an address for alerts, and a facility named Lakeside in Chicago. */
    async configure(days: number[], RedialStrategy = 'NoRedials', statuses: Fields = {}) {
      const { SurveyCallData, ConfigurationData, StatusConfiguration, ...rest } = await get(
        `${PATIENTS}/Config`,
      );
      const FacilityInfoToCallerIdMapping = {
        Lakeside: { CallerId: CALLER_ID, TimeZone: 'America/Chicago' },
      };
      return accepted(
        send('PUT', `${PATIENTS}/config`, {
          ...rest,
          ConfigurationData: {
            ...ConfigurationData,
            ForwardNumber: DESK,
            EmailNotificationData: [NURSES],
            FacilityInfoToCallerIdMapping,
          },
          StatusConfiguration: { ...StatusConfiguration, ...statuses },
          SurveyCallData: days.map((OffsetDays) => ({ ...SurveyCallData[0], OffsetDays, RedialStrategy })),
        }),
      );
    },
  };
}

export const answersOf = ({ SurveyCallContent }: SurveyCall) =>
  SurveyCallContent.flatMap(({ SurveyResponse }) => SurveyResponse ?? []);

/** The first call of the starting schedule, for a patient who is added as the ward opens. */
export const DAY_2 = '2027-03-03T10:00-05:00';
