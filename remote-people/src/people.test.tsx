import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { importProfiles } from '@hearthline/shared-api';
import { fireEvent, screen } from '@testing-library/react';
import remote from './remote';

const renderRoute = routeRenderer(remote, (module) => import(module));

const ines = {
  FirstName: 'Inés',
  LastName: 'Varga',
  UserType: 'Member',
  RoomNumber: 'E101',
  MobilePhone: '6175550142',
};
const server = () => new FakeApi();
const button = (name) => screen.getByRole('button', { name });

describe('the import', () => {
  const row = (Line, Action, Problems = []) => ({
    Line,
    Action,
    Profile: ines,
    Problems,
    Notes: [],
    Changes: [],
  });
  const result = {
    Created: 25,
    Updated: 0,
    Unchanged: 0,
    Refused: 1,
    Rows: [
      ...Array.from({ length: 25 }, (_, at) => row(at + 2, 'Created')),
      row(27, 'Refused', [{ Column: 'Cell', Message: 'Excel rounded it.' }]),
    ],
    Columns: [
      { Heading: 'Type', ReadAs: 'Type' },
      { Heading: 'Shoe size', ReadAs: null },
    ],
    NewGroups: ['Choir'],
    Notes: [],
  };
  const choose = (user, text) =>
    user.upload(screen.getByLabelText('Roster file'), new File([text], 'roster.csv'));
  const shownRows = () => document.querySelectorAll('tbody tr');

  it('previews, refused rows first, and imports only when told to', async () => {
    const { api, user } = await renderRoute('/administration/import', {
      api: server().on(importProfiles, result),
    });
    await choose(user, 'the rows');
    await screen.findByRole('heading', { name: 'Preview of roster.csv' });
    expect([...shownRows()].map((one) => one.textContent)).toEqual([
      expect.stringMatching(/27Refused.*Cell: Excel rounded it/),
    ]);
    expect(screen.getByText('Columns ignored:').parentElement).toHaveTextContent('Shoe size');
    await user.click(button('New (25)'));
    await user.click(button('Next'));
    expect(shownRows()).toHaveLength(5);

    await user.click(button('Import 25 profiles'));
    await screen.findByText('25 profiles created and 0 updated. 1 group added.');
    expect(api.requests(importProfiles).map(({ body, query }) => [body, query.dryRun])).toEqual([
      ['the rows', 'true'],
      ['the rows', 'false'],
    ]);
    expect(screen.getByRole('link', { name: 'View profiles' })).toHaveAttribute('href', '/profiles');
  });

  it('says why a dropped file is refused, and asks for the type that the next one lacks', async () => {
    const api = server().on(importProfiles, refusal(400, 'This file is a PDF, not a CSV table.'));
    const { user } = await renderRoute('/administration/import', { api });
    fireEvent.drop(screen.getByText('Drop your roster here'), {
      dataTransfer: { files: [new File(['%PDF'], 'menu.pdf')] },
    });
    expect(await screen.findByRole('alert')).toHaveTextContent(
      /Nothing was imported from menu.pdf.*is a PDF/,
    );

    api.on(importProfiles, ({ query }) => ({ ...result, Columns: [], Created: query.defaultType ? 25 : 0 }));
    await choose(user, 'no types');
    await user.selectOptions(await screen.findByLabelText(/Who are these people/), 'Family');
    await user.click(await screen.findByRole('button', { name: 'Import 25 profiles' }));
    await screen.findByRole('heading', { name: 'Imported roster.csv' });
    expect(api.requests(importProfiles).at(-1).query).toEqual({ dryRun: 'false', defaultType: 'Family' });
  });
});
