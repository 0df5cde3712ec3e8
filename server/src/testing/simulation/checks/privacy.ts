import type { SmsConversation } from '@hearthline/shared-api/inbox';
import { questionIn } from '../model/follow-up';
import type { Episode, Model } from '../model/model';
import { Violation } from '../violation';
import type { User } from '../world/user';
import { runReport } from './reports';

type View = (clerk: User, model: Model, episode: Episode) => Promise<unknown>;

const read = async (clerk: User, path: string) => (await clerk.attempt('GET', path)).body;

async function readInbox(clerk: User, _model: Model, { patient }: Episode) {
  const list = await clerk.get<{ SmsConversations: SmsConversation[] }>(
    '/Inbox/smsConversations?perpage=100',
  );
  const thread = list.SmsConversations.find(({ ProfileNumber }) => ProfileNumber === patient.mobile);
  return [
    list,
    thread && (await clerk.get(`/Inbox/SMSConversations/${thread.ConversationId}/Messages?perpage=100`)),
  ];
}

/** Where a patient might show. */
export const CLERKS_VIEWS: { key: string; read: View }[] = [
  { key: 'the roster', read: (clerk) => clerk.get('/Profiles?filterStatus=All&perpage=100') },
  { key: 'the inbox', read: readInbox },
  { key: 'the likely opt-outs', read: (clerk) => clerk.get('/Inbox/LikelyOptOuts') },
  { key: 'the message report', read: (clerk, model) => runReport(model, clerk, 'MessageReport') },
  { key: 'the report of replies', read: (clerk, model) => runReport(model, clerk, 'TextReplies') },
  { key: 'the failing contacts', read: (clerk) => clerk.get('/reports/failing') },
  { key: 'a profile', read: (clerk, _, { patient }) => read(clerk, `/Profiles/${patient.id}`) },
  {
    key: 'a delivery history',
    read: (clerk, _, { patient }) => read(clerk, `/Profiles/${patient.id}/deliveries`),
  },
  {
    key: 'a consent history',
    read: (clerk, _, { patient }) => read(clerk, `/Profiles/${patient.id}/consent`),
  },
  {
    key: 'a Messages tab',
    read: (clerk, _, { patient }) => read(clerk, `/Inbox/Profiles/${patient.id}/Messages`),
  },
  { key: 'a patient', read: (clerk, _, { id }) => read(clerk, `/DischargedPatient/${id}`) },
];

/** Invariant 5: no name of anybody off the roster, none of their words, and none of follow-up's. */
export async function checkPrivacy(
  model: Model,
  clerk: User,
  view: (typeof CLERKS_VIEWS)[number],
  episode: Episode,
) {
  const shown = JSON.stringify(await view.read(clerk, model, episode));
  const traces = [
    ...model.people.filter(({ isOnRoster }) => !isOnRoster).map(({ lastName }) => lastName),
    ...model.texts.filter(({ isPrivate }) => isPrivate).map(({ mark }) => `(${mark})`),
    ...['Follow-up', 'a few questions', 'DischargeDate'],
  ];
  const trace =
    traces.find((one) => shown.includes(one)) ?? (questionIn(shown) > 0 && 'a follow-up question');
  if (trace) throw new Violation(5, `A user who may not see patients finds "${trace}" in ${view.key}.`);
}
