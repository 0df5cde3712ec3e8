import { TransformStream } from 'node:stream/web';
import { FakeApi } from '@hearthline/platform/testing';
import { importProfilesWithProgress } from '@hearthline/shared-api/people';
import { act, fireEvent, screen } from '@testing-library/react';
import { button, renderRoute } from '../../testing/page-steps';

const ines = {
  FirstName: 'Inés',
  LastName: 'Varga',
  UserType: 'Member',
  RoomNumber: 'E101',
  MobilePhone: '6175550142',
};
const line = (event) => `${JSON.stringify(event)}\n`;
const answer = ({ Rows, ...Result }) => new Response(line({ Rows }) + line({ Result }));
const refusal = (Refusal) => new Response(line({ Refusal }));
const server = () => new FakeApi();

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
      { Position: 1, Heading: 'Type', ReadAs: 'Type', Field: 'UserType' },
      { Position: 2, Heading: 'Shoe size', ReadAs: null, Field: null },
    ],
    Fields: [{ Id: 'UserType', Label: 'Type' }],
    Sheets: [],
    NewCustomFields: [],
    NewGroups: ['Choir'],
    Notes: [],
  };
  const choose = (user, text) =>
    user.upload(screen.getByLabelText('Roster file'), new File([text], 'roster.csv'));
  const shownRows = () => document.querySelectorAll('tbody tr');

  it('previews, refused rows first, and imports only when told to', async () => {
    const { api, user } = await renderRoute('/administration/import', {
      api: server().on(importProfilesWithProgress, answer(result)),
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
    expect(api.requests(importProfilesWithProgress).map(({ body, query }) => [body, query.dryRun])).toEqual([
      ['the rows', 'true'],
      ['the rows', 'false'],
    ]);
    expect(screen.getByRole('link', { name: 'View profiles' })).toHaveAttribute('href', '/profiles');
  });

  it('says why a dropped file is refused, and asks for the type that the next one lacks', async () => {
    const api = server().on(importProfilesWithProgress, refusal({ Message: 'This file is a PDF.' }));
    const { user } = await renderRoute('/administration/import', { api });
    fireEvent.drop(screen.getByText('Drop your roster here'), {
      dataTransfer: { files: [new File(['%PDF'], 'menu.pdf')] },
    });
    expect(await screen.findByRole('alert')).toHaveTextContent(
      /Nothing was imported from menu.pdf.*is a PDF/,
    );

    api.on(importProfilesWithProgress, ({ query }) =>
      answer({
        ...result,
        Columns: [],
        Rows: [{ ...row(2, 'Refused'), Profile: {} }],
        Created: query.defaultType ? 25 : 0,
      }),
    );
    await choose(user, 'no types');
    await user.selectOptions(await screen.findByLabelText(/Who are these people/), 'Family');
    await user.click(await screen.findByRole('button', { name: 'Import 25 profiles' }));
    await screen.findByRole('heading', { name: 'Imported roster.csv' });
    expect(api.requests(importProfilesWithProgress).at(-1).query).toEqual({
      dryRun: 'false',
      defaultType: 'Family',
    });
  });

  it('imports with the columns and answers that were chosen in the preview', async () => {
    const Question = {
      Key: '27',
      Candidates: [{ ProfileId: 'ines', Description: 'Inés Varga, room 2' }],
      Answer: null,
    };
    const asking = { ...result, AmbiguousDate: '3/4/1941', Rows: [{ ...row(27, 'Refused'), Question }] };
    const api = server().on(importProfilesWithProgress, ({ query }) =>
      query.mapping
        ? answer(asking)
        : refusal({ Message: 'The file has no Last Name column.', Layout: result }),
    );
    const { user } = await renderRoute('/administration/import', { api });
    await choose(user, 'the rows');
    await user.selectOptions(await screen.findByLabelText('Shoe size'), 'Type');
    await user.selectOptions(await screen.findByLabelText(/3\/4\/1941, which comes first/), 'The day');
    await user.selectOptions(screen.getByLabelText('Is line 27 the same person?'), 'Yes: Inés Varga, room 2');
    await user.click(await screen.findByRole('button', { name: 'Import 25 profiles' }));
    await screen.findByRole('heading', { name: 'Imported roster.csv' });
    expect(api.requests(importProfilesWithProgress).at(-1).query).toEqual({
      dryRun: 'false',
      mapping: '1:Ignore,2:UserType',
      dateOrder: 'day-first',
      matches: '27:ines',
    });
  });

  it('shows the progress of saving, and keeps the preview when the answer breaks off', async () => {
    const saving = new TransformStream();
    const writer = saving.writable.getWriter();
    const api = server().on(importProfilesWithProgress, ({ query }) =>
      query.dryRun === 'true' ? answer(result) : new Response(saving.readable),
    );
    const { user } = await renderRoute('/administration/import', { api });
    await choose(user, 'the rows');
    await user.click(await screen.findByRole('button', { name: 'Import 25 profiles' }));
    await act(() => writer.write(Buffer.from(line({ Progress: { Step: 'Saving', Done: 10, Total: 25 } }))));
    await screen.findByText('Saving: 40%');
    await act(() => writer.close());
    await screen.findByText(/The connection was lost/);
    expect(button('Import 25 profiles')).toBeEnabled();
  });
});
