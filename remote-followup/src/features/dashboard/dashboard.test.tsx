import { FakeApi, routeRenderer } from '@hearthline/platform/testing';
import { getProgram } from '@hearthline/shared-api/followup';
import { runReport } from '@hearthline/shared-api/reports';
import { screen, within } from '@testing-library/react';
import remote from '../../remote';

const routes = remote.routes.filter(({ path }) => path === '/dashboard');
const renderRoute = routeRenderer({ ...remote, routes }, (module) => import(`../../${module}`));

const RESULTS = {
  DischargedPatientsTagSummary: [[{ tagname: 'Unlisted', counts: 1 }], [{ tagname: 'Fall risk', counts: 3 }]],
  DischargedPatientsByStatus: [
    [{ tagname: 'EnteredProgram', counts: 4 }],
    [{ tagname: 'EnteredProgram', counts: 4 }],
  ],
  DischargedPatientsReach: [
    [{ calls: 8, reached: 6, reviews: 2, medianMinutes: 95 }],
    [{ calls: 0, reached: 0, reviews: 0, medianMinutes: null }],
  ],
};

test("compares a period of the account's days with the one before it", async () => {
  const api = new FakeApi()
    .on(getProgram, {
      ConfigurationData: { Tags: ['Fall risk'] },
      StatusConfiguration: { States: ['Completed'] },
    })
    .on(runReport, ({ body }) => ({
      Results: RESULTS[body.ReportName][body.Parameters['@startdateutc'] > '2027-03-09' ? 0 : 1],
    }));
  await renderRoute('/dashboard?start=2027-03-10&end=2027-03-19', { api, roles: ['DischargedPatients'] });

  const rowsOf = async (name) =>
    within(await screen.findByRole('table', { name }))
      .getAllByRole('row')
      .slice(1)
      .map((row) => row.textContent);
  expect(await rowsOf('Tag Summary')).toEqual(['Fall risk03Down 3', 'Unlisted10Up 1']);
  expect(await rowsOf('Status Summary')).toEqual(['Entered Program44No change', 'Completed00No change']);
  expect(screen.getByText('Compared To 2/28/2027 - 3/9/2027')).toBeVisible();
  expect(screen.getByRole('region', { name: 'Reach Rate' })).toHaveTextContent('75%Previous: None');
  expect(screen.getByRole('region', { name: 'Time to Review' })).toHaveTextContent('1 h 35 min');
  expect(api.requests(runReport)[0].body.Parameters).toMatchObject({
    '@startdateutc': '2027-03-10 05:00:00',
    '@enddateutc': '2027-03-20 03:59:59',
  });
});
