import type { Call } from '@hearthline/shared-api';
import * as api from '@hearthline/shared-api/administration';
import type { Context } from '../../../core/context';
import type { Tx } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { type Input, type Output, type Route, routeWithoutTransaction } from '../../../core/http/route';
import { recordAudit } from '../../audit';
import * as change from './change-staff';
import { invite } from './invitations';
import { lockAdministration, type Manager, managerOf } from './manager';
import { addToAccount, listOtherAccounts, removeFromAccount } from './other-accounts';
import { findStaff, findStaffToChange, readStaffUser, searchStaff, selectStaff, toStaffUser } from './staff';

type Handler<C extends Call> = (input: Input<C> & { tx: Tx; manager: Manager }) => Promise<Output<C>>;

/** The user whom a request is about: by the id in its address, or the address that it invites. */
async function userNamedBy(tx: Tx, accountId: number, input: { params: unknown; body: unknown }) {
  const { id = 0, Email } = { ...Object(input.body), ...Object(input.params) } as {
    id?: number;
    Email?: string;
  };
  const staff = await selectStaff(tx, accountId).where('membership.id', '=', id).executeTakeFirst();
  return staff?.user_name ?? Email?.toLowerCase();
}

/** A user spans accounts, so these routes work across them, and every query names its account. */
export function staffRoutes({ database }: Context): Route[] {
  const reading = <C extends Call>(call: C, handle: Handler<C>) =>
    routeWithoutTransaction(call, { permission: 'Users:Read' }, (input) =>
      database.acrossAccounts(async (tx) =>
        handle({ ...input, tx, manager: await managerOf(tx, input.actor, 'Users:Read') }),
      ),
    );

  const writing = <C extends Call>(call: C, permission: string, handle: Handler<C>) =>
    routeWithoutTransaction(call, { permission }, async (input) => {
      const { actor } = input;
      try {
        return await database.acrossAccounts(async (tx) => {
          await lockAdministration(tx);
          const manager = await managerOf(tx, actor, permission);
          return input.once(tx, () => handle({ ...input, tx, manager }));
        });
      } catch (error) {
        if (error instanceof Refusal && error.status === 403) {
          const subject = await database.acrossAccounts((tx) => userNamedBy(tx, actor.accountId, input));
          const entry = { action: 'user.changeRefused', subject, details: { reason: error.message } };
          await database.asUser(actor, (tx) => recordAudit(tx, actor, entry));
        }
        throw error;
      }
    });

  /** A change that needs only the user's id, and answers nothing. */
  const action = (
    call: typeof api.disableStaff | typeof api.removeStaff,
    permission: string,
    act: typeof change.disable,
  ) =>
    writing(call, permission, async ({ tx, manager, params }) =>
      act(tx, manager, await findStaffToChange(tx, manager, params.id)),
    );

  return [
    reading(api.listStaff, ({ tx, manager, query }) => searchStaff(tx, manager, query)),
    reading(api.getStaffUser, ({ tx, manager, params }) => readStaffUser(tx, manager, params.id)),
    writing(api.inviteStaff, 'Users:Create', async ({ tx, manager, body, request }) =>
      toStaffUser(request.actor, await invite(tx, manager, body)),
    ),
    writing(api.updateStaff, 'Users:Update', async ({ tx, manager, params: { id }, body }) => {
      await change.changeDetails(tx, manager, await findStaffToChange(tx, manager, id), body);
      return readStaffUser(tx, manager, id);
    }),
    writing(api.setStaffRights, 'Users:Update', async ({ tx, manager, params: { id }, body }) => {
      await change.changeRights(tx, manager, await findStaffToChange(tx, manager, id), body);
      return readStaffUser(tx, manager, id);
    }),
    action(api.removeStaff, 'Users:Delete', change.remove),
    action(api.disableStaff, 'Users:Update', change.disable),
    action(api.enableStaff, 'Users:Update', change.enable),
    action(api.resendInvitation, 'Users:Create', change.inviteAgain),
    action(api.mailStaffReset, 'Users:Update', change.mailReset),
    action(api.requirePasswordChange, 'Users:Update', change.requireNewPassword),
    action(api.resetStaffMfa, 'Users:Update', change.resetMfa),
    reading(api.listStaffAccounts, async ({ tx, manager, params }) =>
      listOtherAccounts(tx, manager, await findStaff(tx, manager, params.id)),
    ),
    writing(api.addStaffToAccount, 'Users:Update', async ({ tx, manager, params }) =>
      addToAccount(tx, manager, await findStaffToChange(tx, manager, params.id), params.accountId),
    ),
    writing(api.removeStaffFromAccount, 'Users:Update', async ({ tx, manager, params }) =>
      removeFromAccount(tx, manager, await findStaffToChange(tx, manager, params.id), params.accountId),
    ),
  ];
}
