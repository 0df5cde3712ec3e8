import { FakeApi, routeRenderer } from '@hearthline/platform/testing';
import { listReports } from '@hearthline/shared-api/reports';
import { screen, within } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));
const offering = (...names) =>
  new FakeApi().on(
    listReports,
    names.map((Name) => ({ Name, Title: `${Name} title`, Description: `What ${Name} answers.` })),
  );

async function catalog() {
  const groups = await within(screen.getByRole('main')).findAllByRole('region');
  return Object.fromEntries(
    groups.map((group) => [
      group.querySelector('h2').textContent,
      [...group.querySelectorAll('li a')].map((link) => link.getAttribute('href')),
    ]),
  );
}

it.each([
  ['Reports:115', 'TransactionReceipt', { Messages: ['/visitorreport'] }],
  ['Enterprise:Read', 'EnterpriseSummary', { 'All Accounts': ['/enterprisereport'] }],
  [
    'Discharged Patients:Read',
    'DischargedPatientsReach',
    { 'Follow-up': ['/reports?report=DischargedPatientsReach'] },
  ],
])('lists for %s only what that opens, with what it answers', async (permission, report, groups) => {
  await renderRoute('/reports', { api: offering(report), permissions: [permission] });
  expect(await catalog()).toEqual(groups);
  expect(screen.getByText(`What ${report} answers.`)).toBeVisible();
});

it("has the pages outside the registry, other remotes' tabs, and a report that has no group", async () => {
  const fills = ['voice-assistant', 'meals'].map((tab) => ({
    slot: 'legacy-page@1',
    key: `usagereports/${tab}`,
    Component: () => null,
  }));
  const { user, address } = await renderRoute('/reports', { api: offering('SystemUsage', 'ByRoom'), fills });
  expect(await catalog()).toEqual({
    People: ['/reports/failing'],
    'Usage Reports': ['system-usage', 'voice-assistant', 'scheduled'].map(
      (tab) => `/legacy/usagereports/${tab}`,
    ),
    'Other Reports': ['/reports?report=ByRoom', '/legacy/usagereports/meals'],
  });

  await user.click(screen.getByText('ByRoom title'));
  expect(await screen.findByLabelText('Report')).toHaveValue('ByRoom');
  await user.click(screen.getByText('All reports'));
  expect(address()).toBe('/reports');
});
