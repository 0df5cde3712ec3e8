import { screen, within } from '@testing-library/react';
import type { UserEvent } from '@testing-library/user-event';

export const button = (name: string, scope: Pick<typeof screen, 'findByRole'> = screen) =>
  scope.findByRole('button', { name });
export const confirmation = async () => within(await screen.findByRole('alertdialog'));
export const box = (label: string | RegExp) => screen.getByLabelText<HTMLInputElement>(label);

export async function write(user: UserEvent, label: string, text: string) {
  await user.clear(await screen.findByLabelText(label));
  await user.paste(text);
}
