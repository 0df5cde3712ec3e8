import { FakeApi, routeRenderer } from '@hearthline/platform/testing';
import { listPausedChannels, resumeChannel } from '@hearthline/shared-api/delivery';
import { screen, waitFor } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer({ ...remote, routes: [] }, (module) => import(`../../${module}`));

describe('a paused channel', () => {
  const pause = {
    Channel: 'SMS',
    Reason: 'The account is suspended.',
    PausedAt: '2026-03-09T18:05:00Z',
    RetryAt: null,
    Waiting: 12,
  };
  async function openPause(options) {
    const page = await renderRoute('/profiles', {
      width: 390,
      api: new FakeApi().on(listPausedChannels, [pause]),
      ...options,
    });
    await page.user.click(await screen.findByLabelText('Texts are paused'));
    await screen.findByText('The account is suspended.');
    return page;
  }

  it('is resumed by an Admin', async () => {
    const { user, api } = await openPause({ roles: ['Admin'] });
    api.on(resumeChannel, undefined).on(listPausedChannels, []);
    await user.click(screen.getByText('Resume texts'));
    await waitFor(() => expect(screen.queryByText('Paused')).toBeNull());
    expect(api.requests(resumeChannel)).toMatchObject([{ body: { Channel: 'SMS' } }]);
  });

  it('is only explained to others', async () => {
    await openPause({ permissions: ['Calendar:Read'] });
    expect(screen.getByText(/12 messages are waiting. An Admin can resume/)).toBeInTheDocument();
    expect(screen.queryByText('Resume texts')).toBeNull();
  });
});
