import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import { exportProof, getProof } from '@hearthline/shared-api/reports';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));
const PATH = '/events/7/proof/2026-03-09';
const AT = '2026-03-09T18:05:00Z';

const told = {
  How: 'Text delivered',
  To: '(617) 555-0142',
  AtUtc: AT,
  Details: '',
  IsReached: true,
  IsResend: true,
  Wording: 0,
};
const ana = {
  ProfileId: 'F1',
  Name: 'Ana Núñez',
  UserType: 'Family',
  Relationship: 'Daughter',
  Outcome: 'Reached',
  Attempts: [told],
};
const wording = { Channel: 'SMS', Language: 'Spanish', Text: 'Hay gripe', SourceText: 'There is flu' };
const proof = {
  ...{ EventId: 7, Date: '2026-03-09', Name: 'Flu', AccountName: 'Oak', SentBy: 'Pat', Status: 'Complete' },
  ...{ DueAtUtc: AT, PreparedAtUtc: AT, Wordings: [wording], Others: [] },
  Totals: {
    Residents: 2,
    Others: 0,
    MatchingResidents: 2,
    Standings: { NobodyReached: 1, FamilyReached: 1 },
  },
  Pagination: paginate({ page: 1, perpage: 100 }, 2),
  Residents: [
    { ProfileId: 'R2', Name: 'Uma Diaz', Room: '4', Standing: 'NobodyReached', Relatives: [], Self: null },
    {
      ProfileId: 'R1',
      Name: 'Rose Abel',
      Room: '7',
      Standing: 'FamilyReached',
      Relatives: [ana],
      Self: null,
    },
  ],
};
const open = (answer, search = '') =>
  renderRoute(PATH + search, {
    api: new FakeApi().on(getProof, answer).on(exportProof, refusal(500, 'Something went wrong.')),
    timeZone: 'America/Los_Angeles',
    permissions: ['Reports:93'],
  });

it("says who was told for each resident by the account's clock, and that an export failed", async () => {
  const { user } = await open(proof);
  expect(await screen.findByRole('row', { name: /Rose Abel/ })).toHaveTextContent(
    /Ana NúñezDaughter.*Sent again: Text delivered.*3\/9\/2026 11:05 AMMessage 1/,
  );
  expect(screen.getByRole('row', { name: /Uma Diaz/ })).toHaveTextContent(/Nobody reachedNo relative/);
  expect(screen.getByText('Translated into Spanish from: There is flu')).toBeInTheDocument();
  await user.click(screen.getByText('Export Data'));
  expect(await screen.findByText(/The export failed, and no file was saved/)).toBeInTheDocument();
});

it('puts personal words beside each person, and says when residents are left out', async () => {
  const found = { Residents: proof.Residents.slice(1), Totals: { ...proof.Totals, MatchingResidents: 1 } };
  const { api } = await open({ ...proof, ...found, Wordings: Array(13).fill(wording) }, '?search=nunez');
  expect(await screen.findByRole('row', { name: /Rose Abel/ })).toHaveTextContent('Hay gripe');
  expect(api.requests(getProof)).toMatchObject([{ query: { search: 'nunez' } }]);
  expect(screen.getByText('Showing 1 of 2 residents: “nunez”')).toBeInTheDocument();
});

it('shows one page and prints everybody', async () => {
  const first = {
    ...proof,
    Residents: proof.Residents.slice(0, 1),
    Pagination: paginate({ page: 1, perpage: 1 }, 2),
  };
  const { user } = await open(({ query }) => (query.page ? first : proof));
  let printed = '';
  window.print = () => (printed = document.body.textContent);
  await screen.findByText('1–1 of 2');
  expect(screen.getByText(/Not everybody is on this printout/)).toBeInTheDocument();
  await user.click(screen.getByText('Print'));
  await waitFor(() => expect(printed).toMatch(/Uma Diaz.*Rose Abel/));
  expect(printed).not.toMatch(/Not everybody/);
  fireEvent(window, new Event('afterprint'));
  await screen.findByText('1–1 of 2');
});

it('says that not everybody is listed yet', async () => {
  await open({ ...proof, HasUnlisted: true });
  expect(await screen.findByText(/Not everybody is listed yet/)).toBeInTheDocument();
});

it("does not print a filter's answer as the whole once the filter is cleared", async () => {
  const found = { ...proof, Residents: proof.Residents.slice(1) };
  const { user } = await open(
    ({ query }) => (query.standing ? found : query.page ? new Promise(() => {}) : proof),
    '?standing=FamilyReached',
  );
  let printed = '';
  window.print = () => (printed = document.body.textContent);
  await user.selectOptions(await screen.findByLabelText('Residents shown'), '');
  expect(await screen.findByText(/Not everybody is on this printout/)).toBeInTheDocument();
  await user.click(screen.getByText('Print'));
  await waitFor(() => expect(printed).toMatch(/Uma Diaz.*Rose Abel/));
  expect(printed).not.toMatch(/Not everybody/);
});
