import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import {
  endRollout,
  getRegistryStatus,
  issuePublishToken,
  listChannelMoves,
  listPublishTokens,
  listRolloutAccounts,
  promoteArtifact,
  revokePublishToken,
  rollBackArtifact,
  startRollout,
  withdrawArtifact,
} from '@hearthline/shared-api/releases';
import { screen, waitFor, within } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));

const AT = '2027-01-05T15:00:00Z';
const artifact = (Name, Version, more = {}) => ({
  Name,
  Version,
  Origin: 'team',
  PublishedAt: AT,
  PublishedBy: 'Pipeline',
  Bytes: 52_000,
  IsWithdrawn: false,
  LoadFailures: 0,
  Fallbacks: 0,
  LastFailureAt: null,
  ...more,
});
const Live = [
  { Name: 'host', Version: '1.0.0', Origin: 'bundled', BundledVersion: '1.0.0', RollsBackTo: null },
  { Name: 'people', Version: '2.0.0', Origin: 'team', BundledVersion: '1.5.0', RollsBackTo: '1.0.0' },
];
const status = {
  Channels: ['production', 'staging'].map((Name) => ({ Name, ReleaseId: 'r3', Live })),
  Rollouts: [],
  Artifacts: [
    artifact('people', '3.0.0'),
    artifact('people', '2.0.0', { LoadFailures: 3, Fallbacks: 1, LastFailureAt: AT }),
    artifact('people', '0.9.0', { IsWithdrawn: true }),
    artifact('host', '1.0.0', { Origin: 'bundled' }),
  ],
};
const rollout = {
  Name: 'people',
  Version: '3.0.0',
  Accounts: [{ Id: 2, Name: 'Cedar House' }],
  Percent: 10,
  StartedAt: AT,
  StartedBy: 'Sam',
};
const move = (Id, Versions, more = {}) => ({
  Id,
  Channel: 'production',
  Action: 'promote',
  At: AT,
  By: 'Sam',
  ReleaseId: `r${Id}`,
  Versions,
  Changes: [],
  Notes: [],
  ...more,
});
const Moves = [
  move(
    3,
    { host: '1.0.0', people: '2.0.0' },
    { Changes: [{ Name: 'people', From: '1.0.0', To: '2.0.0' }], Notes: ['Kept for a reason'] },
  ),
  move(2, { host: '1.0.0', people: '1.0.0' }),
  move(1, { host: '0.9.0', inbox: '1.0.0' }),
];
const token = {
  Id: 7,
  Name: 'people',
  Label: 'Pipeline',
  CreatedAt: AT,
  CreatedBy: 'Sam',
  LastUsedAt: null,
  RevokedAt: null,
};

async function open(query = '', { registry = status, ...rights } = {}) {
  const api = new FakeApi()
    .on(getRegistryStatus, registry)
    .on(listChannelMoves, { Moves, Pagination: paginate({ page: 1, perpage: 20 }, 3) })
    .on(listRolloutAccounts, [{ Id: 1, Name: 'Maple Court' }, ...rollout.Accounts])
    .on(listPublishTokens, [token]);
  const page = await renderRoute(`/administration/releases${query}`, { api, roles: ['Super'], ...rights });
  return {
    ...page,
    click: async (name, role = 'button') => page.user.click(await screen.findByRole(role, { name })),
  };
}

const dialog = () => screen.findByRole('dialog');
const closed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
const table = (name) => screen.getByRole('table', { name });

test('an Admin may not open the console', async () => {
  const { api } = await open('', { roles: ['Admin'] });
  expect(screen.queryByRole('tab')).toBeNull();
  expect(api.requests(getRegistryStatus)).toEqual([]);
});

test('QA sees what is live, whose it is and how it fares, with no action', async () => {
  const { click } = await open('', { roles: [], permissions: ['Releases:Pin'] });
  await waitFor(() =>
    expect(table('Live on production')).toHaveTextContent(
      /host1.0.0Bundled with the productNone in 30 dayspeople2.0.0Published by a team.*1.5.0 is held back3 failures1 fallback/,
    ),
  );
  expect(screen.queryByRole('button')).toBeNull();
  await click('Versions', 'tab');
  await screen.findByText('Withdrawn');
  expect(screen.queryByRole('button')).toBeNull();
  expect(screen.queryByRole('tab', { name: 'Tokens' })).toBeNull();
});

test("a refused promotion shows the gate's causes in place, and can go to another channel", async () => {
  const { api, user, click } = await open('?tab=versions');
  const causes = ['people 3.0.0 needs shared-ui ^2; the live host has 1.4.0', 'The route /x is taken'];
  api.on(promoteArtifact, refusal(409, causes.join('\n')));
  await click('Promote people 3.0.0');
  expect(await dialog()).toHaveTextContent('people 3.0.0 replaces 2.0.0 on production');
  await click('Promote');
  const listed = within(await screen.findByRole('alert')).getAllByRole('listitem');
  expect(listed.map((item) => item.textContent)).toEqual(causes);

  api.on(promoteArtifact, {
    ReleaseId: 'r4',
    Changes: [{ Name: 'people', From: '2.0.0', To: '3.0.0' }],
    EndedRollout: null,
  });
  await user.selectOptions(screen.getByLabelText('Channel'), 'staging');
  await click('Promote');
  await screen.findByText('people 3.0.0 is live on staging.');
  expect(api.requests(promoteArtifact)[1]).toMatchObject({
    params: { channel: 'staging' },
    body: { Name: 'people', Version: '3.0.0' },
  });
});

test('a rollback says where it leads, and does nothing until it is confirmed', async () => {
  const { api, click } = await open();
  api.on(rollBackArtifact, {
    ReleaseId: 'r2',
    Changes: [{ Name: 'people', From: '2.0.0', To: '1.0.0' }],
    EndedRollout: null,
  });
  await click('Roll back people on production');
  expect(await dialog()).toHaveTextContent('from 2.0.0 back to 1.0.0 on production');
  expect(api.requests(rollBackArtifact)).toEqual([]);
  await click('Roll back');
  await screen.findByText('people 1.0.0 is live on production.');
  await waitFor(() => expect(api.requests(getRegistryStatus)).toHaveLength(2));
});

test('a rollout needs accounts or a valid percentage', async () => {
  const { api, user, click } = await open('?tab=versions');
  api.on(startRollout, rollout);
  await click('Roll out people 3.0.0');
  const confirm = await screen.findByRole('button', { name: 'Roll out' });
  expect(confirm).toBeDisabled();
  await click('Cedar House', 'checkbox');
  await user.type(screen.getByLabelText('Percentage of all accounts'), '101');
  expect(confirm).toBeDisabled();
  await user.keyboard('{Backspace}');
  expect(await dialog()).toHaveTextContent('Cedar House and 10% of all accounts will get people 3.0.0');
  await user.click(confirm);
  await closed();
  expect(api.requests(startRollout)[0].body).toEqual({ Version: '3.0.0', Accounts: [2], Percent: 10 });
});

test('during a rollout, a rollback warns that it only ends that, and so does End', async () => {
  const { api, click } = await open('', { registry: { ...status, Rollouts: [rollout] } });
  api.on(endRollout, undefined);
  await click('Roll back people on production');
  expect(await dialog()).toHaveTextContent('This ends the rollout of people 3.0.0');
  await click('Cancel');
  await click('End rollout of people');
  await click('End rollout');
  await closed();
  expect(api.requests(endRollout)[0].params).toEqual({ name: 'people' });
});

test('only a version that is not live can be withdrawn', async () => {
  const { api, click } = await open('?tab=versions');
  api.on(withdrawArtifact, undefined);
  expect(await screen.findAllByRole('button', { name: /^Withdraw/ })).toHaveLength(1);
  await click('Withdraw people 3.0.0');
  await click('Withdraw');
  await closed();
  expect(api.requests(withdrawArtifact)[0].params).toEqual({ name: 'people', version: '3.0.0' });
});

test('history says who changed what, and any two releases can be compared', async () => {
  const { user, click } = await open('?tab=history');
  await screen.findByText('people 1.0.0 → 2.0.0');
  expect(table('History')).toHaveTextContent(/1\/5\/2027 10:00 AMSamProductionPromotion.*Kept for a reason/);
  await click('Compare', 'tab');
  await waitFor(() => expect(table('Differences')).toHaveTextContent(/Topeople1.0.02.0.0$/));
  await user.selectOptions(screen.getByLabelText('From release'), '1');
  expect(table('Differences')).toHaveTextContent(
    'host0.9.01.0.0inbox1.0.0Not includedpeopleNot included2.0.0',
  );
});

test('a token is shown once, to copy, and can be revoked', async () => {
  const { api, user, click } = await open('?tab=tokens');
  api.on(issuePublishToken, { ...token, Token: 'the-secret' }).on(revokePublishToken, undefined);
  await click('New token');
  await click('Issue token');
  await screen.findByText('Label is required');
  await user.type(screen.getByLabelText('Remote'), 'people');
  await user.type(screen.getByLabelText('Label'), 'Pipeline');
  await click('Issue token');
  const writeText = jest.spyOn(navigator.clipboard, 'writeText');
  await click('Copy token');
  expect(writeText).toHaveBeenCalledWith('the-secret');
  await click('Done');
  expect(screen.queryByText('the-secret')).toBeNull();

  await click('Revoke Pipeline');
  await click('Revoke');
  await closed();
  expect(api.requests(revokePublishToken)[0].params).toEqual({ id: '7' });
});
