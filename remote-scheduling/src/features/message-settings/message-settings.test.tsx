import { defineRemote } from '@hearthline/platform';
import { FakeApi, routeRenderer } from '@hearthline/platform/testing';
import { getMessageSettings, saveMessageSettings } from '@hearthline/shared-api/events';
import { fireEvent, screen } from '@testing-library/react';

// The host draws the page around the tab, so here the tab stands as a page of its own.
const renderRoute = routeRenderer(
  defineRemote({ name: 'scheduling', routes: [{ path: '/tab', title: 'Tab', module: './broadcast-setup' }] }),
  (module) => import(module),
);

it('saves quiet hours only as a pair, and keeps the greeting that a colleague has saved meanwhile', async () => {
  const saved = {
    QuietBeginTime: '',
    QuietEndTime: '',
    OnDemandGreeting: '',
    OnDemandNumber: null,
    Version: 1,
  };
  const Current = { ...saved, OnDemandGreeting: 'Good day.', Version: 2 };
  const api = new FakeApi()
    .on(getMessageSettings, saved)
    .on(saveMessageSettings, ({ body }) =>
      body.Version === 2
        ? { ...saved, ...body, Version: 3 }
        : Response.json({ Message: 'Changed', Current }, { status: 409 }),
    );
  const { user } = await renderRoute('/tab', { api });
  const set = (label: string, value: string) =>
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  const save = () => user.click(screen.getByText('Save'));

  await screen.findByText(/There are no quiet hours/);
  set('Quiet from', '21:00');
  await save();
  await screen.findByText('Quiet hours need both a start and an end');
  set('Quiet until', '07:30');
  await save();
  await screen.findByText(/Someone has changed these settings/);
  expect(screen.getByText(/wait from 9:00 PM until 7:30 AM the next day/)).toBeInTheDocument();
  await save();

  await screen.findByText('The quiet hours are saved.');
  expect(api.requests(saveMessageSettings).at(-1)?.body).toEqual({
    ...{ QuietBeginTime: '21:00', QuietEndTime: '07:30' },
    ...{ OnDemandGreeting: 'Good day.', Version: 2 },
  });
});
