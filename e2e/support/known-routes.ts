import { readdirSync, readFileSync } from 'node:fs';
import { openApi } from './api';

const BUILDS = ['artifacts', 'demo-artifacts'].map((name) => new URL(`../../dist/${name}/`, import.meta.url));
const SPECIFIED = new URL('../fixtures/specified-routes.txt', import.meta.url);

interface Manifest {
  routes?: { path: string }[];
  fills?: { slot: string; key?: string }[];
}

const manifests = () =>
  BUILDS.flatMap((folder) =>
    readdirSync(folder).map((name): Manifest =>
      JSON.parse(readFileSync(new URL(`${name}/manifest.json`, folder), 'utf8')),
    ),
  );

/** The pages of the built remotes, the demo's too: their routes, and the tabs that they fill under /legacy. */
const declaredRoutes = () =>
  manifests().flatMap(({ routes = [], fills = [] }) => [
    ...routes.map(({ path }) => path),
    ...fills.filter(({ slot }) => slot === 'legacy-page@1').map(({ key }) => `/legacy/${key}`),
  ]);

const specifiedRoutes = () =>
  readFileSync(SPECIFIED, 'utf8')
    .trim()
    .split('\n')
    .map((route) => route.replace(/\{(\w+)\}/g, ':$1'));

/** Every route that a manifest declares or the specification names. */
export const knownRoutes = () => [...new Set([...declaredRoutes(), ...specifiedRoutes()])];

/** Fills a route's parameters from Maple Court's sample data, and from a survey that `remove` takes away. */
export async function sampleAddresses(portalUrl: string) {
  const api = await openApi(portalUrl, 'admin@demo.example');
  const first = async (path: string, list: string) => (await api.get(`/api/v2/${path}`))[list][0];
  const eventCalled = (name: string) => first(`event?${new URLSearchParams({ search: name })}`, 'Events');

  const series = await eventCalled('Garden club reminder');
  const broadcast = await eventCalled('Flu clinic');
  const survey = await eventCalled('Family picnic');
  const automatic = await eventCalled('Birthday greetings');
  // The sample surveys have gone out, so none of them can be edited.
  const [surveyToCome] = await api.post('/api/v2/event/type/survey', [
    {
      Name: 'Summer outing',
      StartDate: new Date(Date.now() + 200 * 86_400_000).toISOString().slice(0, 10),
      SendTime: '10:00',
      GroupIds: survey.GroupIds,
      SurveyResponses: survey.SurveyResponses,
      SMSContent: { Content: 'Which day suits you for the summer outing?' },
    },
  ]);
  const call = await first('SurveyCalls', 'SurveyCalls');
  const accounts: { Id: number; Name: string }[] = await api.get('/api/v2/user/accounts');

  // The first entry that begins a route gives its parameters, in order.
  const parameters: Record<string, unknown[]> = {
    '/account/': [accounts.find(({ Name }) => Name === 'Maple Court')?.Id],
    '/profiles/': [(await first('Profiles', 'Profiles')).CustomerProfileID],
    '/templates/': [(await first('template', 'Data')).ID, 'template'],
    '/transactionaltemplates/': [(await first('template?eventType=Transaction', 'Data')).ID, 'transactional'],
    '/librarycontent/newvoice/': ['Recording'],
    '/librarycontent/': [(await first('content', 'Data')).ID],
    '/dischargedpatients/': [call.DischargePatientId, call.SurveyCallId],
    '/surveyQuestionLists/': [call.SurveyQuestionListId],
    '/events/automatic/': [automatic.ID],
    '/events/survey/': [surveyToCome.ID],
    '/events/:id/answers/': [survey.ID, survey.LastOccurrenceDate],
    '/events/:id/occurrence/': [series.ID, series.NextSendDate.slice(0, 10)],
    '/events/:id/edit': [series.ID],
    '/CalendarEvent/': [series.ID],
    '/events/': [broadcast.ID, broadcast.LastOccurrenceDate],
  };
  const wildcards: Record<string, string> = {
    '*': '/nowhere',
    '/aspx/**': '/aspx/Newsletter.aspx',
    '/legacy/*': '/legacy/usagereports/voice-assistant',
  };

  function addressOf(route: string) {
    const [, given = []] = Object.entries(parameters).find(([start]) => route.startsWith(start)) ?? [];
    const values = [...given];
    return (wildcards[route] ?? route).replace(/:\w+/g, (name) => {
      const value = values.shift();
      if (!value) throw new Error(`sampleAddresses has no value for ${name} in ${route}.`);
      return String(value);
    });
  }

  return { addressOf, remove: () => api.delete(`/api/v2/event/${surveyToCome.ID}`) };
}
