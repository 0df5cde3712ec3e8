import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import {
  getSingleSignOnSettings,
  saveIconRedirectSettings,
  savePartnerSettings,
  saveSamlSettings,
} from '@hearthline/shared-api/identity';
import { screen, within } from '@testing-library/react';

const renderRoute = routeRenderer(
  { name: 'admin', routes: [{ path: '/tab', title: 'Tab', module: './single-sign-on-tab' }] },
  (module) => import(module),
);

const ICON = 'https://icon.example/in';
const settings = {
  Saml: {
    IsEnabled: false,
    SignInName: '',
    Issuer: 'urn:provider',
    SignInUrl: 'https://provider.example/in',
    Certificates: 'a certificate',
    EmailAttribute: '',
    LogoutUrl: '',
  },
  ServiceProvider: {
    EntityId: 'https://portal.example/metadata',
    ReplyUrl: 'https://portal.example/1',
    SignInLink: '',
  },
  Partner: { FacilityId: 7, LinksUsers: true },
  HasPartner: true,
  LinkedUsers: 3,
  IconRedirect: { IsEnabled: false, Url: '' },
  IconRedirectTargets: [ICON],
};

async function open() {
  const { api, user } = await renderRoute('/tab', {
    api: new FakeApi().on(getSingleSignOnSettings, settings),
    roles: ['Admin'],
  });
  await screen.findByText('https://portal.example/metadata');
  return { api, user, press: async (name) => user.click(await screen.findByRole('button', { name })) };
}

test('SAML needs a free sign-in name, and a refusal keeps what was typed', async () => {
  const { api, user, press } = await open();
  await user.click(screen.getByLabelText('Let staff log in with SAML'));
  await press('Save SAML settings');
  await screen.findByText('A sign-in name is needed to switch SAML on');

  const taken = 'Another community has this sign-in name.';
  api.on(saveSamlSettings, refusal(409, taken, { SignInName: [taken] }));
  await user.type(screen.getByLabelText('Sign-in name'), 'Elm');
  await press('Save SAML settings');
  await screen.findByText(taken);

  const stored = { ...settings, Saml: { ...settings.Saml, IsEnabled: true, SignInName: 'elm2' } };
  api.on(saveSamlSettings, stored).on(getSingleSignOnSettings, stored);
  await user.type(screen.getByLabelText('Sign-in name'), '2');
  await press('Save SAML settings');
  await within(screen.getByRole('region', { name: 'SAML' })).findByText('On');
  expect(api.requests(saveSamlSettings).at(-1).body).toEqual(stored.Saml);
});

test('another facility is saved only after a warning that it removes the links', async () => {
  const { api, user, press } = await open();
  api.on(savePartnerSettings, settings);
  await user.type(screen.getByLabelText('Facility ID'), '1');
  await press('Save partner settings');
  await screen.findByText(/3 users are linked at the present facility/);
  expect(api.requests(savePartnerSettings)).toEqual([]);
  await press('Change facility');
  await screen.findByText('The partner settings are saved.');
  expect(api.requests(savePartnerSettings)[0].body).toEqual({ FacilityId: 71, LinksUsers: true });
});

test('icon redirect needs a site from the list', async () => {
  const { api, user, press } = await open();
  api.on(saveIconRedirectSettings, settings);
  await user.click(screen.getByLabelText('Send staff on after they log in'));
  await press('Save redirect settings');
  await screen.findByText('Choose the site to send staff to');
  await user.selectOptions(screen.getByLabelText('Site'), ICON);
  await press('Save redirect settings');
  await screen.findByText('The redirect settings are saved.');
  expect(api.requests(saveIconRedirectSettings)[0].body).toEqual({ IsEnabled: true, Url: ICON });
});
