import { refusal } from '@hearthline/platform/testing';
import {
  archiveProfile,
  createProfiles,
  deleteProfile,
  findLikelyDuplicates,
  getProfile,
  listConsentChanges,
  listDependentRelativesOfMany,
  restoreProfile,
  updateProfile,
} from '@hearthline/shared-api/people';
import { screen, waitFor } from '@testing-library/react';
import { answer, button, fill, renderRoute } from '../../testing/page-steps';
import { ines, info, reach, server } from '../../testing/sample-profiles';

const relative = (ProfileId, FirstName) => ({
  ProfileId,
  FirstName,
  LastName: 'Varga',
  Relationship: 'Son',
});

describe('the form', () => {
  it('names what is wrong, asks about no opt-in, and creates with groups and family', async () => {
    const { api, user, address } = await renderRoute('/profiles/new', { api: server() });
    fill('First Name', 'Zoë');
    fill('Mobile Phone', '555');
    await user.click(button('Save'));
    await screen.findByText('Please check Last Name, Type, Mobile Phone before saving the profile.');
    expect(screen.getByText('Invalid Phone Number')).toBeVisible();

    fill('Last Name', 'Varga');
    fill('Type', 'Family');
    fill('Mobile Phone', '617.555.0143');
    await user.click(await screen.findByLabelText('Choir'));
    fill('Find a relative to add', 'varga');
    await user.click(await screen.findByText('Inés Varga'));
    fill('Relationship with Inés Varga', 'Daughter');
    await user.click(button('Save'));
    await answer(user, 'Save anyway');

    await screen.findByText('Profile successfully created');
    expect(api.requests(createProfiles).map(({ body }) => body)).toMatchObject([
      [
        {
          FirstName: 'Zoë',
          UserType: 'Family',
          MobilePhone: '6175550143',
          Groups: [7],
          RelatedProfiles: [{ ProfileId: 'ines', Relationship: 'Daughter' }],
        },
      ],
    ]);
    await waitFor(() => expect(address()).toBe('/profiles'));
  });

  it('keeps the typing through a refusal and a conflict, and takes in the other edit', async () => {
    const api = server().on(
      updateProfile,
      refusal(400, 'Taken', { ExternalId: ['External ID R1 belongs to Ben.'] }),
    );
    const { user } = await renderRoute('/profiles/ines/edit', { api });
    await user.click(await screen.findByLabelText('Choir'));
    fill('Room Number', 'W202');
    fill('Table No.', 'Window');
    await user.click(button('Save'));
    await screen.findByText('External ID R1 belongs to Ben.');

    const Current = {
      ...ines,
      RoomNumber: 'M303',
      City: 'Salem',
      CustomFields: { 'Table No.': '4' },
      Groups: [8],
      Version: 2,
    };
    api.on(updateProfile, Response.json({ Message: 'Changed', Current }, { status: 409 }));
    await user.click(button('Save'));
    await screen.findByText('Room Number: they saved “M303”, you typed “W202”. Saving keeps yours.');
    await user.click(screen.getByLabelText('Use theirs for Table No.'));
    expect(screen.getByLabelText('City')).toHaveValue('Salem');

    api.on(updateProfile, ines);
    await user.click(button('Save'));
    await screen.findByText('Profile successfully updated');
    expect(api.requests(updateProfile).at(-1).body).toMatchObject({
      RoomNumber: 'W202',
      City: 'Salem',
      CustomFields: { 'Table No.': '4' },
      Groups: [8, 7],
      Version: 2,
    });
  });

  it("checks the window and the account's own fields under their labels, and warns of a duplicate", async () => {
    const { api, user } = await renderRoute('/profiles/new', {
      api: server().on(findLikelyDuplicates, [ines]),
      info,
    });
    fill('First Name', 'Ines');
    fill('Last Name', 'Varga');
    fill('Type', 'Staff');
    fill('Role', 'A role that is hidden once the type changes');
    fill('Type', 'Member');
    fill('Do Not Call From', '21:00');
    fill('Table No.', 'x'.repeat(31));
    fill('TB test', '01/02/2020');
    await screen.findByText('Overdue');
    await user.click(screen.getByText('Save'));
    await screen.findByText('Please check Table No. before saving the profile.');
    fill('Table No.', '4');
    await user.click(screen.getByText('Save'));
    await screen.findByText('The do-not-call window needs its end too');
    expect(await screen.findByText(/Inés Varga \(Senior, room E101/)).toHaveAttribute(
      'href',
      '/profiles/ines/edit',
    );

    fill('Do Not Call Until', '07:30');
    fill('State', 'DC');
    await user.click(screen.getByLabelText('Let them call in to hear their messages'));
    await user.click(screen.getByText('Save'));
    await screen.findByText('Is this someone new?');
    expect(api.requests(createProfiles)).toEqual([]);
    await answer(user, 'Create anyway');
    await screen.findByText('Profile successfully created');
    expect(api.requests(createProfiles)[0].body).toMatchObject([
      {
        Role: '',
        State: 'DC',
        OnDemandOptIn: true,
        BlockBeginTime: '21:00',
        BlockEndTime: '07:30',
        ComplianceDate2: '2020-01-02',
        CustomFields: { 'Table No.': '4' },
      },
    ]);
  });

  it('explains a STOP, and keeps the typing across tabs, an archiving and a restore', async () => {
    const stoppedAt = '2026-03-04T17:00:00Z';
    const api = server()
      .on(getProfile, {
        ...ines,
        CaremergeUserId: '77',
        Reach: reach(['NoContact'], { StoppedAt: stoppedAt }),
      })
      .on(listConsentChanges, [
        { Id: 1, Subject: 'Stop', IsAllowed: false, Source: 'Text', ChangedBy: '', ChangedAt: stoppedAt },
      ])
      .on(listDependentRelativesOfMany, [relative('al', 'Al'), relative('bo', 'Bo')])
      .on(archiveProfile, { ...ines, ArchiveReason: 'Deceased', ArchivedAt: stoppedAt, Version: 2 })
      .on(restoreProfile, { ...ines, Version: 3 });
    const fills = ['Messages', 'Calls'].map((label) => ({
      slot: 'profile-tab@1',
      label,
      Component: ({ profileId }) => `${label} of ${profileId}`,
    }));
    const { user } = await renderRoute('/profiles/ines/edit', { api, fills });
    await screen.findByText(/They replied STOP on 3\/4\/2026/);
    expect(screen.getByText(/partner keeps this profile up to date/)).toBeVisible();
    fill('City', 'Salem');
    await user.click(screen.getByText('Consent'));
    expect((await screen.findByText('Replied STOP')).closest('tr')).toHaveTextContent(
      '3/4/2026 12:00 PMTheir own text',
    );
    await user.click(screen.getByText('Messages'));
    expect(await screen.findByText(/of ines/)).toHaveTextContent(/^Messages of ines$/);

    await user.click(button('Archive'));
    await user.click(await screen.findByLabelText('Bo Varga (Son)'));
    fill('Reason', 'Deceased');
    await user.click(screen.getByText('Archive 2 people'));
    await screen.findByText(/was archived on 3\/4\/2026/);
    expect(api.requests(archiveProfile)[0].body).toEqual({ Reason: 'Deceased', RelativeIds: ['al'] });
    await user.click(screen.getByText('Restore'));
    await answer(user, 'Restore');
    await screen.findByText('Profile successfully restored');

    await user.click(screen.getByText('Details'));
    await user.click(await screen.findByText('Save'));
    await screen.findByText('Profile successfully updated');
    expect(api.requests(updateProfile)[0].body).toMatchObject({ City: 'Salem', Version: 3 });
  });

  it('asks before changes are abandoned and before deleting', async () => {
    const { api, user, address } = await renderRoute('/profiles/ines/edit', {
      api: server().on(listDependentRelativesOfMany, [relative('al', 'Al')]),
    });
    await user.type(await screen.findByLabelText('City'), 'S');
    await user.click(screen.getByRole('link', { name: 'Cancel' }));
    await screen.findByText('You have unsaved changes, are you sure you want to leave?');
    await answer(user, 'Cancel');
    await waitFor(() => expect(screen.queryByRole('alertdialog')).toBeNull());
    expect(address()).toBe('/profiles/ines/edit');

    await user.click(await screen.findByRole('button', { name: 'Delete' }));
    expect(api.requests(deleteProfile)).toEqual([]);
    expect(await screen.findByLabelText('Al Varga (Son)')).toBeChecked();
    await answer(user, 'Delete, and archive 1 relative');
    await screen.findByText('Profile successfully deleted');
    await waitFor(() => expect(address()).toBe('/profiles'));
    expect(api.requests(deleteProfile)).toMatchObject([
      { params: { id: 'ines' }, query: { relativeIds: 'al' } },
    ]);
  });
});
