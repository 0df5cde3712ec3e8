import { addDays } from '../../core/wall-clock';
import { DEMO_PASSWORD } from '../../demo/sample-accounts';
import { archiveOf, remoteBuild } from '../builds';
import type { Ids } from '../route-facts';
import type { TestPortal, TestUser } from '../test-portal';
import type { Parts } from './bad-requests';

const soon = addDays(new Date().toISOString(), 10);
const lately = addDays(soon, -12);

/** A valid value of a field, by its name, wherever it stands. */
export const fieldValues = (ids: Ids): Record<string, unknown> => ({
  Email: 'someone@example.org',
  From: 'office@maplecourt.example',
  ReplyTo: 'office@maplecourt.example',
  Password: DEMO_PASSWORD,
  password: DEMO_PASSWORD,
  userName: 'nurse@demo.example',
  UserName: 'nurse@demo.example',
  TimeZone: 'America/Chicago',
  UserType: 'Family',
  Number: '2025550177',
  RecipientNumber: '2025550178',
  AccountId: ids.account,
  GroupId: ids.group,
  GroupIds: [ids.group],
  ProfileId: ids.profile,
  ProfileIds: [ids.profile],
  UserIds: [ids.user],
  DischargePatientId: ids.patient,
  DischargeDate: lately,
  CommunicationType: 'SMS',
  StartDate: soon,
  startDate: lately,
  endDate: soon,
  SendTime: '10:00',
  RRule: 'FREQ=WEEKLY;BYDAY=MO',
  AutomaticDate: 'LD1',
  Channel: 'SMS',
  Channels: ['SMS'],
  Reason: 'MovedOut',
  Way: 'InPerson',
  Route: '/people',
  Pins: { people: '1.0.0' },
  Version: '1.0.0',
  ReportName: 'ComplianceDashboard',
  Frequency: 'Daily',
  Confirm: DEMO_PASSWORD,
  Kind: 'load',
});

/** Path parameters that are not the ids of `pathParameters`. */
export const OTHER_PARAMETERS = {
  '/report/{name}': 'EventLog',
  '/{name}': 'people',
  '/{version}': '1.0.0',
  '/channels/{channel}': 'staging',
  '/smartcontent/{channel}': 'sms',
  '/{type}': 'Announcement',
  '/{number}': '2025550103',
  '/{key}': 'unknown',
  '/{id}': 1,
};

const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const content = {
  SMSContent: { Content: 'Hello' },
  VoiceContent: { Content: 'Hello', SurveyResponses: [{ Keypress: 1, Response: 'Yes' }] },
  EmailContent: {
    Display: 'Office',
    From: 'office@maplecourt.example',
    ReplyTo: 'office@maplecourt.example',
    Subject: 'News',
    Content: btoa('<p>Hello</p>'),
    Attachments: [{ FileName: 'a.png', Data: PICTURE.toString('base64') }],
  },
};

const event = { Name: 'News', ...content, StartDate: soon, SendTime: '10:00' };
const RRule = 'FREQ=DAILY';
const manualCall = (ids: Ids) => ({
  DischargePatientId: ids.patient,
  SendDate: soon,
  SendTime: '10:00',
  CallType: 'Manual',
  SurveyQuestionListId: ids.list,
});
const release = { Name: 'people', Version: '1.0.0' };

/** Valid bodies, where neither the route's own GET nor the least that its schema accepts gives one. */
export function validBodies(ids: Ids): Record<string, unknown> {
  const message = { Name: 'News', ProfileIds: [ids.profile], ...content };
  const once = { ...event, ...message };
  const series = { ...once, RRule };
  const name = { FirstName: 'Ann', LastName: 'Example', MobilePhone: '2025550177' };
  const report = { ReportName: 'EventLog', Parameters: { StartDate: lately, EndDate: soon } };
  const row = {
    'First Name': 'Ann',
    'Last Name': 'Example',
    'Mobile Phone': '2025550177',
    Language: 'English',
  };
  const roster = {
    ...row,
    Type: 'Resident',
    DOB: '1941-03-04',
    Email: 'a@example.org',
    Groups: 'Choir',
    'External ID': 'A1',
    Room: '4',
  };
  const discharges = {
    ...row,
    'Discharge Date': lately,
    'Communication Type': 'SMS',
    MRN: '7',
    Facility: 'North',
    Notes: 'Well',
    Tags: 'New',
  };
  const question = {
    SMSContent: 'Are you well?',
    VoiceContent: 'Are you well?',
    SurveyContentResponsePattern: 'No',
  };
  return {
    'POST /api/v2/event': [series],
    'POST /api/v2/event/type/{type}': [{ ...once, VoiceContent: null }],
    'POST /api/v2/event/validate': series,
    'PUT /api/v2/event/{id}': series,
    'PUT /api/v2/event/{id}/instance/{date}': once,
    'POST /api/v2/template': [message],
    'PUT /api/v2/template/{id}/{suffix}': message,
    'POST /api/v2/content': { Name: 'News', Type: 'Email', EmailContent: content.EmailContent },
    'POST /api/v2/content/test': { ...content, PhoneNumber: '2025550177' },
    'POST /api/v2/content/preview': { Sms: 'Hello', Voice: 'Hello', Subject: 'News', Html: '<p>Hello</p>' },
    'POST /api/v2/Profiles/ByIds': [ids.profile],
    'POST /api/v2/Profiles/batchdelete': [ids.profile],
    'POST /api/v2/Profiles/{id}/groups': [ids.group],
    'PUT /api/v2/Profiles/{id}/groups': [ids.group],
    'POST /api/v2/Profiles/{id}/relationships': [],
    'PUT /api/v2/Profiles/{id}/relationships': [],
    'POST /api/v2/Profiles/import': roster,
    'POST /api/v2/Profiles/import/progress': roster,
    'PUT /api/v2/groups/{id}': { Name: 'Sample' },
    'POST /api/v2/groups/{id}/members': { CustomerProfileIds: [ids.profile] },
    'PUT /api/v2/groups/{id}/members': { CustomerProfileIds: [ids.profile] },
    'POST /api/v2/DischargedPatient': [{ Profile: name, DischargeDate: lately, CommunicationType: 'SMS' }],
    'POST /api/v2/DischargedPatient/import': discharges,
    'POST /api/v2/DischargedPatient/import/progress': discharges,
    'POST /api/v2/DischargedPatient/{id}/images': PICTURE,
    'POST /UserControls/ckConnector/vfuploader.aspx': PICTURE,
    'POST /api/v2/SurveyQuestionList/{id}/questions': [question],
    'PUT /api/v2/SurveyQuestionList/{id}/questions': [question],
    'POST /api/v2/SurveyCalls': manualCall(ids),
    'POST /api/v2/report': report,
    'POST /api/v2/report/export': report,
    'POST /api/v2/releases/load-failures': { ...release, Kind: 'load' },
    'POST /api/v2/releases/channels/{channel}/promote': release,
    'POST /api/v2/releases/channels/{channel}/rollback': release,
    'POST /api/v2/releases/tokens': { Name: 'people', Label: 'Sample' },
    'PUT /api/v2/releases/rollouts/{name}': { ...release, AccountIds: [ids.account], Percent: 10 },
    'POST /api/v2/user/changePassword': { Password: 'another long password', CurrentPassword: DEMO_PASSWORD },
    'POST /api/v2/installation/phonenumbers': {
      Number: '2025550177',
      AccountId: ids.account + 1,
      Purpose: 'followup',
    },
    'POST /api/v2/caremerge/sync': {
      Profiles: [
        { ...name, CaremergeUserId: 1, UserType: 'Senior', Email: 'a@example.org', LifeDate1: '1941-03-04' },
      ],
      Categories: [{ CaremergeCategoryId: 7, CategoryName: 'Arts' }],
      Groups: [{ CaremergeGroupId: 3, Name: 'Painters', Members: [1] }],
    },
  };
}

/** Adds what the sample data lacks, and gives the parts of the requests that need it. */
export async function arrange(
  portal: TestPortal,
  user: TestUser,
  ids: Ids,
): Promise<[RegExp, Partial<Parts>][]> {
  async function make(path: string, given: unknown) {
    const { status, body } = await user.post(`/api/v2/${path}`, given);
    if (status >= 400) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
    return [body].flat()[0] as Record<string, unknown>;
  }
  const colleague = await portal.context.database.asAccount(ids.account, async (tx) => {
    const { features } = await tx.selectFrom('account').select('features').executeTakeFirstOrThrow();
    await tx
      .updateTable('account')
      .set({ features: [...features, 'caremerge-integration'], partner_facility_id: 77 })
      .execute();
    return tx
      .selectFrom('membership')
      .select('id')
      .where('id', '>', ids.user)
      .orderBy('id')
      .executeTakeFirstOrThrow();
  });
  await make('releases/artifacts', await archiveOf(remoteBuild('people', '1.0.0')));
  await make('Profiles', [
    { FirstName: 'Bo', LastName: 'Example', UserType: 'Family', MobilePhone: '2025550178' },
  ]);
  const message = { ...event, ProfileIds: [ids.profile] };
  const series = await make('event', [{ ...message, RRule }]);
  const onDemand = await make('event', [
    { ...message, VoiceContent: { Content: 'Hello' }, VoiceMessageType: 'Both' },
  ]);
  const template = await make('template', [
    { Name: 'Reminder', SMSContent: content.SMSContent, EventType: 'Transaction', IsDraft: false },
  ]);
  const call = await make('SurveyCalls', manualCall(ids));
  return [
    [/^(PUT|DELETE) .*\/event\/\{id\}(?!.*told)/, { params: { id: series.ID, date: soon } }],
    [/expirationtime$/, { params: { id: onDemand.ID } }],
    [/template\/\{id\}\/send$/, { params: { id: template.ID } }],
    [/^(PUT|DELETE) .*\/SurveyCalls\//, { params: { id: call.SurveyCallId } }],
    [/\/users\/\{id\}/, { params: { id: colleague.id, accountId: ids.account + 1 } }],
    [/releases\/artifacts$/, { body: await archiveOf(remoteBuild('people', '1.1.0')) }],
  ];
}
