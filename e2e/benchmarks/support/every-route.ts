import type { Call } from '../../../shared-api/src';
import { runReport } from '../../../shared-api/src/reports';
import { addDays } from '../../../server/src/core/wall-clock';
import { REPORTS } from '../../../server/src/modules/reports/registry/run-report';
import type { TestPortal } from '../../../server/src/testing';
import { type Ids, pathParameters } from '../../../server/src/testing/route-facts';
import { wire } from '../../../server/src/wire';
import { YESTERDAY } from './year-installation';
import { LATEST_SEND, SOUGHT } from './year-rows';

export interface Request {
  name: string;
  path: string;
  body?: object;
}

/** Each with the reason. Any other route that does not answer 200 fails the walk. */
const NOT_TIMED: Record<string, string> = {
  '/api/v2/Inbox/Events': 'it never ends',
  '/api/v2/caremerge/user/token': 'it asks the partner',
  '/api/v2/user/resetkey': 'it spends a key',
  '/api/v2/activate/:key/validate': 'it needs an invitation',
};

const OTHER_PARAMETERS = {
  '/report/{name}': 'EventLog',
  '/accountsettings/{name}': 'defaultprofiletablelayout',
  '/type/{type}': 'automatic',
};

const queriesFor = (ids: Ids): Record<string, string> => ({
  '/api/v2/account/template/:id': `accountId=${ids.account}`,
  '/api/v2/search/people': `search=${SOUGHT.lastName}`,
  '/api/v2/search/patients': `search=${SOUGHT.lastName}`,
  '/api/v2/search/conversations': `search=${SOUGHT.lastName}`,
  '/api/v2/DischargedPatient/people': `search=${SOUGHT.lastName}`,
});

/** A screen's worth of a report over the days up to the latest send. */
export const reportRequest = (ReportName: string, days: number): Request => ({
  name: `report ${ReportName}`,
  path: runReport.path,
  body: {
    ReportName,
    Limit: 100,
    Parameters: { '@startDate': addDays(YESTERDAY, 1 - days), '@endDate': YESTERDAY },
  },
});

/** A request for every GET route and every report. Where it is about a send, a person or a group, that is a large one. */
export function everyRequest(portal: TestPortal, sample: Ids): Request[] {
  const ids = { ...sample, event: LATEST_SEND, date: YESTERDAY, group: LATEST_SEND, profile: SOUGHT.id };
  const values = Object.entries({
    ...pathParameters(ids),
    ...OTHER_PARAMETERS,
  });

  function requestFor({ path, query }: Call): Request {
    const filled = path
      .replace(/:(\w+)/g, '{$1}')
      .replace(/\{\w+\}/g, (parameter, at: number, whole: string) => {
        const value = values.find(([end]) => (whole.slice(0, at) + parameter).endsWith(end))?.[1];
        if (value === undefined)
          throw new Error(`GET ${path} cannot be timed: give its ${parameter} a value in route-facts.ts.`);
        return String(value);
      });
    const asked = [query?.entries.page && 'page=1', queriesFor(ids)[path]].filter(Boolean);
    return { name: `GET ${path}`, path: `${filled}?${asked.join('&')}` };
  }

  const calls = wire(portal.context).modules.flatMap(({ routes = [] }) => routes.map(({ call }) => call));
  return [
    ...calls.filter(({ method, path }) => method === 'GET' && !NOT_TIMED[path]).map(requestFor),
    ...REPORTS.map(({ name }) => reportRequest(name, 31)),
  ];
}
