import type { AccountTx } from '../core/database/database';
import { storeDocument } from '../modules/documents';

/** What the walk over every route cannot work out from the OpenAPI document. Routes are `METHOD /path`. */

/** These take no token. Each checks a secret of its own, or tells nothing. */
export const PUBLIC_ROUTES = [
  'POST /api/auth/token',
  'POST /api/auth/logout',
  'POST /api/auth/exchange',
  'POST /api/auth/saml/start',
  'POST /api/auth/saml/exchange',
  'POST /api/auth/caremerge/exchange',
  'POST /api/v2/integration/associate/user',
  'POST /api/v2/integration/associate/verify',
  'POST /api/v2/integration/associate/confirm',
  'POST /api/v2/user/passwordreset',
  'GET /api/v2/user/resetkey',
  'POST /api/v2/activate/validatePassword',
  'GET /api/v2/activate/{key}/validate',
  'PUT /api/v2/activate',
];

/** These need no permission, since they concern only the caller's own session. */
export const OWN_SESSION_ROUTES = [
  'GET /api/v2/user',
  'GET /api/v2/user/info',
  'GET /api/v2/user/languages',
  'GET /api/v2/user/enabled-features',
  'GET /api/v2/user/accounts',
  'POST /api/v2/user/accountSelection',
  'POST /api/v2/user/exchangeToken',
  'POST /api/v2/user/iconRedirect',
  'POST /api/v2/integration/associate/currentuser',
  'GET /api/v2/caremerge/config',
  'POST /api/v2/caremerge/user/link',
  'GET /api/v2/caremerge/user/token',
  'POST /api/v2/user/changePassword',
  'GET /api/v2/user/mfa',
  'POST /api/v2/user/mfa',
  'POST /api/v2/user/mfa/create',
  'POST /api/v2/clienterrors',
  'GET /api/v2/settings/accountsettings/{name}',
  'DELETE /api/v2/releases/pins',
  'POST /api/v2/releases/load-failures',
];

/** Routes whose path parameters name nothing that an account owns. */
export const ROUTES_WITHOUT_IDS: string[] = [
  'GET /api/v2/report/{name}',
  'GET /api/v2/event/type/{type}',
  'POST /api/v2/event/type/{type}',
  'POST /api/v2/smartcontent/{channel}/stream',
  'GET /api/v2/settings/accountsettings/{name}',
  'PUT /api/v2/settings/accountsettings/{name}',
];

/** The ids of things in one account of the sample data. */
export async function sampleIds(tx: AccountTx) {
  const profile = await tx
    .selectFrom('profile')
    .select('id')
    .where('is_on_roster', '=', true)
    .executeTakeFirstOrThrow();
  const group = await tx
    .selectFrom('profile_group')
    .select('id')
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  const picture = await tx.selectFrom('reply_picture').selectAll().executeTakeFirstOrThrow();
  const optOut = await tx.selectFrom('likely_opt_out').select('id').executeTakeFirstOrThrow();
  const occurrence = await tx.selectFrom('occurrence').selectAll().executeTakeFirstOrThrow();
  const user = await tx.selectFrom('membership').select('id').executeTakeFirstOrThrow();
  const apiKey = await tx.selectFrom('api_key').select('id').executeTakeFirstOrThrow();
  const document = await tx
    .selectFrom('document')
    .select('id')
    .where('purpose', '=', 'attachment')
    .executeTakeFirstOrThrow();
  const content = await tx.selectFrom('library_content').select('id').executeTakeFirstOrThrow();
  const template = await tx.selectFrom('template').select('id').executeTakeFirstOrThrow();
  const label = await tx.selectFrom('label').select('id').executeTakeFirstOrThrow();
  const schedule = await tx.selectFrom('scheduled_report').select('id').executeTakeFirstOrThrow();
  const pin = '123456';
  const recording = await storeDocument(tx, 'recording', {
    name: 'a.wav',
    type: 'audio/wav',
    data: Buffer.from('RIFF'),
  });
  await tx.insertInto('studio_session').values({ pin, expires_at: tx.now, document_id: recording }).execute();
  const call = await tx
    .selectFrom('survey_call')
    .selectAll()
    .where('started_at', 'is not', null)
    .executeTakeFirstOrThrow();
  const question = await tx
    .selectFrom('question_item')
    .selectAll()
    .where('ordinal', '=', 1)
    .executeTakeFirstOrThrow();
  const noteImage = await storeDocument(tx, 'note', {
    name: 'image.png',
    type: 'image/png',
    data: Buffer.from('PNG'),
  });
  await tx
    .insertInto('patient_image')
    .values({ patient_id: call.patient_id, document_id: noteImage })
    .execute();
  return {
    noteImage,
    patient: call.patient_id,
    call: call.id,
    list: question.list_id,
    question: question.id,
    pin,
    document: document.id,
    content: content.id,
    apiKey: apiKey.id,
    template: template.id,
    label: label.id,
    schedule: schedule.id,
    account: tx.accountId,
    user: user.id,
    profile: profile.id,
    group: group.id,
    conversation: picture.conversation_id,
    reply: `reply-${picture.reply_id}`,
    picture: picture.id,
    optOut: optOut.id,
    event: occurrence.event_id,
    date: occurrence.local_date,
  };
}
export type Ids = Awaited<ReturnType<typeof sampleIds>>;

/** The value of a path parameter, by the text that leads up to it. A new route under one of these needs nothing more. */
export const pathParameters = (ids: Ids): Record<string, string | number> => ({
  '/Profiles/{id}': ids.profile,
  '/recordingstudio/session/{id}': ids.pin,
  '/documents/{id}': ids.document,
  '/content/{id}': ids.content,
  '/apikeys/{id}': ids.apiKey,
  '/template/{id}': ids.template,
  '/{suffix}': 'template',
  '/v2/account/{id}': ids.account,
  '/reports/scheduled/{id}': ids.schedule,
  '/entitylabel/{id}': ids.label,
  '/groups/{id}': ids.group,
  '/members/{memberId}': ids.profile,
  // The owner is in the first sample account, whose sister was made next.
  '/tenant/account/{id}': ids.account + 1,
  '/{profileId}': ids.profile,
  '/users/{id}': ids.user,
  '/{accountId}': ids.account,
  '/{conversationId}': ids.conversation,
  '/{messageId}': ids.reply,
  '/{pictureId}': ids.picture,
  '/{optOutId}': ids.optOut,
  '/event/{id}': ids.event,
  '/eventdetails/{id}': ids.event,
  '/eventsummary/export/{id}': ids.event,
  '/DischargedPatient/{id}': ids.patient,
  '/dischargedpatient/{id}': ids.patient,
  '/images/{imageId}': ids.noteImage,
  '/SurveyCalls/{id}': ids.call,
  '/Wellness/{id}': ids.call,
  '/SurveyQuestionList/{id}': ids.list,
  '/{contentId}': ids.question,
  '/{date}': ids.date,
  '/{yyyy}': ids.date.slice(0, 4),
  '/{MM}': ids.date.slice(5, 7),
  '/{dd}': ids.date.slice(8),
});

/** A valid query, where one is required. */
export const QUERIES: Record<string, string> = {
  'DELETE /api/v2/dischargedpatient/{id}/tag': '?name=Theirs',
};

/** A valid body, where neither the route's own GET nor its schema gives one. */
export const BODIES: Record<string, unknown> = {
  'PUT /api/v2/SurveyQuestionList/{id}/questions': [],
  'PUT /api/v2/reports/scheduled/{id}': {
    ReportName: 'ComplianceDashboard',
    Frequency: 'Daily',
    SendTime: '07:00',
    UserIds: [1],
  },
  'PUT /api/v2/groups/{id}': { Name: 'Theirs' },
  'PUT /api/v2/template/{id}/{suffix}': { Name: 'Theirs' },
  'POST /api/v2/event/{id}/exceptions': { RRule: 'FREQ=DAILY', StartDate: '2099-01-01', SendTime: '09:00' },
  'POST /api/v2/event/{id}/instance/{date}/resend': { Channels: ['SMS'] },
  'POST /api/v2/event/{id}/instance/{date}/resend/validate': { Channels: ['SMS'] },
  'POST /api/v2/event/{id}/instance/{date}/told/{profileId}': { Way: 'InPerson' },
  'POST /api/v2/Profiles/{id}/archive': { Reason: 'MovedOut' },
};

const text = { Name: 'News', SendNow: true, SMSContent: { Content: 'Hello' } };
const person = { FirstName: 'Ann', LastName: 'Example', UserType: 'Family', Language: 'English' };

/** Requests that name an id in their body or query. */
export const idsOutsideThePath = (ids: Ids): [method: string, path: string, body?: unknown][] => [
  ['POST', '/api/v2/user/accountSelection', { AccountId: ids.account }],
  ['POST', '/api/v2/event', [{ ...text, GroupIds: [ids.group] }]],
  ['POST', '/api/v2/event', [{ ...text, ProfileIds: [ids.profile] }]],
  ['POST', '/api/v2/event/matches', { AutomaticDate: 'LD1', GroupIds: [ids.group] }],
  [
    'POST',
    '/api/v2/calendar/CalendarEventsFilter',
    { startDate: ids.date, endDate: ids.date, GroupIds: [ids.group] },
  ],
  ['POST', '/api/v2/groups', { Name: 'Theirs', ParentGroupID: ids.group }],
  ['POST', '/api/v2/groups', { Name: 'Theirs', GroupIds: [ids.group] }],
  ['POST', '/api/v2/groups', { Name: 'Theirs', CustomerProfileIds: [ids.profile] }],
  ['GET', `/api/v2/account/template/${ids.template}?accountId=${ids.account}`],
  ['POST', '/api/v2/template', [{ ...text, IsDraft: false, GroupIds: [ids.group] }]],
  ['POST', '/api/v2/event/validate', { ...text, GroupIds: [ids.group] }],
  ['POST', '/api/v2/Profiles', [{ ...person, Groups: [ids.group] }]],
];
