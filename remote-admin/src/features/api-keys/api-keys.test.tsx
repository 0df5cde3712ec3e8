import { FakeApi } from '@hearthline/platform/testing';
import * as calls from '@hearthline/shared-api/identity';
import { screen } from '@testing-library/react';
import { AT, bodies } from '../../testing/answers';
import { box, button, write } from '../../testing/controls';
import { renderRoute, TABS } from '../../testing/render-route';

test('an API key is shown once', async () => {
  const key = {
    Id: 1,
    Name: 'Kiosk',
    Scopes: ['send'],
    CreatedAt: AT,
    CreatedBy: 'dana',
    LastUsedAt: null,
    RevokedAt: null,
  };
  const api = new FakeApi().on(calls.listApiKeys, []).on(calls.issueApiKey, { ...key, Key: 'hlk_secret' });
  const { user } = await renderRoute(`${TABS}/api-keys`, { api });
  await user.click(await button('New API key'));
  await write(user, 'Name', 'Kiosk');
  await user.click(box('Send broadcasts'));
  api.on(calls.listApiKeys, [key]);
  await user.click(await button('Issue key'));
  await screen.findByText('hlk_secret');
  await user.click(await button('Done'));
  await button('Revoke Kiosk');
  expect(screen.queryByText('hlk_secret')).toBeNull();
  expect(bodies(api, calls.issueApiKey)).toEqual([{ Name: 'Kiosk', Scopes: ['send'] }]);
});
