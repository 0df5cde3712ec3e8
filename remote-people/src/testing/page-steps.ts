import { routeRenderer } from '@hearthline/platform/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import remote from '../remote';

export const renderRoute = routeRenderer(remote, (module) => import(`../${module}`));

type User = Awaited<ReturnType<typeof renderRoute>>['user'];

export const button = (name: string | RegExp) => screen.getByRole('button', { name });

/** Presses a button of the confirmation that opens. */
export const answer = async (user: User, name: string) =>
  user.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name }));

export const fill = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
